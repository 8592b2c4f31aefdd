#include "core/chess/line_codec.h"

namespace kifolio::chess {
namespace {

constexpr Cell nowhere = 64;
constexpr int doubleStepCode = 15;
constexpr int blackPawnRow = King + 1;

constexpr int tableRow(Kind kind, Side side)
{
    return kind + blackPawnRow * ((kind == Pawn) & (side == Side::Black));
}

constexpr bool promotesWith(Kind kind, int code)
{
    return kind == Pawn && code >= 3 && code != doubleStepCode;
}

constexpr Cell targetOf(int row, Cell from, int code)
{
    const int file = fileOf(from);
    const int rank = rankOf(from);
    Offset offset{0, 0};
    if (row == Pawn || row == blackPawnRow) {
        const int ahead = row == Pawn ? 1 : -1;
        offset = code == doubleStepCode ? Offset{0, 2 * ahead} : Offset{code % 3 - 1, ahead};
    } else if (row == Bishop) {
        offset = {code % 8 - file, code < 8 ? code - file : file - code % 8};
    } else if (row == Rook || row == Queen) {
        offset = code < 8 ? Offset{code - file, 0} : Offset{0, code % 8 - rank};
    } else if (code < 8) {
        offset = row == Knight ? knightOffsets[code] : kingOffsets[code];
    }
    const bool moves = offset.file != 0 || offset.rank != 0;
    return moves && isOnBoard(file + offset.file, rank + offset.rank) ? cellAt(file + offset.file, rank + offset.rank)
                                                                      : nowhere;
}

struct CodeTables {
    std::array<std::array<std::array<Cell, 16>, 64>, 7> target{};
    std::array<std::array<std::array<std::uint8_t, 64>, 64>, 7> code{};
};

constexpr CodeTables codeTables = [] {
    CodeTables tables;
    for (int row = 0; row <= blackPawnRow; ++row) {
        for (Cell from = 0; from < 64; ++from) {
            for (int code = 15; code >= 0; --code) {
                const Cell to = tables.target[row][from][code] = targetOf(row, from, code);
                if (to != nowhere)
                    tables.code[row][from][to] = static_cast<std::uint8_t>(code);
            }
        }
    }
    // A rook's code for staying on its own file is free to announce a second byte.
    for (Cell from = 0; from < 64; ++from) {
        for (Bitboard ends = bishopLines[from]; ends;)
            tables.code[Queen][from][popLowest(ends)] = static_cast<std::uint8_t>(fileOf(from));
    }
    return tables;
}();

std::uint8_t takeByte(std::string_view& bytes)
{
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

/// Two bytes: the cells in their low six bits, and the promotion split over their top two.
char* writeCells(ChessMove move, char* out)
{
    const int promotion = move.promotion == NoKind ? 0 : int{move.promotion};
    out[0] = static_cast<char>(move.from | (promotion & 3) << 6);
    out[1] = static_cast<char>(move.to | (promotion >> 2) << 6);
    return out + 2;
}

std::optional<ChessMove> readCells(std::string_view& bytes)
{
    if (bytes.size() < 2)
        return std::nullopt;
    const std::uint8_t first = takeByte(bytes);
    const std::uint8_t second = takeByte(bytes);
    const int promotion = first >> 6 | (second >> 6) << 2;
    return ChessMove{static_cast<Cell>(first & 63), static_cast<Cell>(second & 63),
                     promotion == 0 || promotion > Queen ? NoKind : static_cast<Kind>(promotion)};
}

} // namespace

constexpr LineCodec::TargetTable LineCodec::usualTargets = [] {
    TargetTable table{};
    for (const Side side : {Side::White, Side::Black}) {
        for (const Kind kind : {Pawn, Knight, Bishop, Rook, Queen, King}) {
            for (Cell from = 0; from < 64; ++from) {
                for (int code = 0; code < 16; ++code) {
                    const Cell to = codeTables.target[tableRow(kind, side)][from][code];
                    const bool isUsual = to != nowhere && !promotesWith(kind, code);
                    table[static_cast<int>(side)][kind][from][code] = isUsual ? to : from;
                }
            }
        }
    }
    return table;
}();

LineCodec::LineCodec(const Board& start) : board_(start)
{
    for (const Side side : {Side::White, Side::Black}) {
        Bitboard men = start.men(side);
        for (std::uint8_t man = 0; men && man < 16; ++man) {
            const Cell cell = popLowest(men);
            cellOfMan_[static_cast<int>(side)][man] = cell;
            manAt_[cell] = man;
        }
        isCrowded_ |= men != 0;
    }
}

char* LineCodec::write(UsualMove move, char* out) const
{
    const int code = manAt_[move.from] << 4 | codeTables.code[tableRow(move.kind, move.side)][move.from][move.to];
    if (code == escapeByte || isCrowded_) [[unlikely]]
        return write(move.plain(), out);
    out[0] = static_cast<char>(code);
    out[1] = static_cast<char>(move.to);
    return out + 1 + ((move.kind == Queen) & (bishopLines[move.from] >> move.to));
}

[[gnu::noinline]] char* LineCodec::write(ChessMove move, char* out) const
{
    if (isCrowded_)
        return writeCells(move, out);
    if (!move.isNull()) {
        const Kind kind = board_.kindAt(move.from);
        int code = codeTables.code[tableRow(kind, board_.turn())][move.from][move.to];
        if (board_.isCastling(move))
            code = move.to > move.from ? kingsideCode : queensideCode;
        if (move.promotion != NoKind)
            code += 3 * move.promotion;
        code |= manAt_[move.from] << 4;
        if (code != escapeByte) {
            out[0] = static_cast<char>(code);
            out[1] = static_cast<char>(move.to);
            return out + (kind == Queen && (bishopLines[move.from] & bit(move.to)) ? 2 : 1);
        }
    }
    *out = static_cast<char>(escapeByte);
    return writeCells(move, out + 1);
}

[[gnu::noinline]] std::optional<ChessMove> LineCodec::read(std::string_view& bytes) const
{
    if (bytes.empty())
        return std::nullopt;
    const std::uint8_t code = isCrowded_ ? escapeByte : takeByte(bytes);
    const auto move = code == escapeByte ? readCells(bytes) : readNumbered(code, bytes);
    return move && (move->isNull() || board_.fits(*move)) ? move : std::nullopt;
}

[[gnu::noinline]] void LineCodec::play(ChessMove move)
{
    const auto place = [&](std::uint8_t man, Cell cell) {
        cellOfMan_[static_cast<int>(board_.turn())][man] = cell;
        manAt_[cell] = man;
    };
    if (board_.isCastling(move)) {
        const std::uint8_t rook = manAt_[move.to];
        place(manAt_[move.from], castledCells(move).king);
        place(rook, castledCells(move).rook);
    } else if (!move.isNull()) {
        place(manAt_[move.from], move.to);
    }
    board_.play(move);
}

std::optional<ChessMove> LineCodec::readNumbered(std::uint8_t code, std::string_view& bytes) const
{
    const Cell from = cellOfMan_[static_cast<int>(board_.turn())][code >> 4];
    const Kind kind = board_.kindAt(from);
    const int low = code & 15;
    const Cell to = codeTables.target[tableRow(kind, board_.turn())][from][low];
    if (to != nowhere)
        return ChessMove{from, to, promotesWith(kind, low) ? static_cast<Kind>(low / 3) : NoKind};
    if (kind == Queen && !bytes.empty())
        return ChessMove{from, static_cast<Cell>(takeByte(bytes) & 63)};
    const Bitboard wing = low == kingsideCode ? ~(bit(from) - 1) : bit(from) - 1;
    const Bitboard rook = board_.castlingRooks() & board_.men(board_.turn()) & wing;
    return kind == King && rook ? std::optional(ChessMove{from, lowest(rook)}) : std::nullopt;
}

} // namespace kifolio::chess
