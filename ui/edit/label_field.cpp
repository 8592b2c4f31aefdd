#include "ui/edit/label_field.h"

#include <QKeyEvent>

namespace kifolio::ui {

LabelField::LabelField(const QString& text, QPoint centre, QWidget& board) : QLineEdit(text, &board)
{
    setObjectName("labelField");
    setAccessibleName(tr("Label"));
    setAlignment(Qt::AlignCenter);
    resize(80, sizeHint().height());
    move(std::clamp(centre.x() - width() / 2, 0, board.width() - width()), centre.y() - height() / 2);
    selectAll();
    show();
    setFocus();
}

void LabelField::finish()
{
    if (hasFocus())
        parentWidget()->setFocus();
    hide();
    deleteLater();
}

bool LabelField::event(QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape) {
        event->accept();
        if (event->type() == QEvent::KeyPress)
            finish();
        return true;
    }
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        deleteLater();
    return QLineEdit::event(event);
}

} // namespace kifolio::ui
