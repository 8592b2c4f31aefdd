#include "core/chess/line_codec.h"

namespace kifolio::chess {
namespace {

constexpr Cell nowhere = 64;
constexpr int queensideCode = 8;
constexpr int kingsideCode = 9;
constexpr int doubleStepCode = 15;
constexpr int blackPawnRow = King + 1;

constexpr int tableRow(Kind kind, Side side)
{
    return kind == Pawn && side == Side::Black ? blackPawnRow : int{kind};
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
    return tables;
}();

std::uint8_t takeByte(std::string_view& bytes)
{
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    return byte;
}

/// Two bytes: the cells in their low six bits, and the promotion split over their top two.
void writeCells(ChessMove move, std::string& out)
{
    const int promotion = move.promotion == NoKind ? 0 : int{move.promotion};
    out.push_back(static_cast<char>(move.from | (promotion & 3) << 6));
    out.push_back(static_cast<char>(move.to | (promotion >> 2) << 6));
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

void LineCodec::write(ChessMove move, std::string& out) const
{
    if (!isCrowded_ && !move.isNull()) {
        const Kind kind = board_.kindAt(move.from);
        const int man = manAt_[move.from] << 4;
        if (kind == Queen && (bishopLines[move.from] & bit(move.to))) {
            // A rook's code for staying on its own file is free to announce a second byte.
            out.push_back(static_cast<char>(man | fileOf(move.from)));
            out.push_back(static_cast<char>(move.to));
            return;
        }
        int code = codeTables.code[tableRow(kind, board_.turn())][move.from][move.to];
        if (board_.isCastling(move))
            code = move.to > move.from ? kingsideCode : queensideCode;
        if (move.promotion != NoKind)
            code += 3 * move.promotion;
        if ((man | code) != escapeByte) {
            out.push_back(static_cast<char>(man | code));
            return;
        }
    }
    if (!isCrowded_)
        out.push_back(static_cast<char>(escapeByte));
    writeCells(move, out);
}

std::optional<ChessMove> LineCodec::readAny(std::string_view& bytes) const
{
    const std::uint8_t code = isCrowded_ ? escapeByte : takeByte(bytes);
    const auto move = code == escapeByte ? readCells(bytes) : readNumbered(code, bytes);
    return move && (move->isNull() || board_.fits(*move)) ? move : std::nullopt;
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
