#include "ui/edit/transposition_bar.h"

#include "core/edit/transpositions.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kifolio::ui {

TranspositionBar::TranspositionBar(GameCursor& cursor, QWidget* parent)
    : QFrame(parent), cursor_(cursor),
      next_(makeAction(this, "edit.transposition", tr("Next T&ransposition"), {QKeySequence("Ctrl+Alt+J")})),
      text_(new ElidedLabel(TextRole::Secondary)), other_(new QPushButton(tr("Go There")))
{
    setObjectName("transpositions");
    text_->setObjectName("transpositionText");
    auto* next = new QPushButton(tr("Next"));
    next->setAccessibleName(tr("Next transposition"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 1, 8, 1);
    layout->addWidget(text_, 1);
    for (QPushButton* button : {other_, next}) {
        button->setFlat(true);
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    pause_.setSingleShot(true);
    pause_.setInterval(150);
    connect(&pause_, &QTimer::timeout, this, &TranspositionBar::search);
    connect(next, &QPushButton::clicked, next_, &QAction::trigger);
    connect(next_, &QAction::triggered, this, &TranspositionBar::goOn);
    connect(other_, &QPushButton::clicked, this, [this] { cursor_.goTo(otherWay().value_or(cursor_.node())); });
    connect(&cursor_, &GameCursor::gameChanged, this, [this] { groups_.clear(); });
    for (const auto signal : {&GameCursor::gameChanged, &GameCursor::gameEdited}) {
        connect(&cursor_, signal, this, [this] {
            searching_.abandon();
            pause_.start();
        });
    }
    connect(&cursor_, &GameCursor::positionChanged, this, &TranspositionBar::refresh);
    refresh();
}

void TranspositionBar::search()
{
    searching_.start([game = cursor_.game()](const Job&) { return transpositionsIn(game); },
                     [this](std::vector<std::vector<NodeId>> groups) {
                         groups_ = std::move(groups);
                         refresh();
                     });
}

void TranspositionBar::refresh()
{
    const std::optional<NodeId> other = otherWay();
    text_->setText(other                 ? tr("⇄ Also after %1").arg(wayTo(*other))
                   : groups_.size() == 1 ? tr("⇄ 1 transposition")
                                         : tr("⇄ %1 transpositions").arg(groups_.size()));
    other_->setVisible(other.has_value());
    next_->setEnabled(!groups_.empty());
    setHidden(groups_.empty());
}

void TranspositionBar::goOn()
{
    std::vector<NodeId> all;
    for (const std::vector<NodeId>& group : groups_)
        all.insert(all.end(), group.begin(), group.end());
    const auto here = std::ranges::find(all, cursor_.node());
    cursor_.goTo(here == all.end() || here + 1 == all.end() ? all.front() : here[1]);
}

std::optional<NodeId> TranspositionBar::otherWay() const
{
    for (const std::vector<NodeId>& group : groups_) {
        if (const auto here = std::ranges::find(group, cursor_.node()); here != group.end()) {
            const NodeId other = here + 1 == group.end() ? group.front() : here[1];
            return cursor_.game().tree.contains(other) ? std::optional(other) : std::nullopt;
        }
    }
    return std::nullopt;
}

QString TranspositionBar::wayTo(NodeId other) const
{
    const Game& game = cursor_.game();
    const std::vector<NodeId> own = game.tree.pathTo(cursor_.node());
    const std::vector<NodeId> path = game.tree.pathTo(other);
    const auto fork = std::ranges::mismatch(path, own).in1;
    const auto position = positionAt(game, fork[-1]);
    constexpr int mostMoves = 16;
    QStringList moves;
    for (auto node = fork; node != path.end() && moves.size() < mostMoves; ++node) {
        const Step& step = game.tree.step(*node);
        const auto [number, isReply] = position->moveNumber();
        const QString prefix = !isReply ? QString("%1.").arg(number) : moves.empty() ? QString("%1…").arg(number) : "";
        if (step.move)
            moves.append(prefix + cursor_.shownLabel(*step.move, *position));
        position->apply(step);
    }
    return moves.join(' ');
}

} // namespace kifolio::ui
