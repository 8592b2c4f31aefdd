#include "core/fairy/variant_men.h"

#include "core/base/ascii.h"
#include "core/fairy/definition.h"

#include <map>
#include <utility>

namespace kifolio::fairy {
namespace {

using MovesByLetter = std::map<std::string, std::string_view>;

int widthOfRank(std::string_view rank)
{
    int files = 0;
    int gap = 0;
    for (const char c : rank) {
        files += isDigit(c) ? 0 : std::exchange(gap, 0) + (isLetter(c) || c == '*' ? 1 : 0);
        gap = isDigit(c) ? std::min(gap * 10 + c - '0', 1000) : 0;
    }
    return files + gap;
}

Result<MovesByLetter> readMovesByLetter(std::string_view men, std::string_view board)
{
    MovesByLetter moves;
    for (const std::string_view item : split(men, ';')) {
        const std::vector<std::string_view> parts = split(item, ':');
        if (item.empty())
            continue;
        if (parts.size() != 2 || parts[1].find_first_of(",#") != std::string_view::npos)
            return failure("\"{}\" is not a letter, a colon and moves", item);
        if (moves.emplace(uppered(parts[0]), parts[1]).first->second != parts[1])
            return failure("the two sides' {} move differently", uppered(parts[0]));
    }
    // An engine need not tell how the pieces of chess move.
    const MovesByLetter usual{{"P", "fmWfceFifmnD"}, {"N", "N"}, {"B", "B"}, {"R", "R"}, {"Q", "Q"}, {"K", "K"}};
    for (const auto& piece : usual) {
        if (uppered(board).find(piece.first) != std::string::npos)
            moves.insert(piece);
    }
    return moves;
}

std::string pieceLineOf(const MovesByLetter& moves, const std::string& letter, bool isShogi)
{
    const MovesByLetter names{{"K", "king"}, {"P", "pawn"},   {"Q", "queen"},
                              {"R", "rook"}, {"B", "bishop"}, {"N", "knight"}};
    std::string line =
        fmt::format("piece {} = {}, {}", letter, names.contains(letter) ? names.at(letter) : letter, moves.at(letter));
    line += letter == "K" ? ", royal" : letter == "P" ? ", pawn, no-drop-mate" : "";
    std::string promotions;
    for (const auto& other : moves) {
        if (isShogi ? other.first == '+' + letter : letter == "P" && other.first != "P" && other.first != "K")
            promotions += ' ' + other.first;
    }
    return line + (promotions.empty() ? "" : ", promotes" + promotions) + '\n';
}

} // namespace

Result<Variant> variantOfMen(std::string_view name, std::string_view men, std::string_view fen)
{
    const std::string_view board = fen.substr(0, fen.find_first_of("[ "));
    if (board.empty())
        return failure("the game has no FEN to give its board");
    const auto moves = readMovesByLetter(men, board);
    if (!moves)
        return passOn(moves);
    const std::vector<std::string_view> ranks = split(board, '/');
    const bool isShogi = men.find('+') != std::string_view::npos;
    std::string text = fmt::format("format = 1\nname = {}\nboard = {}x{}\nstart = {}\n", name.empty() ? "fairy" : name,
                                   widthOfRank(ranks.front()), ranks.size(), fen);
    text += fen.find('[') != std::string_view::npos ? "hands = drops\n" : "";
    text += isShogi ? fmt::format("look = shogi\npromotion = in-zone\nzone = {}\nstalemate = loss\nrepetitions = 4\n",
                                  std::max<std::size_t>(ranks.size() / 3, 1))
                    : "move limit = 50\n";
    text += board.find('*') != std::string_view::npos ? "piece * = hole, -, wall\n" : "";
    for (const auto& piece : *moves)
        text += pieceLineOf(*moves, piece.first, isShogi);
    // The lines of this text mean nothing to the reader of the record.
    return readDefinition({{}, text}, [](std::string_view) { return std::nullopt; }).map_error([](const Error& error) {
        return Error{error.message.substr(error.message.find(' ') + 1)};
    });
}

} // namespace kifolio::fairy
