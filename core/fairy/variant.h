#pragma once

#include "core/fairy/betza.h"
#include "core/rules/setup.h"

#include <array>
#include <string>

namespace kifolio::fairy {

/// A square as one number. Cells sort as their squares do.
using Cell = std::uint16_t;
constexpr Cell noCell = 0xFFFF;

/// A set of cells; empty if it was never given.
using Region = std::vector<bool>;

/// A kind of piece. Its regions are White's.
struct Kind {
    std::string letter; ///< As in a FEN: "N", "+R", "Q~", "L!", "FEL".
    std::string alias;  ///< Another letter to accept.
    std::string name;
    std::string moves;                 ///< As the definition has them.
    std::array<std::string, 2> glyphs; ///< By side: the characters on a traditional piece.
    Gait gait;
    Gait gaitBeyond; ///< Further moves while it stands in `beyond`.
    Region beyond;
    Region confines;
    Region home; ///< Where it has its initial moves.
    Region drops;
    std::vector<PieceType> promotions;
    PieceType inHand{}; ///< What its captor gets.
    int rank = 0;       ///< Among pieces that fly over others.
    bool isPawn = false;
    bool isRoyal = false;
    bool isLion = false;
    bool isSlight = false; ///< Too slight a first capture to let a Lion take a protected Lion.
    bool isWall = false;
    bool hasLastChance = false; ///< It may promote on the last rank, having declined before.
    bool mayNotMateByDrop = false;
    bool burns = false;
    bool goesAnywhere = false;
    bool isContagious = false;

    // These follow from the gait.
    int deadRanks = 0;       ///< From so many last ranks it could never move.
    bool mayRepeat = false;  ///< Two of its paths can make the same move.
    std::vector<bool> reach; ///< By Variant::offsetIndex, where it might capture. Empty if that is not worked out.

    /// As moves are written.
    [[nodiscard]] std::string_view moveLetter() const
    {
        return std::string_view(letter).substr(0, letter.size() - (letter.ends_with('~') ? 1 : 0));
    }
};

/// A game as its definition file gives it: see docs/variant-files.md.
struct Variant {
    enum class Play : std::uint8_t { Betza, Checkers, Draughts, Reversi, Amazons, Ultima };
    enum class Promotion : std::uint8_t { Forced, InZone, OnEntry, OnCapture, MayOnCapture };
    enum class Hands : std::uint8_t { None, Drops, Gating };
    enum class Royalty : std::uint8_t { Checkmate, Capture };
    enum class LionTrade : std::uint8_t { Free, Chu, Okazaki, Mighty, Strict };
    enum class Look : std::uint8_t { Chess, Shogi, Xiangqi, Discs };
    enum class Verdict : std::uint8_t { Draw, Loss, Win };

    std::string id;
    std::string name;
    std::string family;
    BoardSize size;
    std::string start;
    std::string shuffle; ///< A meta-FEN for new games.
    std::vector<Kind> kinds;
    Look look = Look::Chess;
    Play play = Play::Betza;
    Promotion promotion = Promotion::Forced;
    Hands hands = Hands::None;
    Royalty royalty = Royalty::Checkmate;
    LionTrade lionTrade = LionTrade::Free;
    Verdict stalemate = Verdict::Draw; ///< For the side that cannot move.
    int zone = 1;                      ///< Ranks of promotion.
    int checksToWin = 0;               ///< The checks given are held in hand, as the last kind.
    int repetitions = 3;
    int moveLimit = 0;
    Region goal;
    bool checksMoves = true; ///< With legality off the pieces' moves are offered, but any other is accepted too.
    bool mustCapture = false;
    bool explodes = false;
    bool forbidsChecks = false;
    bool givesLastReply = false;
    bool kingsMayNotFace = false;
    bool bareKingLoses = false;
    bool perpetualCheckLoses = false;
    bool perpetualChaseLoses = false;
    bool countsHonour = false;
    bool hasImpasse = false;
    bool readsChinese = false;

    // These follow from the rest.
    Side firstSide = Side::White;
    std::array<std::optional<Square>, 2> castlerHomes; ///< By side.
    bool hasLongLetters = false;                       ///< Its FEN has commas between the squares.
    bool hasRights = false;                            ///< Its FEN has fields for castling and en passant.

    [[nodiscard]] const Kind& kind(PieceType type) const { return kinds[static_cast<std::size_t>(type)]; }
    [[nodiscard]] PieceType lastType() const { return static_cast<PieceType>(kinds.size() - 1); }
    [[nodiscard]] bool signsPromotions() const { return promotion != Promotion::Forced; }
    [[nodiscard]] bool isDraughts() const { return play == Play::Checkers || play == Play::Draughts; }

    [[nodiscard]] Cell cellCount() const { return static_cast<Cell>(size.files * size.ranks); }
    [[nodiscard]] bool contains(int file, int rank) const
    {
        return static_cast<unsigned>(file) < size.files && static_cast<unsigned>(rank) < size.ranks;
    }
    [[nodiscard]] Cell cellAt(int file, int rank) const { return static_cast<Cell>(file * size.ranks + rank); }
    [[nodiscard]] Cell cellOf(Square square) const { return cellAt(square.file, square.rank); }
    [[nodiscard]] Square squareOf(Cell cell) const
    {
        return {static_cast<std::uint8_t>(cell / size.ranks), static_cast<std::uint8_t>(cell % size.ranks)};
    }
    /// Counted from the side's own edge.
    [[nodiscard]] int rankFor(Side side, Cell cell) const
    {
        return side == Side::White ? cell % size.ranks : size.ranks - 1 - cell % size.ranks;
    }
    /// Black's regions are White's, mirrored from top to bottom.
    [[nodiscard]] bool isIn(const Region& region, Side side, Cell cell) const
    {
        return !region.empty() && region[cellAt(cell / size.ranks, rankFor(side, cell))];
    }
    [[nodiscard]] int offsetIndex(int files, int ranks) const
    {
        return (files + size.files - 1) * (2 * size.ranks - 1) + ranks + size.ranks - 1;
    }

    /// Ranks count from 0 on a board that has exactly ten.
    [[nodiscard]] int firstRankNumber() const { return size.ranks == 10 ? 0 : 1; }
    [[nodiscard]] std::string rankName(int rank) const { return std::to_string(rank + firstRankNumber()); }
    [[nodiscard]] std::string cellName(Cell cell) const;
    [[nodiscard]] std::optional<int> fileNamed(std::string_view text) const;
    [[nodiscard]] std::optional<int> rankNamed(std::string_view text) const;
    [[nodiscard]] std::optional<Cell> cellNamed(std::string_view text) const;
    /// By White's letter.
    [[nodiscard]] std::optional<PieceType> typeNamed(std::string_view letter) const;
};

/// "a" to "z", then "aa" to "az".
[[nodiscard]] std::string fileName(int file);
[[nodiscard]] std::string uppered(std::string_view text);

} // namespace kifolio::fairy
