#include "core/play/saved_clocks.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/play/game_record.h"

namespace kifolio {
namespace {

constexpr std::string_view unfinishedReason = "Unfinished";

struct ClocksNote {
    std::size_t start = 0;
    std::size_t end = 0;
    std::array<int, 2> seconds{}; ///< By side.
};

std::optional<ClocksNote> clocksNoteIn(std::string_view text)
{
    constexpr std::string_view opening = "(Clocks:";
    const std::size_t start = text.rfind(opening);
    const std::size_t close = text.find(')', start);
    if (close == std::string_view::npos)
        return std::nullopt;
    const auto values = split(text.substr(start + opening.size(), close - start - opening.size()), ',');
    const auto white = toNumber(trimmed(values.front()));
    const auto black = toNumber(trimmed(values.back()));
    if (values.size() != 2 || !white || !black)
        return std::nullopt;
    return ClocksNote{start, close + 1, {*white, *black}};
}

long long mainSecondsOf(const GameClock& clock, Side side)
{
    const ClockReading reading = *clock.reading(side);
    return reading.inByoYomi ? 0 : std::chrono::duration_cast<std::chrono::seconds>(reading.left).count();
}

} // namespace

void addResultComment(GameEditor& editor, NodeId last, std::string text)
{
    const auto place = editor.tree().nextSibling(last) ? Comment::Place::AfterVariations : Comment::Place::AfterMove;
    editor.annotate(last, [&](Annotations& notes) {
        // SGF joins a node's comments into one.
        const auto saysIt = [&](const Comment& old) { return old.text == text || old.text.ends_with('\n' + text); };
        if (std::ranges::none_of(notes.comments, saysIt))
            insertComment(notes, {place, std::move(text)});
    });
}

void saveClocks(GameEditor& editor, NodeId last, const GameClock& clock)
{
    removeSavedClocks(editor, last);
    if (clock.reading(Side::White) && clock.reading(Side::Black))
        addResultComment(editor, last,
                         fmt::format("{} (Clocks: {}, {})", unfinishedReason, mainSecondsOf(clock, Side::White),
                                     mainSecondsOf(clock, Side::Black)));
}

void removeSavedClocks(GameEditor& editor, NodeId node)
{
    editor.annotate(node, [](Annotations& notes) {
        for (Comment& comment : notes.comments) {
            const auto note = clocksNoteIn(comment.text);
            if (!note)
                continue;
            std::string_view before = trimmed(std::string_view(comment.text).substr(0, note->start));
            for (const std::string_view reason : {unfinishedReason, std::string_view("xboard exit")})
                before.remove_suffix(before.ends_with(reason) ? reason.size() : 0);
            comment.text = std::string(trimmed(std::string(before) + comment.text.substr(note->end)));
        }
        std::erase_if(notes.comments, [](const Comment& comment) { return comment.text.empty(); });
    });
}

std::optional<GameClock> savedClocks(const Game& game)
{
    if (game.info.result != GameResult::Unknown || !game.info.rules)
        return std::nullopt;
    const std::vector<NodeId> line = game.tree.mainLine();
    std::optional<ClocksNote> note;
    for (const Comment& comment : game.tree.annotations(line.back()).comments) {
        if (const auto found = clocksNoteIn(comment.text))
            note = found;
    }
    if (!note)
        return std::nullopt;
    const std::chrono::seconds longer(std::max({note->seconds[0], note->seconds[1], 1}));
    GameClock clock(timeControlOf(game.info).value_or(TimeControl{longer}));
    for (const Side side : {Side::White, Side::Black}) {
        int moves = 0;
        std::optional<int> periods;
        for (const NodeId node : line) {
            if (const auto& move = game.tree.step(node).move; move && move->side == side) {
                ++moves;
                periods = periodsIn(game.tree.annotations(node), side);
            }
        }
        // The half second makes up for what writing cut off, as in XBoard.
        const int seconds = note->seconds[static_cast<int>(side)];
        const bool isInByoYomi = clock.control(side).byoYomi && seconds <= 0;
        const Milliseconds left = isInByoYomi ? Milliseconds(0) : std::chrono::seconds(seconds) + Milliseconds(500);
        clock.restore(side, left, moves, periods);
    }
    return clock;
}

} // namespace kifolio
