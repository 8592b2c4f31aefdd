#include "core/query/glance_verdict.h"

#include "core/query/evaluate.h"

#include <algorithm>

namespace kifolio {
namespace {

/// The result, and so the winner, may be written only after the moves.
bool isAboutTags(const Query& query)
{
    if (const auto* text = std::get_if<TextTerm>(&query.node))
        return text->field != TextTerm::Field::Winner && text->field != TextTerm::Field::Comment;
    using Field = FactTerm::Field;
    const auto* fact = std::get_if<FactTerm>(&query.node);
    return fact && std::ranges::count(std::array{Field::Date, Field::Elo, Field::WhiteElo, Field::BlackElo, Field::Eco},
                                      fact->field) > 0;
}

std::optional<bool> verdictOnMoves(const PositionTerm& term, pgn::Glance& glance)
{
    const auto line = glance.plainLine();
    const auto mayFind = [&](const auto& search) { return search->mayFindIn(line->rules, line->moves); };
    return line && std::ranges::none_of(term.searches, mayFind) ? std::optional(false) : std::nullopt;
}

std::optional<bool> verdictOnParts(const Combination& combination, pgn::Glance& glance)
{
    const bool deciding = combination.kind != Combination::Kind::All;
    const bool isAny = combination.kind == Combination::Kind::Any;
    bool isOpen = false;
    // Tags first, since they cost least.
    for (const bool takesTags : {true, false}) {
        for (const Query& part : combination.parts) {
            if (isAboutTags(part) != takesTags)
                continue;
            const std::optional<bool> verdict = verdictAtGlance(part, glance);
            if (verdict == deciding)
                return isAny;
            isOpen = isOpen || !verdict;
        }
    }
    return isOpen ? std::nullopt : std::optional(!isAny);
}

} // namespace

bool gainsByGlance(const Query& query)
{
    if (const auto* combination = std::get_if<Combination>(&query.node))
        return std::ranges::any_of(combination->parts, gainsByGlance);
    return isAboutTags(query) || std::holds_alternative<PositionTerm>(query.node);
}

std::optional<bool> verdictAtGlance(const Query& query, pgn::Glance& glance)
{
    if (const auto* combination = std::get_if<Combination>(&query.node))
        return verdictOnParts(*combination, glance);
    if (const auto* term = std::get_if<PositionTerm>(&query.node))
        return verdictOnMoves(*term, glance);
    return isAboutTags(query) ? std::optional(matches(query, glance.tagsOnly())) : std::nullopt;
}

} // namespace kifolio
