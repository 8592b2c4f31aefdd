#pragma once

#include "core/rules/line.h"
#include "core/rules/pattern.h"
#include "core/rules/position.h"

namespace kifolio {

struct PieceKind {
    std::string name;   ///< Lower case, such as "knight". Piece sets name their pictures by it.
    std::string letter; ///< As White's is written in a FEN; it may be several letters.
    bool isPawn = false;
    bool isRoyal = false;
};

struct BoardSpec {
    enum class Grid : std::uint8_t { Cells, Intersections };
    BoardSize size;
    Grid grid = Grid::Cells;
    std::vector<std::string> fileLabels;
    std::vector<std::string> rankLabels;
    std::vector<Square> starPoints;
};

/// The facts about a game that views and stores need.
struct RulesSpec {
    std::string id;      ///< What libraries store; findRules gives these rules back for it.
    std::string variant; ///< What users call it: "chess", "chess960".
    std::string family;  ///< Rules of one family share positions: a search or the explorer covers them together.
    BoardSpec board;
    std::vector<PieceKind> pieces;
    bool handsArePrisoners = false; ///< They never return to the board, so they do not tell positions apart.
    /// A position is the same however the board is turned. Searches look for Shapes, and indexes hold digests of lines
    /// instead of their phases.
    bool hasShapes = false;
    bool allowsPlacements = false; ///< Any step of a record may set squares outright.
};

/// What may be chosen for a setup besides its men and the turn.
struct SetupChoices {
    struct Right {
        Side side = Side::White;
        std::string name;            ///< Such as "O-O".
        std::optional<Square> piece; ///< For Setup::unmoved. Nothing while the men rule the right out.
    };
    std::vector<Right> rights;                    ///< The same ones for every setup.
    std::optional<std::vector<Square>> enPassant; ///< Nothing in a game without it.
};

/// A line's moves in standard notation.
struct WrittenLine {
    struct Entry {
        MoveNumber number;
        std::uint32_t size = 0; ///< Of its text.

        bool operator==(const Entry&) const = default;
    };

    std::vector<Entry> moves;
    std::string texts; ///< One after another.

    bool operator==(const WrittenLine&) const = default;
};

/// One game's rules. Immutable, alive for the whole run, and safe on any thread.
class Rules {
public:
    explicit Rules(RulesSpec spec) : spec_(std::move(spec)) {}
    virtual ~Rules() = default;
    Rules(const Rules&) = delete;
    Rules& operator=(const Rules&) = delete;

    [[nodiscard]] const std::string& id() const { return spec_.id; }
    [[nodiscard]] const std::string& variant() const { return spec_.variant; }
    [[nodiscard]] const std::string& family() const { return spec_.family; }
    [[nodiscard]] const BoardSpec& board() const { return spec_.board; }
    [[nodiscard]] std::span<const PieceKind> pieces() const { return spec_.pieces; }
    [[nodiscard]] const PieceKind& kindOf(PieceType type) const { return spec_.pieces[static_cast<size_t>(type)]; }
    [[nodiscard]] bool handsArePrisoners() const { return spec_.handsArePrisoners; }
    [[nodiscard]] bool hasShapes() const { return spec_.hasShapes; }
    [[nodiscard]] bool allowsPlacements() const { return spec_.allowsPlacements; }
    [[nodiscard]] std::string squareName(Square square) const;
    [[nodiscard]] std::optional<Square> parseSquare(std::string_view name) const;

    [[nodiscard]] virtual Setup initialSetup() const = 0;
    /// Reads a FEN or this game's like of it. Fields left out get their usual values, and `detail` says which.
    [[nodiscard]] virtual Result<ExactPosition> parseSetup(std::string_view text) const = 0;
    [[nodiscard]] virtual std::string setupText(const Setup& setup) const = 0;
    /// Accepts whatever can be played on from, reachable or not. Code that holds a Position never checks it again.
    [[nodiscard]] virtual Result<std::unique_ptr<Position>> positionFrom(const Setup& setup) const = 0;
    /// The position that the text describes, or the usual start for an empty text.
    [[nodiscard]] Result<std::unique_ptr<Position>> startPosition(std::string_view text = {}) const;

    /// Says why no game could reach the setup, where that is plain to see.
    [[nodiscard]] virtual Result<> checkPossible(const Setup& setup) const;
    [[nodiscard]] virtual SetupChoices choicesFor(const Setup& /*setup*/) const { return {}; }
    /// Where the first player's extra pieces go. Empty if the game or the board has no such handicap.
    [[nodiscard]] virtual std::vector<Square> handicapSquares(int /*count*/) const { return {}; }

    // Bulk work makes one virtual call a game. The defaults replay through Position, and tests hold overrides to
    // them. A line that does not decode ends where it stops making sense.

    /// Packs the steps of the root and the main line. The bytes are a file format.
    [[nodiscard]] virtual std::string packLine(std::string_view start, std::span<const Step> steps) const;
    /// The root's step, then the main line's.
    [[nodiscard]] virtual std::vector<Step> unpackLine(Line line) const;
    /// Packs a line from its moves as Position::parseMove reads them; nothing if the start or a move is bad.
    [[nodiscard]] virtual std::optional<std::string> packWrittenLine(std::string_view start,
                                                                     std::span<const std::string_view> moves) const;
    /// Overwrites `written` with what Position::moveNumber and moveText give for each move.
    virtual void writeLine(Line line, WrittenLine& written) const;
    /// Overwrites `trace`, keeping its storage.
    virtual void traceLine(Line line, LineTrace& trace) const;
    /// Overwrites `keys` with keys::position of the line's first `count` positions, or of as many as it has.
    virtual void positionKeys(Line line, std::size_t count, std::vector<Key>& keys) const;
    /// Overwrites `digest` with the form of the line that LineSearch::findInDigest reads. The bytes are a file format.
    virtual void digestLine(Line line, std::string& digest) const;
    [[nodiscard]] virtual std::unique_ptr<LineSearch> searchFor(const Pattern& pattern) const;

private:
    RulesSpec spec_;
};

} // namespace kifolio
