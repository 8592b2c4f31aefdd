#include "ui/edit/form_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/commands/question.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

namespace kifolio::ui {

FormDialog::FormDialog(const GameCursor& cursor, const QString& title, QWidget* parent)
    : QDialog(parent), document_(cursor.document()), node_(cursor.node()), body_(new QVBoxLayout), error_(new QLabel)
{
    setWindowTitle(title);
    error_->setObjectName("refusal");
    error_->setTextFormat(Qt::PlainText);
    error_->setWordWrap(true);
    error_->hide();
    setTextRole(error_, TextRole::Error);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, [this] { QDialog::reject(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setSpacing(8);
    layout->addLayout(body_, 1);
    layout->addWidget(error_);
    layout->addWidget(buttons);
}

void FormDialog::accept()
{
    if (const Result<> applied = apply(); !applied) {
        error_->setText(errorText(applied.error()) + '.');
        error_->show();
        return;
    }
    QDialog::accept();
}

void FormDialog::reject()
{
    const auto isWritten = [](const QPlainTextEdit* text) { return text->document()->isModified(); };
    if (!isTyped_ && std::ranges::none_of(findChildren<QPlainTextEdit*>(), isWritten) &&
        std::ranges::none_of(findChildren<QLineEdit*>(), &QLineEdit::isModified))
        return QDialog::reject();
    auto* question = new Question(windowTitle(), tr("Discard what you have typed?"), {}, *this);
    question->offer("discard", tr("&Discard"), QMessageBox::DestructiveRole, [this] {
        // If both windows go at once, the window manager gives the focus to neither's parent.
        QTimer::singleShot(100, this, [this] { QDialog::reject(); });
    });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

Result<> FormDialog::change(const std::function<Result<>(GameEditor&)>& make)
{
    Result<> made;
    document_->edit({windowTitle(), node_}, [&](GameEditor& editor) {
        made = make(editor);
        return std::nullopt;
    });
    return made;
}

} // namespace kifolio::ui
