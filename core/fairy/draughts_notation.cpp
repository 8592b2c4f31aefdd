#include "core/fairy/draughts_notation.h"

#include "core/base/ascii.h"
#include "core/fairy/movegen.h"
#include "core/fairy/other_games.h"

namespace kifolio::fairy {
namespace {

std::optional<Square> squareNumbered(const Variant& variant, int number)
{
    const int perRank = variant.size.files / 2;
    if (number < 1 || number > perRank * variant.size.ranks)
        return std::nullopt;
    const int rank = variant.size.ranks - 1 - (number - 1) / perRank;
    return Square{static_cast<std::uint8_t>((number - 1) % perRank * 2 + rank % 2), static_cast<std::uint8_t>(rank)};
}

bool stopsAt(const Action& action, std::span<const Cell> cells)
{
    for (const Cell stop : action.stops())
        cells = cells.subspan(!cells.empty() && cells.front() == stop ? 1 : 0);
    return cells.empty();
}

} // namespace

int numberOf(const Variant& variant, Square square)
{
    return (variant.size.ranks - 1 - square.rank) * (variant.size.files / 2) + square.file / 2 + 1;
}

Result<ExactPosition> parsePdnFen(const Variant& variant, std::string_view text)
{
    text = trimmed(text);
    const std::vector<std::string_view> fields = split(text.substr(0, text.find('.')), ':');
    if (fields.front() != "W" && fields.front() != "B")
        return failure("the side to move is W or B, not \"{}\"", fields.front());
    Setup setup{.turn = fields.front() == "W" ? Side::White : Side::Black};
    for (const std::string_view field : std::span(fields).subspan(1)) {
        if (!field.starts_with('W') && !field.starts_with('B'))
            return failure("\"{}\" does not start with W or B", field);
        for (std::string_view item : split(field.substr(1), ',')) {
            item = trimmed(item);
            if (item.empty())
                continue;
            const bool isKing = item.starts_with('K');
            const std::vector<std::string_view> ends = split(item.substr(isKing ? 1 : 0), '-');
            const int first = toNumber(ends.front()).value_or(0);
            const int last = toNumber(ends.back()).value_or(0);
            if (ends.size() > 2 || !squareNumbered(variant, first) || !squareNumbered(variant, last) || last < first)
                return failure("\"{}\" is not a square of this board", item);
            const Piece piece{field.front() == 'W' ? Side::White : Side::Black, static_cast<PieceType>(isKing)};
            for (int number = first; number <= last; ++number)
                setup.place({*squareNumbered(variant, number), piece});
        }
    }
    return ExactPosition{setup};
}

std::string pdnFenText(const Variant& variant, const Setup& setup)
{
    std::string text = setup.turn == Side::White ? "W" : "B";
    for (const Side side : {Side::White, Side::Black}) {
        text += side == Side::White ? ":W" : ":B";
        for (int number = 1; const auto square = squareNumbered(variant, number); ++number) {
            if (const auto piece = setup.at(*square); piece && piece->side == side)
                text += fmt::format("{}{}{}", isDigit(text.back()) ? "," : "", piece->type == PieceType{} ? "" : "K",
                                    number);
        }
    }
    return text;
}

Result<Action> parseDraughtsMove(const Board& board, std::string_view text)
{
    const Variant& variant = board.variant();
    std::vector<Cell> cells;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view name{rest.begin(),
                                    std::find_if_not(std::ranges::find_if(rest, isDigit), rest.end(), isDigit)};
        const auto numbered = squareNumbered(variant, toNumber(name).value_or(0));
        const auto cell = numbered ? variant.cellOf(*numbered) : variant.cellNamed(name);
        if (!cell)
            return failure("{} is not a move", text);
        if (cells.empty() || cells.back() != *cell)
            cells.push_back(*cell);
        rest.remove_prefix(name.size());
        rest.remove_prefix(std::min(rest.find_first_not_of("-x:,"), rest.size()));
    }
    if (cells.empty())
        return failure("{} is not a move", text);
    if (cells.size() == 1)
        cells.push_back(cells.front());

    Actions actions = legalActions(board, cells.back());
    std::erase_if(actions, [&](const Action& action) { return action.from != cells.front(); });
    // A flying king may have taken the same pieces by way of other squares.
    if (actions.size() > 1 || variant.play == Variant::Play::Checkers)
        std::erase_if(actions, [&](const Action& a) { return !stopsAt(a, {cells.begin() + 1, cells.end() - 1}); });
    const auto exact = std::ranges::find(actions, cells.size() - 2, &Action::stopCount);
    if (actions.size() == 1 || exact != actions.end())
        return exact != actions.end() ? *exact : actions.front();
    return failure("{} is {}", text, actions.empty() ? "not a legal move" : "ambiguous");
}

std::string draughtsMoveText(const Board& board, const Action& action)
{
    const Variant& variant = board.variant();
    const auto name = [&](Cell cell) { return std::to_string(numberOf(variant, variant.squareOf(cell))); };
    if (action.stopCount == 0 && jumpedCell(board, action.from, action.to) == noCell)
        return name(action.from) + '-' + name(action.to);
    std::string text = name(action.from);
    if (variant.play == Variant::Play::Checkers ||
        std::ranges::count(legalActions(board, action.to), action.from, &Action::from) > 1) {
        for (const Cell stop : action.stops())
            text += 'x' + name(stop);
    }
    return text + 'x' + name(action.to);
}

} // namespace kifolio::fairy
