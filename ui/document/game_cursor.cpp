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
    setDocument(std::make_shared<GameDocument>(std::move(game)), node, turned);
}

void GameCursor::setDocument(std::shared_ptr<GameDocument> document, NodeId node, Symmetry turned)
{
    if (document_)
        document_->disconnect(this);
    // Whoever listens may still ask about the document that is leaving.
    const std::shared_ptr<GameDocument> leaving = std::exchange(document_, std::move(document));
    connect(document_.get(), &GameDocument::changed, this, &GameCursor::followEdit);
    connect(document_.get(), &GameDocument::unaidedChanged, this, &GameCursor::unaidedChanged);
    turned_ = turned;
    showWhole(node);
    if (leaving && leaving->unaidedReason() != document_->unaidedReason())
        emit unaidedChanged();
}

void GameCursor::setFileInfo(FileInfo info)
{
    if (info == fileInfo())
        return;
    document_->setFileInfo(std::move(info));
    showWhole(node_);
}

void GameCursor::showWhole(NodeId node)
{
    rules_ = game().info.rules;
    shownBoard_ = rules_ ? turnedBoard(rules_->board(), turned_) : BoardSpec{};
    node_ = game().tree.contains(node) ? node : rootNode;
    position_ = positionAt(game(), node_);
    inferTurn();
    transition_.reset();
    emit gameChanged();
    emit positionChanged();
}

void GameCursor::followEdit(std::optional<NodeId> wanted)
{
    const GameTree& tree = game().tree;
    NodeId node = wanted.value_or(node_);
    while (!tree.contains(node))
        node = indexOf(node) < tree.size() ? *tree.parent(node) : rootNode;
    if (game().info.rules != rules_)
        return showWhole(node);

    const auto before = position_ ? std::optional(position_->setup()) : std::nullopt;
    const bool steps = tree.parent(node) == node_;
    position_ = positionAt(game(), steps ? node_ : node);
    transition_ = position_ && steps ? std::optional(position_->apply(tree.step(node))) : std::nullopt;
    const bool moves = std::exchange(node_, node) != node;
    inferTurn();
    const bool differs = moves || (position_ && position_->setup() != before);
    emit gameEdited();
    if (differs)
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
    if (node == node_ || !game().tree.contains(node))
        return;
    moveTo(node);
    emit positionChanged();
}

void GameCursor::moveTo(NodeId node)
{
    const GameTree& tree = game().tree;
    transition_.reset();
    if (position_ && tree.parent(node) == node_) {
        transition_ = position_->apply(tree.step(node));
    } else {
        position_ = positionAt(game(), node);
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
    const Step& step = game().tree.step(node_);
    const auto next = game().tree.firstChild(node_);
    if (!position_ || step.move || step.turn)
        return;
    if (!next) {
        if (node_ == rootNode && !step.placements.empty() && toNumber(game().info.header(Header::Handicap)) > 1)
            position_->rearrange({}, Side::White);
        return;
    }
    if (const auto& move = game().tree.step(*next).move; move && move->side != position_->turn())
        position_->rearrange({}, move->side);
}

void GameCursor::forward()
{
    if (const auto next = game().tree.firstChild(node_))
        goTo(landingForward(game().tree, *next));
}

void GameCursor::back()
{
    if (const auto previous = game().tree.parent(node_))
        goTo(landingBack(game().tree, *previous));
}

void GameCursor::toStart()
{
    goTo(rootNode);
}

void GameCursor::toEnd()
{
    goTo(game().tree.lineFrom(node_).back());
}

void GameCursor::previousVariation()
{
    const auto before = game().tree.parent(node_);
    if (!before)
        return;
    const std::vector<NodeId> alternatives = game().tree.children(*before);
    if (const auto current = std::ranges::find(alternatives, node_); current != alternatives.begin())
        goTo(*std::prev(current));
}

void GameCursor::nextVariation()
{
    const GameTree& tree = game().tree;
    const auto before = tree.parent(node_);
    if (before && tree.children(*before).size() > 1)
        goTo(tree.nextSibling(node_).value_or(node_));
    else if (const auto next = tree.firstChild(node_))
        goTo(tree.nextSibling(*next).value_or(node_));
}

void GameCursor::play(const Move& move)
{
    if (const auto existing = game().tree.childWith(node_, move)) {
        goTo(*existing);
        return;
    }
    if (!position_ || !position_->isLegal(move))
        return;
    edit(tr("Move"), [&](GameEditor& editor) { return editor.addChild(node_, {.move = move}); });
}

bool GameCursor::edit(const QString& name, const GameDocument::Change& change, const QString& mergeKey)
{
    return document_->edit({name, node_, mergeKey}, change);
}

} // namespace kifolio::ui
