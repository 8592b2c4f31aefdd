#include "core/chess/chess_rules.h"

#include "core/chess/chess_position.h"
#include "core/chess/fen.h"
#include "core/chess/line_replay.h"
#include "core/chess/line_search.h"
#include "core/chess/possibility.h"
#include "core/chess/quick_trace.h"

#include <cassert>

namespace kifolio::chess {
namespace {

RulesSpec specOf(const std::string& name)
{
    return {.id = name,
            .variant = name,
            .family = "chess",
            .board = {.size = {8, 8},
                      .fileLabels = {"a", "b", "c", "d", "e", "f", "g", "h"},
                      .rankLabels = {"1", "2", "3", "4", "5", "6", "7", "8"}},
            .pieces = {{"pawn", "P", true},
                       {"knight", "N"},
                       {"bishop", "B"},
                       {"rook", "R"},
                       {"queen", "Q"},
                       {"king", "K", false, true}}};
}

Result<Board> checkedBoard(const Setup& setup)
{
    for (const auto& [square, piece] : setup.men) {
        if (!isOnBoard(square.file, square.rank) || piece.type > static_cast<PieceType>(King))
            return failure("the position is not one of chess");
    }
    const Board board(setup);
    for (const Side side : {Side::White, Side::Black}) {
        if (hasSeveral(board.men(side, King)))
            return failure("{} has more than one king", side == Side::White ? "White" : "Black");
    }
    return board;
}

class ChessRules final : public Rules {
public:
    ChessRules(const std::string& name, Castling castling) : Rules(specOf(name)), castling_(castling) {}

    [[nodiscard]] Setup initialSetup() const override { return initialBoard().setup(); }
    [[nodiscard]] Result<ExactPosition> parseSetup(std::string_view text) const override
    {
        return parseFen(text, castling_);
    }
    [[nodiscard]] std::string setupText(const Setup& setup) const override { return fenText(setup); }

    [[nodiscard]] Result<std::unique_ptr<Position>> positionFrom(const Setup& setup) const override
    {
        const auto board = checkedBoard(setup);
        if (!board)
            return passOn(board);
        return std::make_unique<ChessPosition>(*this, *board);
    }

    [[nodiscard]] Result<> checkPossible(const Setup& setup) const override
    {
        return checkedBoard(setup).and_then(chess::checkPossible);
    }

    [[nodiscard]] SetupChoices choicesFor(const Setup& setup) const override
    {
        return chess::choicesFor(setup, castling_);
    }

    [[nodiscard]] std::string packLine(std::string_view start, std::span<const Step> steps) const override
    {
        std::string packed(steps.size() * LineCodec::longestCode, 0);
        char* end = packed.data();
        auto codec = codecAt(start);
        assert(codec && !steps.empty() && steps.front() == Step{});
        for (const Step& step : steps.subspan(1)) {
            assert(step.move && step.placements.empty() && !step.turn);
            const ChessMove move = toChessMove(*step.move);
            end = codec->write(move, end);
            codec->play(move);
        }
        return {packed.data(), end};
    }

    [[nodiscard]] std::vector<Step> unpackLine(Line line) const override
    {
        std::vector<Step> steps(1);
        steps.reserve(line.steps.size() + 1);
        if (auto codec = codecAt(line.start)) {
            while (const auto move = codec->read(line.steps)) {
                steps.push_back({toMove(*move, codec->board().turn())});
                codec->play(*move);
            }
        }
        return steps;
    }

    [[nodiscard]] std::optional<std::string> packWrittenLine(std::string_view start,
                                                             std::span<const std::string_view> moves) const override
    {
        auto codec = codecAt(start);
        return codec ? packMoves(*codec, moves) : std::nullopt;
    }

    void writeLine(Line line, WrittenLine& written) const override
    {
        if (auto codec = codecAt(line.start))
            writeSteps(*codec, line.steps, written);
        else
            written = {};
    }

    void traceLine(Line line, LineTrace& trace) const override
    {
        if (line.start.empty() && traceQuickly(line.steps, trace))
            return;
        if (auto codec = codecAt(line.start))
            traceSteps(*codec, line.steps, trace);
        else
            trace = {};
    }

    void positionKeys(Line line, std::size_t count, std::vector<Key>& keys) const override
    {
        keys.clear();
        if (auto codec = codecAt(line.start))
            appendKeys(*codec, line.steps, count, keys);
    }

    [[nodiscard]] std::unique_ptr<LineSearch> searchFor(const Pattern& pattern) const override
    {
        if (std::holds_alternative<Shape>(pattern))
            return Rules::searchFor(pattern);
        return makeSearch(pattern, [this](std::string_view start) { return codecAt(start); });
    }

private:
    [[nodiscard]] std::optional<LineCodec> codecAt(std::string_view start) const
    {
        if (start.empty())
            return usualStart_;
        const auto board = parseSetup(start).and_then([](const auto& parsed) { return checkedBoard(parsed.setup); });
        return board ? std::optional(LineCodec(*board)) : std::nullopt;
    }

    Castling castling_;
    LineCodec usualStart_{initialBoard()};
};

} // namespace

const Rules& standardRules()
{
    static const ChessRules rules("chess", Castling::Orthodox);
    return rules;
}

const Rules& chess960Rules()
{
    static const ChessRules rules("chess960", Castling::Chess960);
    return rules;
}

} // namespace kifolio::chess
