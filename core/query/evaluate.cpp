#include "core/query/evaluate.h"

#include "core/base/ascii.h"
#include "core/formats/record.h"
#include "core/text/fold.h"

namespace kifolio {
namespace {

/// Comments wrap anywhere, so a phrase must match across their line ends.
std::string onOneLine(std::string_view prose)
{
    std::string line;
    for (const std::string_view word : words(prose))
        line.append(line.empty() ? "" : " ").append(word);
    return line;
}

class PlainEvaluation {
public:
    PlainEvaluation(const PackedGame& game, bool isDuplicate) : game_(game), isDuplicate_(isDuplicate) {}

    bool operator()(const Query& query) { return std::visit(*this, query.node); }

    bool operator()(const Combination& combination)
    {
        if (combination.kind == Combination::Kind::All)
            return std::ranges::all_of(combination.parts, std::ref(*this));
        return std::ranges::any_of(combination.parts, std::ref(*this)) == (combination.kind == Combination::Kind::Any);
    }

    bool operator()(const TextTerm& term) const
    {
        using Field = TextTerm::Field;
        const GameInfo& info = game_.info;
        const auto in = [&](Header header) { return term.accepts(folded(info.header(header))); };
        switch (term.field) {
        case Field::Anywhere: return in(Header::White) || in(Header::Black) || in(Header::Event) || in(Header::Site);
        case Field::Player: return in(Header::White) || in(Header::Black);
        case Field::White: return in(Header::White);
        case Field::Black: return in(Header::Black);
        case Field::Event: return in(Header::Event);
        case Field::Site: return in(Header::Site);
        case Field::Winner:
            return (info.result == GameResult::WhiteWon && in(Header::White)) ||
                   (info.result == GameResult::BlackWon && in(Header::Black));
        case Field::Tag:
            return std::ranges::any_of(info.tags, [&](const Tag& tag) {
                return std::ranges::equal(tag.name, term.tagName, {}, toLower) && term.accepts(folded(tag.value));
            });
        case Field::Comment: break;
        }
        const std::vector<std::string> prose =
            info.isDamaged() ? allProse(unpack(game_).value_or(Game{info})) : proseInNotes(game_.notes);
        return std::ranges::any_of(prose,
                                   [&](const std::string& text) { return term.accepts(folded(onOneLine(text))); });
    }

    bool operator()(const FactTerm& term)
    {
        if (!facts_)
            facts_ = factsOf(game_);
        return term.accepts(*facts_);
    }

    bool operator()(const VariantTerm& term) const { return term.variant == game_.info.variant; }
    bool operator()(const DuplicateTerm& /*term*/) const { return isDuplicate_; }

    bool operator()(const PositionTerm& term) const
    {
        const auto onMainLine = [&](const auto& search) {
            return search->find(game_.info.rules, game_.line()).has_value();
        };
        if (std::ranges::any_of(term.searches, onMainLine))
            return true;
        if (!term.inVariations || summarize(game_.notes).variationNodes == 0)
            return false;
        const Result<Game> game = unpack(game_);
        return game && std::ranges::any_of(term.searches,
                                           [&](const auto& search) { return search->findInTree(*game).has_value(); });
    }

private:
    const PackedGame& game_;
    bool isDuplicate_;
    std::optional<GameFacts> facts_;
};

} // namespace

bool matches(const Query& query, const PackedGame& game, bool isDuplicate)
{
    return PlainEvaluation(game, isDuplicate)(query);
}

bool asksForDuplicates(const Query& query)
{
    const auto* combination = std::get_if<Combination>(&query.node);
    return combination ? std::ranges::any_of(combination->parts, asksForDuplicates)
                       : std::holds_alternative<DuplicateTerm>(query.node);
}

std::optional<NodeId> matchingNode(const Query& query, const Game& game)
{
    const std::optional<NodeHit> hit = matchingHit(query, game);
    return hit ? std::optional(hit->node) : std::nullopt;
}

std::optional<NodeHit> matchingHit(const Query& query, const Game& game)
{
    std::optional<NodeHit> found;
    if (const auto* term = std::get_if<PositionTerm>(&query.node)) {
        for (const auto& search : term->searches) {
            if (const auto hit = search->findInTree(game); hit && (!found || hit->node < found->node))
                found = hit;
        }
    } else if (const auto* combination = std::get_if<Combination>(&query.node);
               combination && combination->kind != Combination::Kind::None) {
        for (const Query& part : combination->parts) {
            if (const auto hit = matchingHit(part, game); hit && (!found || hit->node > found->node))
                found = hit;
        }
    }
    return found;
}

std::shared_ptr<const PositionSearch> shapeSearchIn(const Query& query)
{
    if (const auto* term = std::get_if<PositionTerm>(&query.node)) {
        for (const auto& search : term->searches) {
            if (search->shape())
                return search;
        }
    } else if (const auto* combination = std::get_if<Combination>(&query.node);
               combination && combination->kind != Combination::Kind::None) {
        for (const Query& part : combination->parts) {
            if (auto search = shapeSearchIn(part))
                return search;
        }
    }
    return nullptr;
}

} // namespace kifolio
