#include "core/chess/fen.h"

#include "core/base/ascii.h"

namespace kifolio::chess {
namespace {

Result<Setup> parseMen(std::string_view field)
{
    if (field.ends_with('/'))
        field.remove_suffix(1);
    const std::vector<std::string_view> rows = split(field, '/');
    if (rows.size() != 8)
        return failure("the FEN has {} {} instead of 8", rows.size(), rows.size() == 1 ? "rank" : "ranks");
    Setup setup;
    for (int rank = 7; rank >= 0; --rank) {
        std::size_t file = 0;
        for (const char letter : rows[7 - rank]) {
            if (letter >= '1' && letter <= '8') {
                file += letter - '0';
                continue;
            }
            const std::size_t kind = kindLetters.find(toUpper(letter));
            if (kind == std::string_view::npos)
                return failure("rank {} of the FEN, \"{}\", has a sign that is no chess piece", rank + 1,
                               rows[7 - rank]);
            if (file < 8) {
                setup.place({squareOf(cellAt(static_cast<int>(file), rank)),
                             pieceOf(isUpper(letter) ? Side::White : Side::Black, static_cast<Kind>(kind))});
            }
            ++file;
        }
        if (file != 8)
            return failure("rank {} of the FEN has {} squares instead of 8", rank + 1, file);
    }
    return setup;
}

/// The rook that a castling letter stands for: K and Q are the outermost on their wing.
Bitboard rookNamed(const Board& board, char letter)
{
    const Side side = isUpper(letter) ? Side::White : Side::Black;
    const Bitboard home = rankMask(homeRank(side));
    const Bitboard king = board.men(side, King) & home;
    const Bitboard rooks = king ? board.men(side, Rook) & home : 0;
    switch (toLower(letter)) {
    case 'k': return rooks > king ? bit(highest(rooks)) : 0;
    case 'q': return rooks & (king - 1) ? bit(lowest(rooks)) : 0;
    default: return rooks & fileMask(toLower(letter) - 'a');
    }
}

bool isOrthodox(const Board& board, Cell rook)
{
    return (fileOf(rook) == 0 || fileOf(rook) == 7) && (board.men(board.sideAt(rook), King) & fileMask(4));
}

Result<> parseRights(std::string_view field, Castling castling, Setup& setup)
{
    if (field == "-")
        return {};
    if (field.find_first_not_of("KQkqABCDEFGHabcdefgh-") != std::string_view::npos)
        return failure("\"{}\" in the FEN is not a list of castling rights", field);
    const Board board(setup);
    for (const char letter : field) {
        const Bitboard rook = letter == '-' ? 0 : rookNamed(board, letter);
        if (rook && (castling == Castling::Chess960 || isOrthodox(board, lowest(rook))))
            setup.unmoved.push_back(squareOf(lowest(rook)));
    }
    return {};
}

std::string rightsText(const Board& board)
{
    std::string text;
    for (const Side side : {Side::White, Side::Black}) {
        const auto cased = side == Side::White ? toUpper : toLower;
        for (Bitboard rooks = board.castlingRooks() & board.men(side); rooks; rooks ^= bit(highest(rooks))) {
            const Cell rook = highest(rooks);
            const char wing = cased(bit(rook) > board.men(side, King) ? 'k' : 'q');
            text += rookNamed(board, wing) == bit(rook) ? wing : cased(static_cast<char>('a' + fileOf(rook)));
        }
    }
    return text.empty() ? "-" : text;
}

} // namespace

Result<ExactPosition> parseFen(std::string_view text, Castling castling)
{
    const std::vector<std::string_view> fields = words(text);
    if (fields.empty())
        return failure("the FEN is empty");
    auto setup = parseMen(fields[0]);
    if (!setup)
        return passOn(setup);
    if (fields.size() > 1) {
        const std::string turn = lowered(fields[1]);
        if (turn != "w" && turn != "b")
            return failure("the side to move in a FEN is w or b, not \"{}\"", fields[1]);
        setup->turn = turn == "w" ? Side::White : Side::Black;
    }
    // Some programs leave out empty fields before the counters.
    const auto counters = std::find_if(fields.begin() + 1, fields.end(), [](auto field) { return isDigit(field[0]); });
    const std::size_t described = std::min<std::size_t>(counters - fields.begin(), 4);
    if (described > 2) {
        if (const auto read = parseRights(fields[2], castling, *setup); !read)
            return passOn(read);
    }
    if (described > 3 && fields[3] != "-") {
        if (fields[3].size() != 2 || !isOnBoard(fields[3][0] - 'a', fields[3][1] - '1'))
            return failure("\"{}\" in the FEN is not an en passant square", fields[3]);
        setup->enPassant = squareOf(cellAt(fields[3][0] - 'a', fields[3][1] - '1'));
    }
    if (fields.size() > described)
        setup->quietPlies = toNumber<std::uint16_t>(fields[described]).value_or(0);
    if (fields.size() > described + 1)
        setup->moveNumber = std::max<int>(1, toNumber<std::uint16_t>(fields[described + 1]).value_or(1));
    return ExactPosition{Board(*setup).setup(), static_cast<SetupDetail>(described - 1)};
}

std::string fenText(const Setup& setup)
{
    const Board board(setup);
    std::string text;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Cell cell = cellAt(file, rank);
            if (const Kind kind = board.kindAt(cell); kind != NoKind)
                text += board.sideAt(cell) == Side::White ? kindLetters[kind] : toLower(kindLetters[kind]);
            else if (file > 0 && isDigit(text.back()))
                ++text.back();
            else
                text += '1';
        }
        text += rank > 0 ? '/' : ' ';
    }
    const std::string passed =
        setup.enPassant ? fmt::format("{:c}{}", 'a' + setup.enPassant->file, setup.enPassant->rank + 1) : "-";
    return text + fmt::format("{} {} {} {} {}", setup.turn == Side::White ? 'w' : 'b', rightsText(board), passed,
                              setup.quietPlies, setup.moveNumber);
}

bool needsChess960(std::string_view fen)
{
    const auto loose = parseFen(fen, Castling::Chess960);
    if (!loose || loose->setup.unmoved.empty())
        return false;
    // "KQkq" after both sides have castled is a careless FEN, not Chess960.
    return loose->setup.unmoved.size() == words(fen)[2].size() &&
           loose->setup.unmoved != parseFen(fen, Castling::Orthodox)->setup.unmoved;
}

} // namespace kifolio::chess
