#include "ui/edit/edit_notice.h"

#include "ui/document/game_cursor.h"
#include "ui/theme/fonts.h"

namespace kifolio::ui {

EditNotice::EditNotice(const GameCursor& cursor, QWidget* parent) : QLabel(parent)
{
    setObjectName("editNotice");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    bindFont(this, FontRole::Messages);
    hide();
    connect(&cursor, &GameCursor::positionChanged, this, &QWidget::hide);
    connect(&cursor, &GameCursor::gameEdited, this, &QWidget::hide);
}

void EditNotice::tell(const QString& text, TextRole role)
{
    setText(text);
    setTextRole(this, role);
    setHidden(text.isEmpty());
}

} // namespace kifolio::ui
