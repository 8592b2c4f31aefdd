#include "ui/notation/tried_bar.h"

#include "ui/document/game_cursor.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QPushButton>

namespace kifolio::ui {

TriedBar::TriedBar(GameCursor& cursor, const QString& notice, QWidget* parent) : QFrame(parent)
{
    setObjectName("triedMoves");
    auto* label = new ElidedLabel(TextRole::Secondary);
    label->setText(notice);
    auto* button = new QPushButton(tr("Discard"));
    button->setFlat(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Discard tried moves"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 1, 8, 1);
    layout->addWidget(label, 1);
    layout->addWidget(button);

    const auto refresh = [this, &cursor] { setVisible(cursor.hasTriedMoves()); };
    connect(&cursor, &GameCursor::gameChanged, this, refresh);
    connect(&cursor, &GameCursor::treeChanged, this, refresh);
    connect(button, &QPushButton::clicked, &cursor, &GameCursor::discardTriedMoves);
    refresh();
}

} // namespace kifolio::ui
