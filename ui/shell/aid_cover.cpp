#include "ui/shell/aid_cover.h"

#include "ui/document/game_cursor.h"

#include <QEvent>

namespace kifolio::ui {

AidCover::AidCover(const GameCursor& cursor, QWidget& panel) : QLabel(&panel)
{
    setObjectName("aidCover");
    setTextFormat(Qt::PlainText);
    setAlignment(Qt::AlignCenter);
    setWordWrap(true);
    hide();
    panel.installEventFilter(this);
    connect(&cursor, &GameCursor::unaidedChanged, this, [this, &cursor, &panel] {
        setText(cursor.document()->unaidedReason());
        setGeometry(panel.rect());
        setVisible(cursor.isUnaided());
        raise();
        panel.setDisabled(cursor.isUnaided());
    });
}

bool AidCover::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace kifolio::ui
