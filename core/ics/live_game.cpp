#include "core/ics/live_game.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/lines.h"
#include "core/edit/merge.h"
#include "core/edit/tags.h"
#include "core/tree/reading_order.h"
#include "core/variants/registry.h"

namespace kifolio::ics {
namespace {

/// Whether the men and the turn are those of the FEN. Servers tell of holdings and promoted men apart.
bool showsSame(const Position& position, std::string_view fen)
{
    const auto plain = [](std::string_view text) {
        const std::vector<std::string_view> fields = words(text);
        std::string men(fields.at(0).substr(0, fields.at(0).find('[')));
        std::erase(men, '~');
        return men + std::string(fields.at(1));
    };
    return plain(position.rules().setupText(position.setup())) == plain(fen);
}

std::optional<Move> legalMoveIn(const Position& position, std::string_view text)
{
    const Result<Move> move = position.parseMove(text);
    return move && position.isLegal(*move) ? std::optional(*move) : std::nullopt;
}

std::string commandTime(Milliseconds time)
{
    const auto tenths = std::max<std::int64_t>(time.count(), 0) / 100;
    const std::string text = fmt::format("{}:{:02}:{:02}", tenths / 36000, tenths / 600 % 60, tenths / 10 % 60);
    return tenths % 10 == 0 ? text : fmt::format("{}.{}", text, tenths % 10);
}

/// Moves the game's tree onto another start. Its notes follow to where its old start occurs in the new line.
void rebase(GameEditor& editor, Game fresh)
{
    Game old = editor.game();
    old.info.tags = fresh.info.tags;
    GameEditor merging(fresh);
    if (!mergeGame(merging, old)) {
        for (std::string& prose : proseIn(old.tree))
            merging.annotate(rootNode, [&](Annotations& notes) { mergeAnnotations(notes, {{{.text = prose}}}); });
    }
    editor.setInfo(std::move(fresh.info));
    editor.setTree(std::move(fresh.tree));
}

} // namespace

Result<LiveGame> LiveGame::from(const BoardReport& report, std::string_view kind)
{
    LiveGame game;
    game.kind_ = kind == "suicide" ? "antichess" : kind;
    game.tags_ = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "-"},
                  {"White", "?"}, {"Black", "?"}, {"Result", "*"}};
    if (const Result<> started = game.restart(report); !started)
        return passOn(started);
    return game;
}

Result<> LiveGame::restart(const BoardReport& report)
{
    const Rules* named = findRules(kind_);
    const Rules* rules = named && !named->hasShapes() ? named : detectRules({}, report.fen);
    const auto position = rules->startPosition(report.fen);
    if (!position)
        return passOn(position);
    if (report.role != Role::Examiner && !moves_.empty()) {
        lostMoves_ += lostMoves_.empty() ? "Before a gap in the record:" : " …";
        for (const WrittenMove& move : writtenMoves(game()))
            lostMoves_ += move.text.empty() ? "" : ' ' + move.text;
    }
    rules_ = rules;
    start_ = (*position)->setup() == rules->initialSetup() ? "" : rules->setupText((*position)->setup());
    firstPly_ = report.ply;
    moves_.clear();
    report_ = report;
    if (report.ply > 0 && report.role != Role::Examiner)
        clocks_[report.ply] = report.clocks.at(static_cast<std::size_t>(opponent(report.turn)));
    return {};
}

Result<> LiveGame::follow(const BoardReport& report)
{
    const std::ptrdiff_t made = report.ply - firstPly_;
    if (made >= 0 && made <= std::ssize(moves_) && showsSame(*positionAfter(made), report.fen)) {
        moves_.resize(made);
        report_ = report;
        return {};
    }
    if (made < 1 || made > std::ssize(moves_) + 1)
        return restart(report);
    const auto position = positionAfter(made - 1);
    const std::optional<Move> move = legalMoveIn(*position, report.lastMove);
    if (move)
        position->play(*move);
    if (!move || !showsSame(*position, report.fen))
        return restart(report);
    moves_.resize(made - 1);
    moves_.push_back(*move);
    report_ = report;
    if (report.role != Role::Examiner)
        clocks_[report.ply] = report.clocks.at(static_cast<std::size_t>(move->side));
    return {};
}

bool LiveGame::complete(const std::string& start, std::span<const ListedMove> listed)
{
    const auto position = rules_->startPosition(start);
    if (!position || std::ssize(listed) < firstPly_)
        return false;
    const Setup first = (*position)->setup();
    std::vector<Move> earlier;
    for (const ListedMove& one : listed.first(firstPly_)) {
        const std::optional<Move> move = legalMoveIn(**position, one.text);
        if (!move)
            return false;
        (*position)->play(earlier.emplace_back(*move));
    }
    if (!showsSame(**position, rules_->setupText(positionAfter(0)->setup())))
        return false;
    for (int ply = 1; ply <= firstPly_; ++ply) {
        if (const auto took = listed[ply - 1].took)
            taken_[ply] = *took;
    }
    moves_.insert(moves_.begin(), earlier.begin(), earlier.end());
    start_ = first == rules_->initialSetup() ? "" : rules_->setupText(first);
    firstPly_ = 0;
    lostMoves_.clear();
    return true;
}

void LiveGame::setTag(std::string_view name, std::string_view value)
{
    kifolio::setTag(tags_, name, value);
}

void LiveGame::end(GameResult result, std::string reason)
{
    result_ = result;
    ending_ = std::move(reason);
    report_.isClockRunning = false;
}

std::optional<Side> LiveGame::usersSide() const
{
    if (report_.role != Role::Player)
        return std::nullopt;
    return report_.isUsersTurn ? report_.turn : opponent(report_.turn);
}

std::unique_ptr<Position> LiveGame::positionAfter(std::size_t moves) const
{
    auto position = std::move(*rules_->startPosition(start_));
    for (const Move& move : std::span(moves_).first(moves))
        position->play(move);
    return position;
}

Game LiveGame::game() const
{
    Game game = newGame(*rules_, start_);
    game.info.tags = tags_;
    game.info.result = result_;
    kifolio::setTag(game.info.tags, "White", report_.players[0]);
    kifolio::setTag(game.info.tags, "Black", report_.players[1]);
    kifolio::setTag(game.info.tags, "Result", resultText(result_));
    if (!report_.control.isUnlimited())
        kifolio::setTag(game.info.tags, "TimeControl", timeControlText(report_.control));
    setProse(game.tree.annotations(rootNode), Comment::Place::AfterMove, lostMoves_);
    NodeId node = rootNode;
    for (int ply = firstPly_ + 1; const Move& move : moves_) {
        node = game.tree.addChild(node, {.move = move});
        if (const auto clock = clocks_.find(ply); clock != clocks_.end() && !report_.control.isUnlimited())
            setCommand(game.tree.annotations(node), "clk", commandTime(clock->second));
        else if (const auto took = taken_.find(ply); took != taken_.end())
            setCommand(game.tree.annotations(node), "emt", commandTime(took->second));
        ++ply;
    }
    if (ending_ && !ending_->empty())
        insertComment(game.tree.annotations(node), {.text = *ending_});
    return game;
}

NodeId LiveGame::writeInto(GameEditor& editor) const
{
    const Game told = game();
    if (editor.game().info.start != start_ || editor.game().info.rules != rules_)
        rebase(editor, told);
    GameInfo info = editor.game().info;
    for (const Tag& tag : told.info.tags)
        kifolio::setTag(info.tags, tag.name, tag.value);
    info.result = result_;
    editor.setInfo(std::move(info));
    const NodeId last = mergeBelow(editor, rootNode, told.tree, rootNode);
    makeMainLine(editor, last);
    return last;
}

} // namespace kifolio::ics
