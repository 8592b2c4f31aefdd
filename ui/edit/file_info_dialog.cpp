#include "ui/edit/file_info_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/notation/game_facts.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPlainTextEdit>

namespace kifolio::ui {

FileInfoDialog::FileInfoDialog(const GameCursor& cursor, QWidget* parent)
    : FormDialog(cursor, tr("File Properties"), parent), type_(new QComboBox), names_(new QPlainTextEdit),
      description_(new QPlainTextEdit)
{
    const FileInfo& info = document().fileInfo();
    for (const FileType type : {FileType::Games, FileType::Joseki, FileType::Problems, FileType::ProblemGames})
        type_->addItem(fileTypeName(type));
    type_->setCurrentIndex(static_cast<int>(info.type));
    for (const std::string& name : info.names)
        names_->appendPlainText(fromUtf8(name));
    names_->document()->setModified(false);
    names_->setObjectName("names");
    names_->setPlaceholderText(tr("One a line, such as the series and then the volume"));
    names_->setFixedHeight(4 * fontMetrics().lineSpacing());
    description_->setObjectName("description");
    description_->setPlainText(fromUtf8(info.description));
    for (QPlainTextEdit* text : {names_, description_})
        text->setTabChangesFocus(true);
    auto* form = new QFormLayout;
    form->addRow(tr("&Type"), type_);
    form->addRow(tr("&Names"), names_);
    form->addRow(tr("&Description"), description_);
    body().addLayout(form);
    type_->setFocus();
    resize(520, 340);
}

Result<> FileInfoDialog::apply()
{
    FileInfo info{.type = static_cast<FileType>(type_->currentIndex()),
                  .description = description_->toPlainText().trimmed().toStdString()};
    for (const QString& name : names_->toPlainText().split('\n')) {
        if (!name.trimmed().isEmpty())
            info.names.push_back(name.trimmed().toStdString());
    }
    document().editFileInfo({windowTitle(), node()}, std::move(info));
    return {};
}

} // namespace kifolio::ui
