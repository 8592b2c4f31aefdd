#include "core/go/notation.h"

#include "core/base/ascii.h"

namespace kifolio::go {
namespace {

constexpr std::string_view pointLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool isPassText(std::string_view text, BoardSize size)
{
    return text == "--" || lowered(text) == "pass" || (text == "tt" && size.files <= 19 && size.ranks <= 19);
}

} // namespace

Move moveAt(Side side, std::optional<Square> square)
{
    Move move{.side = side};
    if (square)
        move.legs.push_back({std::nullopt, *square});
    return move;
}

std::string pointText(Square square, BoardSize size)
{
    return {pointLetters[square.file], pointLetters[size.ranks - 1 - square.rank]};
}

std::optional<Square> parsePoint(std::string_view text, BoardSize size)
{
    if (text.size() != 2)
        return std::nullopt;
    const std::size_t file = pointLetters.find(text[0]);
    const std::size_t row = pointLetters.find(text[1]);
    if (file >= size.files || row >= size.ranks)
        return std::nullopt;
    return Square{static_cast<std::uint8_t>(file), static_cast<std::uint8_t>(size.ranks - 1 - row)};
}

Result<Move> parseMoveText(std::string_view text, Side turn, const Rules& rules)
{
    const BoardSize size = rules.board().size;
    std::string_view point = text;
    if ((text.starts_with("B[") || text.starts_with("W[")) && text.ends_with(']')) {
        turn = text.front() == 'B' ? Side::Black : Side::White;
        point = text.substr(2, text.size() - 3);
        if (point.empty())
            return moveAt(turn, std::nullopt);
    }
    if (isPassText(point, size))
        return moveAt(turn, std::nullopt);
    if (const auto square = parsePoint(point, size))
        return moveAt(turn, square);
    if (const auto square = rules.parseSquare(point))
        return moveAt(turn, square);
    return failure("{} is not a point of a {}x{} board", text, size.files, size.ranks);
}

std::string rowsText(const Setup& setup, BoardSize size)
{
    const std::size_t stride = size.files + 1;
    std::string text(stride * size.ranks - 1, '.');
    for (std::size_t end = size.files; end < text.size(); end += stride)
        text[end] = '/';
    for (const auto& [square, piece] : setup.men) {
        if (size.contains(square))
            text[(size.ranks - 1 - square.rank) * stride + square.file] = piece.side == Side::Black ? 'X' : 'O';
    }
    return text;
}

Result<ExactPosition> parseRows(std::string_view text, BoardSize size)
{
    const std::vector<std::string_view> fields = words(text);
    if (fields.empty() || fields.size() > 2 || (fields.size() == 2 && fields[1] != "b" && fields[1] != "w"))
        return failure("a Go position is rows of X, O and . joined by /, and then perhaps b or w");
    const std::vector<std::string_view> rows = split(fields[0], '/');
    if (rows.size() != size.ranks || std::ranges::any_of(rows, [&](auto row) { return row.size() != size.files; }))
        return failure("the position must have {} rows of {} points", size.ranks, size.files);
    ExactPosition parsed{{.turn = fields.back() == "w" ? Side::White : Side::Black},
                         fields.size() == 2 ? SetupDetail::EnPassant : SetupDetail::Men};
    for (std::uint8_t file = 0; file < size.files; ++file) {
        for (std::uint8_t rank = 0; rank < size.ranks; ++rank) {
            const char point = rows[size.ranks - 1 - rank][file];
            if (point == 'X' || point == 'O')
                parsed.setup.men.push_back({{file, rank}, {point == 'X' ? Side::Black : Side::White}});
            else if (point != '.')
                return failure("a point is X for Black, O for White or . for empty");
        }
    }
    return parsed;
}

bool looksLikeRows(std::string_view text)
{
    text = trimmed(text);
    const std::size_t end = text.find_first_not_of("XO.");
    return end > 0 && end < text.size() && text[end] == '/';
}

BoardSize sizeOfRows(std::string_view text)
{
    text = trimmed(text);
    const auto clamped = [](std::size_t count) { return static_cast<std::uint8_t>(std::min<std::size_t>(count, 255)); };
    return {clamped(text.substr(0, text.find('/')).size()), clamped(std::ranges::count(text, '/') + 1)};
}

} // namespace kifolio::go
