#include "ui/edit/text_dialog.h"

#include "core/edit/tags.h"
#include "core/formats/game_writer.h"
#include "ui/collection/display_text.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>

namespace kifolio::ui {

TextDialog::TextDialog(const GameCursor& cursor, QWidget* parent)
    : FormDialog(cursor, tr("Edit as Text"), parent), text_(new QPlainTextEdit)
{
    const Game& game = document().game();
    text_->setAccessibleName(tr("The game's text"));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setTabChangesFocus(true);
    text_->setPlainText(fromUtf8(gameText(pack(game), formatOf(game.info)).value_or("")));
    text_->document()->setModified(false);
    body().addWidget(text_);
    text_->setFocus();
    resize(760, 520);
}

Result<> TextDialog::apply()
{
    if (!text_->document()->isModified())
        return {};
    const QString text = text_->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    Result<> made;
    document().edit({windowTitle(), node()}, [&](GameEditor& editor) {
        made = replaceWithText(editor, text.toStdString());
        return rootNode;
    });
    return made;
}

} // namespace kifolio::ui
