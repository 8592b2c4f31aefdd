#include "ui/document/game_cursor.h"

#include "core/base/ascii.h"
#include "core/study/xgf.h"
#include "core/variants/registry.h"

#include <algorithm>

namespace kifolio::ui {
namespace {

BoardSpec turnedBoard(BoardSpec board, Symmetry turned)
{
    for (Square& star : board.starPoints)
        star = turned.map(star, board.size);
    if (turned.map(board.size) != board.size) {
        if (turned.mirrorsFiles)
            std::ranges::reverse(board.fileLabels);
        if (turned.mirrorsRanks)
            std::ranges::reverse(board.rankLabels);
        std::swap(board.fileLabels, board.rankLabels);
        board.size = turned.map(board.size);
    }
    return board;
}

} // namespace

GameCursor::GameCursor(QObject* parent) : QObject(parent)
{
    setGame(newGame(defaultRules()));
}

void GameCursor::setGame(Game game, NodeId node, Symmetry turned)
{
    game_ = std::move(game);
    fileInfo_ = fileInfoOf(game_.info);
    turned_ = turned;
    shownBoard_ = game_.info.rules ? turnedBoard(game_.info.rules->board(), turned) : BoardSpec{};
    recorded_.reset();
    node_ = indexOf(node) < game_.tree.size() ? node : rootNode;
    position_ = positionAt(game_, node_);
    inferTurn();
    transition_.reset();
    emit gameChanged();
    emit positionChanged();
}

void GameCursor::setFileInfo(FileInfo info)
{
    if (info == fileInfo_)
        return;
    fileInfo_ = std::move(info);
    emit gameChanged();
    emit positionChanged();
}

Square GameCursor::shownSquare(Square inGame) const
{
    return turned_.map(inGame, turned_.map(shownBoard_.size));
}

Square GameCursor::gameSquare(Square shown) const
{
    return turned_.inverse().map(shown, shownBoard_.size);
}

Setup GameCursor::shownSetup() const
{
    Setup setup = position_ ? position_->setup() : Setup{};
    for (PlacedPiece& man : setup.men)
        man.square = shownSquare(man.square);
    for (Square& square : setup.unmoved)
        square = shownSquare(square);
    if (setup.enPassant)
        setup.enPassant = shownSquare(*setup.enPassant);
    std::ranges::sort(setup.men);
    std::ranges::sort(setup.unmoved);
    return setup;
}

QString GameCursor::shownLabel(const Move& move, const Position& before) const
{
    // Only a placement can be named apart from the position, which is not turned.
    const bool isPlacement = move.legs.size() == 1 && !move.legs.front().from;
    const bool relabelled = turned_ != Symmetry{} && shownBoard_.size == before.rules().board().size;
    return QString::fromStdString(isPlacement && relabelled
                                      ? before.moveLabel(Orientation{turned_}.map(move, shownBoard_.size))
                                      : before.moveLabel(move));
}

void GameCursor::playShown(const Move& move)
{
    play(Orientation{turned_.inverse()}.map(move, shownBoard_.size));
}

void GameCursor::goTo(NodeId node)
{
    if (node == node_ || indexOf(node) >= game_.tree.size())
        return;
    moveTo(node);
    emit positionChanged();
}

void GameCursor::moveTo(NodeId node)
{
    const GameTree& tree = game_.tree;
    transition_.reset();
    if (position_ && tree.parent(node) == node_) {
        transition_ = position_->apply(tree.step(node));
    } else {
        position_ = positionAt(game_, node);
        if (position_ && tree.parent(node_) == node) {
            transition_ = position_->clone()->apply(tree.step(node_));
            std::ranges::reverse(transition_->slides);
            for (Transition::Slide& slide : transition_->slides)
                std::swap(slide.from, slide.to);
        }
    }
    node_ = node;
    inferTurn();
}

void GameCursor::inferTurn()
{
    // Most problems set up their stones without saying whose turn it is. Their first move tells.
    const Step& step = game_.tree.step(node_);
    const auto next = game_.tree.firstChild(node_);
    if (!position_ || step.move || step.turn)
        return;
    if (!next) {
        if (node_ == rootNode && !step.placements.empty() && toNumber(game_.info.header(Header::Handicap)) > 1)
            position_->rearrange({}, Side::White);
        return;
    }
    if (const auto& move = game_.tree.step(*next).move; move && move->side != position_->turn())
        position_->rearrange({}, move->side);
}

void GameCursor::forward()
{
    if (const auto next = game_.tree.firstChild(node_))
        goTo(landingForward(game_.tree, *next));
}

void GameCursor::back()
{
    if (const auto previous = game_.tree.parent(node_))
        goTo(landingBack(game_.tree, *previous));
}

void GameCursor::toStart()
{
    goTo(rootNode);
}

void GameCursor::toEnd()
{
    goTo(game_.tree.lineFrom(node_).back());
}

void GameCursor::previousVariation()
{
    const auto before = game_.tree.parent(node_);
    if (!before)
        return;
    const std::vector<NodeId> alternatives = game_.tree.children(*before);
    if (const auto current = std::ranges::find(alternatives, node_); current != alternatives.begin())
        goTo(*std::prev(current));
}

void GameCursor::nextVariation()
{
    const GameTree& tree = game_.tree;
    const auto before = tree.parent(node_);
    if (before && tree.children(*before).size() > 1)
        goTo(tree.nextSibling(node_).value_or(node_));
    else if (const auto next = tree.firstChild(node_))
        goTo(tree.nextSibling(*next).value_or(node_));
}

void GameCursor::play(const Move& move)
{
    if (const auto existing = game_.tree.childWith(node_, move)) {
        goTo(*existing);
        return;
    }
    if (!position_ || !position_->isLegal(move))
        return;
    if (!recorded_)
        recorded_ = game_.tree;
    moveTo(game_.tree.addChild(node_, {.move = move}));
    emit treeChanged();
    emit positionChanged();
}

void GameCursor::discardTriedMoves()
{
    if (!recorded_)
        return;
    NodeId kept = node_;
    while (isTried(kept))
        kept = *game_.tree.parent(kept);
    const bool moves = kept != node_;
    if (moves)
        moveTo(kept);
    game_.tree = std::move(*recorded_);
    recorded_.reset();
    emit treeChanged();
    if (moves)
        emit positionChanged();
}

} // namespace kifolio::ui
