#include "core/play/sitting.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/edit/lines.h"
#include "core/engines/search.h"
#include "core/play/game_record.h"
#include "core/play/saved_clocks.h"

namespace kifolio {
namespace {

/// The position after the node, with the turn that a handicap implies.
std::unique_ptr<Position> positionToPlay(const Game& game, NodeId node)
{
    auto position = positionAt(game, node);
    const Step& step = game.tree.step(node);
    if (step.move || step.turn)
        return position;
    const auto next = game.tree.firstChild(node);
    if (next && game.tree.step(*next).move)
        position->rearrange({}, game.tree.step(*next).move->side);
    else if (node == rootNode && !step.placements.empty() && toNumber(game.info.header(Header::Handicap)) > 1)
        position->rearrange({}, Side::White);
    return position;
}

} // namespace

Result<Game> gameToPlay(const Game& from, NodeId node, const PlayTerms& terms)
{
    if (!from.info.rules)
        return failure("this game has no board to play on");
    const Rules& rules = *from.info.rules;
    const auto position = positionToPlay(from, node);
    if (const Result<> possible = rules.checkPossible(position->setup()); !possible)
        return failure("this position is impossible: {}", possible.error().message);
    if (const auto over = endingByRules(*position))
        return failure("this game is over: {}", over->reason);

    Game game = newGame(rules, from.info.start);
    NodeId last = rootNode;
    for (const NodeId each : from.tree.pathTo(node)) {
        last = each == rootNode ? rootNode : game.tree.addChild(last, {});
        game.tree.setStep(last, from.tree.step(each));
        setCommand(game.tree.annotations(last), "fen", commandValue(from.tree.annotations(each), "fen").value_or(""));
    }
    Step step = game.tree.step(last);
    if (position->turn() != positionAt(game, last)->turn())
        step.turn = position->turn();
    std::string handicap(from.info.header(Header::Handicap));
    double komi = enginePosition(from, node).komi;
    if (terms.handicap > 1) {
        const std::vector<Square> squares = rules.handicapSquares(terms.handicap);
        if (squares.empty() || node != rootNode || position->setup() != rules.initialSetup())
            return failure("this board has no handicap of {}", terms.handicap);
        for (const Square square : squares)
            step.placements.push_back({square, Piece{position->turn()}});
        std::ranges::sort(step.placements, {}, &Placement::square);
        step.turn = opponent(position->turn());
        handicap = std::to_string(terms.handicap);
        komi = 0.5;
    }
    game.tree.setStep(last, std::move(step));
    recordPairing(game.info, {"Casual game", std::nullopt, terms.of(Side::White).name, terms.of(Side::Black).name},
                  terms.komi.value_or(komi));
    setHeader(game.info, Header::Handicap, handicap);
    return game;
}

std::optional<EngineSpec> engineOfRecord(const GameInfo& info, Side side, std::span<const EngineSpec> known)
{
    // Other programs record an engine with its version after the name.
    const std::string name = lowered(info.header(side == Side::White ? Header::White : Header::Black)) + ' ';
    std::optional<EngineSpec> found;
    for (const EngineSpec& engine : known) {
        if (name.starts_with(lowered(engine.name) + ' ') && engine.mayPlay(*info.rules) &&
            (!found || engine.name.size() > found->name.size()))
            found = engine;
    }
    return found;
}

Sitting::Sitting(const Game& game, PlayTerms terms) : terms_(std::move(terms)), clock_(terms_.control)
{
    if (const auto saved = savedClocks(game); saved && saved->control(Side::White) == terms_.control)
        clock_ = *saved;
    standAt(game, game.tree.mainLine().back());
}

void Sitting::standAt(const Game& game, NodeId node)
{
    last_ = node;
    position_ = positionToPlay(game, node);
    clock_ = clocksAfter_.try_emplace(node, clock_).first->second;
    passes_ = 0;
    if (!position_->score({}, 0))
        return;
    const auto isPass = [&](NodeId id) { return game.tree.step(id).move && game.tree.step(id).move->legs.empty(); };
    for (NodeId id = node; id != rootNode && isPass(id); id = *game.tree.parent(id))
        ++passes_;
}

bool Sitting::isTimed() const
{
    return !ending_ && !awaitsCount() && !terms_.control.isUnlimited() &&
           (last_ != rootNode || mover().engine || clock_ != GameClock(terms_.control));
}

Side Sitting::personsSide() const
{
    const Side turn = position_->turn();
    return mover().engine && !terms_.of(opponent(turn)).engine ? opponent(turn) : turn;
}

void Sitting::begin(GameEditor& editor)
{
    GameInfo info = editor.game().info;
    setHeader(info, Header::White, terms_.of(Side::White).name);
    setHeader(info, Header::Black, terms_.of(Side::Black).name);
    recordTimeControl(info, terms_.control);
    editor.setInfo(std::move(info));
    if (auto over = endingByRules(*position_))
        end(editor, std::move(*over));
    else
        noteClocks(editor, {});
}

bool Sitting::hasFlagFallen(Milliseconds thinking) const
{
    // An engine takes a fixed time as a request, and overruns it by a moment.
    if (!isTimed() || (terms_.control.perMove && mover().engine))
        return false;
    return thinking > *clock_.allowance(position_->turn());
}

void Sitting::play(GameEditor& editor, const Move& move, Milliseconds thinking, const Ruling& ruling)
{
    if (hasFlagFallen(thinking))
        return end(editor, endingByTime(*position_), thinking);
    clock_.charge(move.side, isTimed() && !terms_.control.perMove ? thinking : Milliseconds(0));
    removeSavedClocks(editor, last_);
    const NodeId node = addLine(editor, last_, std::span(&move, 1));
    makeMainLine(editor, node);
    if (ruling.board) {
        Step step{move};
        position_->play(move);
        editor.annotate(node, [&](Annotations& notes) { recordBoard(step, notes, *position_, *ruling.board); });
        editor.setStep(node, std::move(step));
    }
    if (const auto reading = terms_.control.perMove ? std::nullopt : clock_.reading(move.side))
        editor.annotate(node, [&](Annotations& notes) { recordClock(notes, editor.game().info, move.side, *reading); });
    clocksAfter_.erase(node);
    standAt(editor.game(), node);
    if (auto over = ruling.claim ? endingByClaim(*ruling.claim) : endingByRules(*position_))
        end(editor, std::move(*over));
    else
        noteClocks(editor, {});
}

void Sitting::noteClocks(GameEditor& editor, Milliseconds thinking) const
{
    if (ending_)
        return;
    GameClock shown = clock_;
    const Side side = position_->turn();
    if (const auto reading = isTimed() ? clock_.reading(side, thinking) : std::nullopt)
        shown.restore(side, reading->inByoYomi ? Milliseconds(0) : reading->left, 0);
    saveClocks(editor, last_, shown);
}

void Sitting::end(GameEditor& editor, Ending ending, Milliseconds thinking)
{
    const Side side = position_->turn();
    if (hasFlagFallen(thinking))
        clock_.charge(side, thinking);
    else if (const auto reading = isTimed() ? clock_.reading(side, thinking) : std::nullopt;
             reading && !reading->inByoYomi)
        clock_.restore(side, reading->left, 0);
    GameInfo info = editor.game().info;
    recordResult(info, ending);
    editor.setInfo(std::move(info));
    removeSavedClocks(editor, last_);
    addResultComment(editor, last_, ending.reason);
    ending_ = std::move(ending);
}

std::optional<NodeId> Sitting::takeBackTarget(const Game& game) const
{
    const bool hasPerson = !terms_.of(personsSide()).engine;
    for (NodeId node = last_; node != rootNode && game.tree.step(node).move; node = *game.tree.parent(node)) {
        if (!hasPerson || !terms_.of(game.tree.step(node).move->side).engine)
            return node;
    }
    return std::nullopt;
}

void Sitting::takeBack(GameEditor& editor)
{
    const auto mistake = takeBackTarget(editor.game());
    if (!mistake)
        return;
    // A node from before this sitting gets these clocks, which no fallen flag has touched.
    clock_ = clocksAfter_.at(last_);
    const NodeId before = deleteFrom(editor, *mistake);
    if (std::exchange(ending_, std::nullopt)) {
        GameInfo info = editor.game().info;
        forgetResult(info);
        editor.setInfo(std::move(info));
    }
    standAt(editor.game(), before);
    noteClocks(editor, {});
}

bool Sitting::follow(const Game& game)
{
    const bool stands = game.tree.contains(last_) && positionToPlay(game, last_)->setup() == position_->setup();
    const bool isReopened = ending_ && game.info.result == GameResult::Unknown;
    // Redo brings back moves of this sitting. Any other new move is the caller's to judge.
    const auto next = stands ? game.tree.firstChild(last_) : std::nullopt;
    if (stands && !isReopened && (!next || !clocksAfter_.contains(*next)))
        return false;
    ending_.reset();
    standAt(game, game.tree.mainLine().back());
    if (game.info.result != GameResult::Unknown)
        ending_ = Ending{Ending::Cause::Rules, game.info.result, std::string(resultText(game.info.result))};
    return true;
}

} // namespace kifolio
