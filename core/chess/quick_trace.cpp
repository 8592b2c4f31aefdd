#include "core/chess/quick_trace.h"

#include "core/base/processor.h"
#include "core/chess/line_codec.h"

namespace kifolio::chess {
namespace {

/// A side, a kind and a cell in one index.
constexpr unsigned postOf(Side side, Kind kind, unsigned cell)
{
    return (8 * static_cast<unsigned>(side) + kind) * 64 + cell;
}

constexpr unsigned postCount = 1024;
/// Men are numbered as LineCodec does, with Black's from 16.
constexpr unsigned nobody = 32;
// Flags beside a target.
constexpr unsigned mustCapture = 64;
constexpr unsigned needsCare = 128;

struct TraceTables {
    std::array<std::array<std::uint8_t, 16>, postCount> targets{};
    std::array<Key, postCount> pawnKeys{};
    std::array<Key, postCount / 64> materialKeys{};

    [[gnu::noinline]] TraceTables()
    {
        for (const Side side : {Side::White, Side::Black}) {
            for (const Kind kind : {Pawn, Knight, Bishop, Rook, Queen, King}) {
                materialKeys[postOf(side, kind, 0) / 64] = keys::of(keys::Feature::Material, pieceOf(side, kind), {});
                for (Cell from = 0; from < 64; ++from)
                    addPost(side, kind, from);
            }
        }
    }

    void addPost(Side side, Kind kind, Cell from)
    {
        const unsigned post = postOf(side, kind, from);
        pawnKeys[post] = kind == Pawn ? keys::of(keys::Feature::Man, pieceOf(side, kind), squareOf(from)) : 0;
        for (unsigned code = 0; code < 16; ++code) {
            const Cell to = LineCodec::usualTarget(side, kind, from, code);
            targets[post][code] =
                to == from ? needsCare : to | (kind == Pawn && fileOf(to) != fileOf(from) ? mustCapture : 0);
        }
    }
};

class QuickTracer {
public:
    [[gnu::noinline]] explicit QuickTracer(const TraceTables& tables) : tables_(&tables)
    {
        manAt_.fill(nobody);
        posts_[nobody] = postOf(Side::White, NoKind, 0);
        Bitboard cells = initialBoard().occupied();
        for (unsigned man = 0; man < nobody; ++man) {
            const Cell cell = popLowest(cells);
            place(man, postOf(initialBoard().sideAt(cell), initialBoard().kindAt(cell), cell));
            pawns_ += tables.pawnKeys[posts_[man]];
            material_ += tables.materialKeys[posts_[man] / 64];
        }
    }

    /// `phases` has room for one more than there are bytes.
    bool trace(std::string_view steps, LineTrace::Phase* phases, LineTrace& trace)
    {
        const char* next = steps.data();
        const char* end = next + steps.size();
        LineTrace::Phase* last = phases;
        Ply ply = 0;
        Key pawns = pawns_;
        Key material = material_;
        unsigned moved = 0;
        const TraceTables& tables = *tables_;
        *last = {0, pawns, material};
        for (unsigned firstMan = 0; next != end; firstMan ^= 16) {
            ++ply;
            const unsigned code = static_cast<std::uint8_t>(*next++);
            const unsigned man = firstMan + (code >> 4);
            const unsigned before = posts_[man];
            unsigned target = tables.targets[before][code & 15];
            unsigned piece = before & ~63U;
            // A captured man keeps his post, but not his cell.
            if (manAt_[before % 64] != man)
                return false;
            if (target == needsCare || code == LineCodec::escapeByte) [[unlikely]] {
                const auto kind = static_cast<Kind>(before / 64 % 8);
                const unsigned low = code & 15;
                if (code == LineCodec::escapeByte) {
                    if (end - next < 2 || next[0] != static_cast<char>(before % 64) ||
                        next[1] != static_cast<char>(target) || target == needsCare)
                        return false;
                    next += 2;
                } else if (kind == Queen && next != end) {
                    target = *next++ & 63;
                } else if (kind == Pawn && low >= 3 && low < 15 && tables.targets[before][low % 3] != needsCare) {
                    target = tables.targets[before][low % 3];
                    piece += 64 * (low / 3);
                    material += tables.materialKeys[piece / 64] - tables.materialKeys[before / 64];
                } else if (kind == King && (low == LineCodec::queensideCode || low == LineCodec::kingsideCode) &&
                           castle(man, low == LineCodec::kingsideCode, moved)) {
                    moved |= 1U << man;
                    continue;
                } else {
                    return false;
                }
            }
            const unsigned victim = manAt_[target % 64];
            if ((victim & 48) == firstMan || (target / mustCapture & victim / nobody))
                return false;
            const unsigned after = piece + target % 64;
            const Key pawnChange = tables.pawnKeys[after] - tables.pawnKeys[before] - tables.pawnKeys[posts_[victim]];
            pawns += pawnChange;
            material -= tables.materialKeys[posts_[victim] / 64];
            moved |= 1U << man;
            manAt_[before % 64] = nobody;
            place(man, after);
            last[1].first = ply;
            last[1].pawns = pawns;
            last[1].material = material;
            last += (pawnChange | (victim ^ nobody)) != 0 ? 1 : 0;
        }
        trace.phases.assign(phases, last + 1);
        trace.moves = ply;
        trace.finalMen = 0;
        for (unsigned man = 0; man < nobody; ++man)
            trace.finalMen += manAt_[posts_[man] % 64] == man ? 1 : 0;
        return true;
    }

private:
    void place(unsigned man, unsigned post)
    {
        posts_[man] = static_cast<std::uint16_t>(post);
        manAt_[post % 64] = static_cast<std::uint8_t>(man);
    }

    bool castle(unsigned king, bool isShort, unsigned moved)
    {
        const unsigned rook = isShort ? king + 3 : king - 4;
        const ChessMove move{static_cast<Cell>(posts_[king] % 64), static_cast<Cell>(posts_[rook] % 64)};
        if ((moved & (1U << king | 1U << rook)) || manAt_[move.to] != rook)
            return false;
        for (Bitboard path = between[move.from][move.to]; path;) {
            if (manAt_[popLowest(path)] != nobody)
                return false;
        }
        manAt_[move.from] = manAt_[move.to] = nobody;
        place(king, posts_[king] - move.from + castledCells(move).king);
        place(rook, posts_[rook] - move.to + castledCells(move).rook);
        return true;
    }

    const TraceTables* tables_;
    std::array<std::uint16_t, nobody + 1> posts_{};
    std::array<std::uint8_t, 64> manAt_{};
    Key pawns_ = 0;
    Key material_ = 0;
};

} // namespace

KIFOLIO_TUNED [[gnu::flatten]] bool traceQuickly(std::string_view steps, LineTrace& trace)
{
    static const TraceTables tables;
    static const QuickTracer start(tables);
    thread_local std::vector<LineTrace::Phase> room;
    room.resize(std::max(room.size(), steps.size() + 1));
    return QuickTracer(start).trace(steps, room.data(), trace);
}

} // namespace kifolio::chess
