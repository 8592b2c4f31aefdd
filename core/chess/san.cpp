#include "core/chess/san.h"

#include "core/base/ascii.h"
#include "core/chess/approaches.h"

namespace kifolio::chess {
namespace {

using Cause = MoveFault::Cause;
using Reading = tl::expected<ChessMove, MoveFault>;

constexpr Bitboard anywhere = ~Bitboard{0};

tl::unexpected<MoveFault> refuse(Cause cause, Bitboard rivals = 0)
{
    return tl::unexpected(MoveFault{cause, rivals});
}

constexpr bool isFile(char c)
{
    return c >= 'a' && c <= 'h';
}

constexpr bool isRank(char c)
{
    return c >= '1' && c <= '8';
}

constexpr Kind kindNamed(char letter)
{
    switch (letter) {
    case 'P': return Pawn;
    case 'N': return Knight;
    case 'B': return Bishop;
    case 'R': return Rook;
    case 'Q': return Queen;
    case 'K': return King;
    default: return NoKind;
    }
}

std::string cellName(Cell cell)
{
    return {static_cast<char>('a' + fileOf(cell)), static_cast<char>('1' + rankOf(cell))};
}

/// The men of this kind and of the side to move that could go to the cell if checks did not matter.
Bitboard originsOf(const Board& board, Kind kind, Cell to)
{
    Bitboard men = board.men(board.turn()) & bit(to) ? 0 : board.men(board.turn(), kind);
    switch (kind) {
    case Knight: return men & knightReach[to];
    case King: return men & kingReach[to];
    case Bishop: men &= bishopLines[to]; break;
    case Rook: men &= rookLines[to]; break;
    case Queen: men &= bishopLines[to] | rookLines[to]; break;
    default: {
        const bool white = board.turn() == Side::White;
        if ((board.occupied() | board.enPassant()) & bit(to))
            return men & pawnCaptures[white ? 1 : 0][to];
        const auto back = [&](Bitboard cells) { return white ? cells >> 8 : cells << 8; };
        return men & (back(bit(to)) | back(back(bit(to)) & ~board.occupied() & rankMask(white ? 2 : 5)));
    }
    }
    return unblocked(men, to, board.occupied());
}

Reading resolve(const Board& board, Kind kind, Bitboard from, Cell to, Kind promotion)
{
    const Bitboard origins = originsOf(board, kind, to) & from;
    const Bitboard legal = unpinned(board, origins, to);
    if (!legal)
        return refuse(origins ? Cause::KingInCheck : Cause::NoSuchMove);
    if (hasSeveral(legal))
        return refuse(Cause::Ambiguous, legal);
    const bool promotes = kind == Pawn && rankOf(to) == homeRank(opponent(board.turn()));
    if (promotes ? promotion == Pawn || promotion >= King : promotion != NoKind)
        return refuse(promotes ? Cause::Promotion : Cause::NoSuchMove);
    return ChessMove{lowest(legal), to, promotion};
}

Reading resolveCastling(const Board& board, bool kingside)
{
    const Bitboard king = board.men(board.turn(), King);
    const Bitboard rook = board.castlingRooks() & board.men(board.turn()) & (kingside ? ~(king - 1) : king - 1);
    if (!rook || !board.canCastleWith(lowest(rook)))
        return refuse(Cause::NoCastling);
    return ChessMove{lowest(king), lowest(rook)};
}

/// With its origin spelled out, castling may be the king onto its rook or the king's own leap.
Reading resolveCoordinates(const Board& board, Kind kind, Cell from, Cell to, Kind promotion)
{
    if (kind == NoKind)
        return refuse(Cause::NoSuchMove);
    if (kind == King && (board.men(board.turn(), King) & bit(from)) && rankOf(from) == rankOf(to)) {
        const bool leaps = !(kingReach[from] & bit(to)) && from != to && to == castledCells({from, to}).king;
        if (leaps || (board.castlingRooks() & board.men(board.turn()) & bit(to)))
            return resolveCastling(board, to > from);
    }
    return resolve(board, kind, bit(from), to, promotion);
}

/// "ed", which older books write for a pawn's only capture between these files.
Reading resolveFiles(const Board& board, int fromFile, int toFile, Kind promotion)
{
    Reading found = refuse(Cause::NoSuchMove);
    for (int rank = 0; rank < 8 && fromFile != toFile; ++rank) {
        const Reading move = resolve(board, Pawn, fileMask(fromFile), cellAt(toFile, rank), promotion);
        if (move && found)
            return refuse(Cause::Ambiguous, bit(move->from) | bit(found->from));
        if (move)
            found = move;
    }
    return found;
}

/// Reads [piece] [file] [rank] [x] file rank [=piece], and nothing else.
Reading parsePlain(const Board& board, std::string_view text)
{
    if (text.size() < 2)
        return refuse(Cause::NotAMove);
    if (text[0] == 'O')
        return text == "O-O" || text == "O-O-O" ? resolveCastling(board, text.size() == 3) : refuse(Cause::NotAMove);
    const Kind named = kindNamed(text.front());
    text.remove_prefix(named == NoKind ? 0 : 1);
    const Kind promotion = kindNamed(text.back());
    if (promotion != NoKind)
        text.remove_suffix(text.size() > 1 && text[text.size() - 2] == '=' ? 2 : 1);
    if (named == NoKind && text.size() == 2 && isFile(text[0]) && isFile(text[1]))
        return resolveFiles(board, text[0] - 'a', text[1] - 'a', promotion);
    if (text.size() < 2 || !isFile(text[text.size() - 2]) || !isRank(text.back()))
        return refuse(Cause::NotAMove);
    const Cell to = cellAt(text[text.size() - 2] - 'a', text.back() - '1');
    text.remove_suffix(2);

    const Kind kind = named == NoKind ? Pawn : named;
    Bitboard from = kind == Pawn && text.empty() ? fileMask(fileOf(to)) : anywhere;
    if (!text.empty() && isFile(text.front())) {
        from &= fileMask(text.front() - 'a');
        text.remove_prefix(1);
    }
    if (!text.empty() && isRank(text.front())) {
        from &= rankMask(text.front() - '1');
        text.remove_prefix(1);
    }
    if (!text.empty() && text != "x")
        return refuse(Cause::NotAMove);
    if (!hasSeveral(from))
        return resolveCoordinates(board, named == NoKind ? board.kindAt(lowest(from)) : named, lowest(from), to,
                                  promotion);
    return resolve(board, kind, from, to, promotion);
}

/// Brings other spellings to the one that parsePlain reads.
std::string respelled(std::string_view text)
{
    static constexpr std::pair<std::string_view, std::string_view> spellings[] = {
        {"♔", "K"},  {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"},     {"♙", ""},     {"♚", "K"}, {"♛", "Q"},
        {"♜", "R"},  {"♝", "B"}, {"♞", "N"}, {"♟", ""},  {"‐", "-"},     {"‑", "-"},    {"‒", "-"}, {"–", "-"},
        {"—", "-"},  {"−", "-"}, {"×", ""},  {"х", ""},  {"а", "a"},     {"с", "c"},    {"е", "e"}, {"e.p.", ""},
        {"e.p", ""}, {"ep", ""}, {"†", ""},  {"‡", ""},  {"\uFE0E", ""}, {"\uFE0F", ""}};
    std::string plain;
    while (!text.empty()) {
        const auto* known =
            std::ranges::find_if(spellings, [&](const auto& pair) { return text.starts_with(pair.first); });
        const bool isKnown = known != std::end(spellings);
        plain += isKnown ? known->second : text.substr(0, 1);
        text.remove_prefix(isKnown ? known->first.size() : 1);
    }
    if (plain == "--" || plain == "Z0" || plain == "0000" || plain == "@@@@" || plain == "null")
        return "--";
    std::erase_if(plain, [](char c) { return std::string_view("-xX:=()/+#").find(c) != std::string_view::npos; });
    if ((plain.size() == 2 || plain.size() == 3) && plain.find_first_not_of("0oO") == std::string::npos)
        return plain.size() == 2 ? "O-O" : "O-O-O";
    if (plain.size() > 2 && isRank(plain[plain.size() - 2]) && isLower(plain.back()))
        plain.back() = toUpper(plain.back());
    return plain;
}

Reading parseRespelled(const Board& board, std::string_view text)
{
    constexpr std::size_t longestSpelling = 32;
    std::string plain = respelled(text.size() > longestSpelling ? "" : text);
    if (plain == "--")
        return ChessMove{};
    const Reading asWritten = parsePlain(board, plain);
    if (asWritten || asWritten.error().cause != Cause::NotAMove || plain.size() < 3)
        return asWritten;
    // "E2E4" and "nf3". A small b is never taken for a bishop: that would turn a bad pawn move into a wrong game.
    const bool isCoordinates = plain.size() >= 4 && isRank(plain[1]);
    if (isCoordinates && isUpper(plain[2]))
        plain.replace(0, 4, lowered(plain.substr(0, 4)));
    else if (!isFile(plain[0]))
        plain[0] = toUpper(plain[0]);
    return parsePlain(board, plain);
}

const CellTable& approachesOf(Kind kind, Side side, bool captures)
{
    constexpr std::array<std::uint8_t, 4> pawnRows{Pawn, King + 1, King + 2, King + 3};
    return approaches[kind + (pawnRows[2 * captures + static_cast<int>(side)] & allIf(kind == Pawn))];
}

/// What a byte says of the man that moves.
struct SanByte {
    Bitboard asFirst = 0;
    std::array<Bitboard, 2> asSecond{}; ///< Of a piece's move, and of a pawn's.
    Kind kind = Pawn;
};

constexpr std::array<SanByte, 128> sanBytes = [] {
    std::array<SanByte, 128> table{};
    for (int i = 0; i < 8; ++i) {
        table['a' + i] = {fileMask(i), {fileMask(i), 0}};
        table['1' + i] = {0, {rankMask(i), 0}};
    }
    for (const Kind kind : {Knight, Bishop, Rook, Queen, King})
        table[kindLetters[kind]] = {anywhere, {}, kind};
    table['x'].asSecond = {anywhere, anywhere};
    return table;
}();

} // namespace

std::optional<UsualMove> parseUsualSan(const Board& board, Side side, std::string_view text)
{
    const std::size_t size = text.size();
    if (size < 2 || size > 5)
        return {};
    const auto byteAt = [&](std::size_t at) -> unsigned { return static_cast<unsigned char>(text[at]); };
    const unsigned file = byteAt(size - 2) - 'a';
    const unsigned rank = byteAt(size - 1) - '1';
    if ((file | rank | (byteAt(0) | byteAt(1)) >> 4) > 7 || (size == 5 && text[2] != 'x'))
        return {};
    const unsigned to = 8 * rank + file;
    const Kind kind = sanBytes[byteAt(0)].kind;
    const Kind taken = board.kindAt(to);
    const Bitboard named = sanBytes[byteAt(0)].asFirst & (sanBytes[byteAt(1)].asSecond[kind == Pawn] | allIf(size < 4));
    const Bitboard near = approachesOf(kind, side, taken != NoKind)[to];
    const Bitboard origin = unblocked(board.men(side, kind) & named & near, to, board.occupied());
    const Bitboard unusual =
        board.men(side) | board.men(King) | board.enPassant() | ((rankMask(0) | rankMask(7)) & allIf(kind == Pawn));
    const Bitboard king = board.men(side, King) ^ ((origin | bit(to)) & allIf(kind == King));
    if (!origin || hasSeveral(origin) || (unusual & bit(to)) || !king)
        return {};
    if (board.attackers(lowest(king), opponent(side), (board.occupied() ^ origin) | bit(to)) & ~bit(to))
        return {};
    return UsualMove{side, lowest(origin), to, kind, taken};
}

[[gnu::noinline]] tl::expected<ChessMove, MoveFault> parseSan(const Board& board, std::string_view text)
{
    if (!text.empty() && (text.back() == '+' || text.back() == '#'))
        text.remove_suffix(1);
    const Reading plain = parsePlain(board, text);
    return plain || plain.error().cause != Cause::NotAMove ? plain : parseRespelled(board, text);
}

Error describe(MoveFault fault, std::string_view text)
{
    switch (fault.cause) {
    case Cause::NotAMove: break;
    case Cause::NoSuchMove: return {fmt::format("{} is illegal: no piece can make this move", text)};
    case Cause::KingInCheck: return {fmt::format("{} is illegal: the king would be in check", text)};
    case Cause::Promotion: return {fmt::format("{} must promote to a queen, rook, bishop or knight", text)};
    case Cause::NoCastling: return {fmt::format("{} is illegal: castling is not possible here", text)};
    case Cause::Ambiguous:
        return {fmt::format("{} is ambiguous: it can be played from both {} and {}", text,
                            cellName(lowest(fault.rivals)), cellName(highest(fault.rivals)))};
    }
    return {fmt::format("{} is not a move", text)};
}

} // namespace kifolio::chess
