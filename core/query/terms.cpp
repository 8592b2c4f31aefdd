#include "core/query/terms.h"

#include "core/base/ascii.h"
#include "core/query/shape_terms.h"
#include "core/text/fold.h"
#include "core/variants/registry.h"

#include <fmt/format.h>

#include <chrono>

namespace kifolio {
namespace {

/// The values that one end of a range stands for: a year is many days.
struct Extent {
    std::uint32_t first;
    std::uint32_t last;
};

std::optional<Extent> numberExtent(std::string_view text)
{
    const auto number = toNumber<std::uint32_t>(text);
    return number ? std::optional(Extent{*number, *number}) : std::nullopt;
}

std::optional<Extent> ecoExtent(std::string_view text)
{
    const Extent extent{ecoCode(std::string(text) + "00"), ecoCode(std::string(text) + "99")};
    return text.size() <= 3 && extent.first != 0 ? std::optional(extent) : std::nullopt;
}

std::optional<Extent> rankExtent(std::string_view text)
{
    const auto rank = static_cast<std::uint32_t>(parseRank(text));
    return rank != 0 ? std::optional(Extent{rank, rank}) : std::nullopt;
}

std::optional<Extent> dateExtent(std::string_view text)
{
    std::string dashed(text);
    std::ranges::replace_if(
        dashed, [](char c) { return c == '.' || c == '/'; }, '-');
    const std::vector<std::string_view> parts = split(dashed, '-');
    const auto part = [&](std::size_t i) {
        return i < parts.size() ? toNumber<std::uint8_t>(parts[i]).value_or(0) : 1;
    };
    const auto year = toNumber<std::uint16_t>(parts[0]);
    const std::chrono::year_month_day day{std::chrono::year(year.value_or(0)), std::chrono::month(part(1)),
                                          std::chrono::day(part(2))};
    if (!year || parts[0].size() != 4 || parts.size() > 3 || !day.ok())
        return std::nullopt;
    Date date{*year, static_cast<std::uint8_t>(parts.size() > 1 ? part(1) : 0),
              static_cast<std::uint8_t>(parts.size() > 2 ? part(2) : 0)};
    const std::uint32_t first = firstDay(date);
    if (day.day() == (day.year() / day.month() / std::chrono::last).day())
        date.day = 31;
    return Extent{first, lastDay(date)};
}

Result<Query> rangeTerm(FactTerm::Field field, const WrittenTerm& written)
{
    using Field = FactTerm::Field;
    const auto extentOf = field == Field::Date   ? dateExtent
                          : field == Field::Eco  ? ecoExtent
                          : field == Field::Rank ? rankExtent
                                                 : numberExtent;
    const std::string_view text = written.value;
    const std::size_t dots = text.find("..");
    const std::string_view from = trimmed(text.substr(0, dots));
    const std::string_view to = dots == std::string_view::npos ? from : trimmed(text.substr(dots + 2));
    FactTerm term{field};
    const auto low = from.empty() ? Extent{term.low, term.low} : extentOf(from);
    const auto high = to.empty() ? Extent{term.high, term.high} : extentOf(to);
    if (!low || !high)
        return failure("\"{}\" does not fit {}:, which is written as in {}", low ? to : from, written.field->name,
                       written.field->example);
    if (low->first > high->last)
        return failure("this range runs backwards; write {}..{}", to, from);
    return Query{FactTerm{field, low->first, high->last}};
}

Query boardTerm(BoardSize size)
{
    return {Combination{Combination::Kind::All,
                        {{FactTerm{FactTerm::Field::Files, size.files, size.files}},
                         {FactTerm{FactTerm::Field::Ranks, size.ranks, size.ranks}}}}};
}

Result<Query> textTerm(TextTerm::Field field, const WrittenTerm& written)
{
    TextTerm term{field, folded(written.value), written.isWhole};
    if (field == TextTerm::Field::Tag) {
        const std::size_t equals = written.value.find('=');
        term.tagName = lowered(trimmed(std::string_view(written.value).substr(0, equals)));
        term.text = equals == std::string::npos ? "" : folded(written.value.substr(equals + 1));
        term.isWhole &= equals != std::string::npos;
    }
    return Query{std::move(term)};
}

Result<Query> choiceTerm(const WrittenTerm& written)
{
    const std::string value = lowered(written.value);
    const std::vector<std::string_view> choices = words(written.field->choices);
    if (const auto result = parseResult(value); result && written.field->name == "result") {
        const auto code = static_cast<std::uint32_t>(*result);
        return Query{FactTerm{FactTerm::Field::Result, code, code}};
    }
    if (std::ranges::find(choices, value) == choices.end())
        return failure("{}: takes one of {}", written.field->name, fmt::join(choices, ", "));
    if (value == "duplicate")
        return Query{DuplicateTerm{}};
    if (written.field->name == "is")
        return Query{FactTerm{value == "annotated" ? FactTerm::Field::Annotated : FactTerm::Field::Damaged}};
    return Query{};
}

Result<Query> shapeTerm(const WrittenTerm& written, const QueryModifiers& modifiers)
{
    auto shape = parseShape(written.field->name, written.value, modifiers.anyColours.value_or(true));
    if (!shape)
        return passOn(shape);
    return Query{PositionTerm{{std::make_shared<PositionSearch>(*shape->rules, std::move(shape->pattern))},
                              modifiers.inVariations}};
}

Result<Query> positionTerm(const WrittenTerm& written, const QueryModifiers& modifiers)
{
    const auto patterns = parsePatterns(written.field->name, written.value, modifiers.board, modifiers.variants);
    if (!patterns)
        return passOn(patterns);
    PositionTerm term{.inVariations = modifiers.inVariations};
    for (const auto& [rules, pattern] : *patterns) {
        const bool anyColours = modifiers.anyColours.value_or(false);
        if (!anyColours || !std::holds_alternative<Shape>(pattern))
            term.searches.push_back(std::make_shared<PositionSearch>(*rules, pattern));
        if (anyColours)
            term.searches.push_back(
                std::make_shared<PositionSearch>(*rules, colourFlipped(pattern, rules->board().size)));
    }
    return Query{std::move(term)};
}

} // namespace

void applyModifier(const WrittenTerm& term, QueryModifiers& modifiers)
{
    if (term.field && term.field->name == "in")
        modifiers.inVariations = lowered(term.value) == "variations";
    if (term.field && term.field->name == "colours")
        modifiers.anyColours = lowered(term.value) == "any";
    if (term.field && term.field->name == "size")
        modifiers.board = parseBoardSize(term.value);
    if (term.field && term.field->name == "variant")
        modifiers.variants.push_back(findRules(term.value));
}

Result<Query> parseTerm(const WrittenTerm& term, const QueryModifiers& modifiers)
{
    using Text = TextTerm::Field;
    using Fact = FactTerm::Field;
    static const std::map<std::string_view, Text> texts{
        {"player", Text::Player}, {"white", Text::White}, {"black", Text::Black},     {"winner", Text::Winner},
        {"event", Text::Event},   {"site", Text::Site},   {"comment", Text::Comment}, {"tag", Text::Tag}};
    static const std::map<std::string_view, Fact> ranges{
        {"date", Fact::Date},         {"elo", Fact::Elo},   {"whiteelo", Fact::WhiteElo},
        {"blackelo", Fact::BlackElo}, {"eco", Fact::Eco},   {"plies", Fact::Plies},
        {"pieces", Fact::Pieces},     {"rank", Fact::Rank}, {"size", Fact::Size}};

    if (!term.field)
        return textTerm(Text::Anywhere, term);
    const std::string_view name = term.field->name;
    if (term.value.empty() && !(term.isWhole && texts.contains(name)) && name != "moves")
        return failure("{}: needs a value straight after it, as in {}", name, term.field->example);
    if (const auto text = texts.find(name); text != texts.end())
        return textTerm(text->second, term);
    if (const auto size = name == "size" ? parseBoardSize(term.value) : std::nullopt)
        return boardTerm(*size);
    if (const auto range = ranges.find(name); range != ranges.end())
        return rangeTerm(range->second, term);
    if (!term.field->choices.empty())
        return choiceTerm(term);
    if (name == "variant") {
        const Rules* rules = findRules(term.value);
        return Query{VariantTerm{rules ? rules->variant() : lowered(term.value)}};
    }
    return isShapeField(name) ? shapeTerm(term, modifiers) : positionTerm(term, modifiers);
}

} // namespace kifolio
