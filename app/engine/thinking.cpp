#include "app/engine/thinking.h"

#include "core/ai/coordinates.h"
#include "core/base/ascii.h"
#include "core/chess/fen.h"

namespace kifolio::host {
namespace {

/// Moves as the array of C strings that a plugin reads.
struct MoveTexts {
    explicit MoveTexts(std::span<const chess::ChessMove> moves) : texts(moves.size()), pointers(moves.size())
    {
        std::ranges::transform(moves, texts.begin(), ai::coordinates);
        std::ranges::transform(texts, pointers.begin(), [](const std::string& text) { return text.c_str(); });
    }

    std::vector<std::string> texts;
    std::vector<const char*> pointers;
};

} // namespace

std::string uciText(const chess::Board& board, chess::ChessMove move, bool chess960)
{
    // Only a king on the e-file has an orthodox way to write castling.
    return chess960 || chess::fileOf(move.from) != 4 ? ai::coordinates(move) : ai::orthodoxCoordinates(board, move);
}

Thinking::Thinking(Plugin& plugin, Question question, Say say)
    : plugin_(plugin), question_(std::move(question)), say_(std::move(say)),
      done_(std::async(std::launch::async, [this]() noexcept { think(); }))
{
}

Thinking::~Thinking()
{
    stop();
    if (done_.wait_for(std::chrono::seconds(5)) == std::future_status::timeout) {
        say_("info string the plugin does not stop searching");
        std::_Exit(1);
    }
}

void Thinking::stop()
{
    isStopped_ = true;
    isStopped_.notify_all();
}

void Thinking::think()
{
    std::string move = "(none)";
    if (!question_.limits.candidates.empty())
        move = askPlugin();
    else if (const chess::Board& board = question_.game.now; chess::countLegalMoves(board) == 0)
        say_(board.checkers() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
    if (question_.limits.waitsForStop)
        isStopped_.wait(false);
    say_("bestmove " + move);
}

std::string Thinking::askPlugin()
{
    const Limits& limits = question_.limits;
    const std::string fen = chess::fenText(question_.game.start.setup());
    const MoveTexts moves(question_.game.moves);
    const MoveTexts candidates(limits.candidates);
    const KifolioRequest request{fen.c_str(),
                                 moves.pointers.data(),
                                 static_cast<std::int32_t>(moves.pointers.size()),
                                 candidates.pointers.data(),
                                 static_cast<std::int32_t>(candidates.pointers.size()),
                                 question_.lines,
                                 limits.depth,
                                 limits.nodes,
                                 limits.target ? limits.target->count() : 0};
    const KifolioHost host{this, [](void* self) -> std::int32_t { return static_cast<Thinking*>(self)->shouldStop(); },
                           [](void* self, const KifolioLine* line) { static_cast<Thinking*>(self)->report(*line); }};

    const int choice = plugin_.search(request, host);
    if (choice >= 0 && choice < request.candidateCount)
        return uciText(question_.game.now, limits.candidates[choice], question_.chess960);
    say_(fmt::format("info string the plugin chose candidate {} of {}", choice, request.candidateCount));
    return "(none)";
}

bool Thinking::shouldStop() const
{
    const auto& deadline = question_.limits.deadline;
    return isStopped_ || (deadline && std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() -
                                                                               started_) >= *deadline);
}

void Thinking::report(const KifolioLine& line)
{
    const auto time = std::chrono::duration_cast<milliseconds>(std::chrono::steady_clock::now() - started_).count();
    std::string text =
        fmt::format("info depth {} seldepth {} multipv {} score {} {} nodes {} nps {} tbhits {} time {} pv", line.depth,
                    std::max(line.selectiveDepth, line.depth), std::max(line.place, 1), line.mateIn ? "mate" : "cp",
                    line.mateIn ? line.mateIn : line.centipawns, line.nodes,
                    line.nodes * 1000 / std::max<std::uint64_t>(time, 1), line.tableHits, time);
    chess::Board board = question_.game.now;
    for (const std::string_view word : words(line.moves ? line.moves : "")) {
        const auto move = ai::parseCoordinates(board, word);
        if (!move)
            break;
        text += ' ' + uciText(board, *move, question_.chess960);
        board.play(*move);
    }
    say_(text);
    if (line.mateIn > 0 && line.mateIn <= question_.limits.mateIn)
        stop();
}

} // namespace kifolio::host
