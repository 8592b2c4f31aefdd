#include "ui/book/book_form.h"

#include "ui/collection/file_choice.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

QString bookFilter()
{
    return BookForm::tr("Books and game trees (*.bin *.pgn *.sgf);;All files (*)");
}

} // namespace

QString chooseBook(QWidget* parent, const QString& title)
{
    return chooseExistingFile(parent, title, bookFilter());
}

QLayout* makeBookRow(QLineEdit& path, QWidget& dialog, BookPath kind)
{
    return makePathRow(path, [&path, &dialog, kind] {
        return kind == BookPath::Existing
                   ? chooseBook(&dialog, dialog.windowTitle())
                   : QFileDialog::getSaveFileName(&dialog, dialog.windowTitle(), path.text(), bookFilter(), nullptr,
                                                  QFileDialog::DontConfirmOverwrite);
    });
}

QSpinBox* makeNumberField(const char* name, int most, int value, const QString& suffix, const QString& forZero)
{
    auto* field = new QSpinBox;
    field->setObjectName(name);
    field->setRange(0, most);
    field->setValue(value);
    field->setSuffix(suffix);
    field->setSpecialValueText(forZero);
    return field;
}

TargetField::TargetField(const QString& suggestion, QWidget& dialog)
    : ending_('.' + QFileInfo(suggestion).suffix()), path_(new QLineEdit(suggestion)),
      replace_(new QCheckBox(tr("&Replace the file of this name")))
{
    replace_->setObjectName("replace");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addLayout(makeBookRow(*path_, dialog, BookPath::Target));
    column->addWidget(replace_);
    // A label's mnemonic passes over a widget that takes no focus.
    setFocusPolicy(path_->focusPolicy());
    setFocusProxy(path_);
    connect(path_, &QLineEdit::textChanged, this, &TargetField::showWhetherItExists);
    showWhetherItExists();
}

void TargetField::showWhetherItExists()
{
    replace_->setChecked(false);
    replace_->setEnabled(QFileInfo(path()).isFile());
}

QString TargetField::path() const
{
    return typedPath(path_->text(), ending_);
}

IfExists TargetField::ifExists() const
{
    return replace_->isChecked() ? IfExists::Replace : IfExists::Refuse;
}

QString TargetField::objection() const
{
    if (path_->text().trimmed().isEmpty())
        return tr("Name a file.");
    replace_->setEnabled(QFileInfo(path()).isFile());
    if (QFileInfo::exists(path()) && !replace_->isChecked())
        return tr("%1 exists. Choose another name, or tick the box to replace it.").arg(QFileInfo(path()).fileName());
    return {};
}

BookForm::BookForm(const QString& title, const QString& verb, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), objection_(makeParagraph("refusal", TextRole::Error))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(verb);
    connect(buttons, &QDialogButtonBox::accepted, this, &BookForm::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BookForm::reject);
    form_->setSpacing(8);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->addLayout(form_);
    page->addWidget(objection_, 1);
    page->addWidget(buttons);
}

void BookForm::addNote(const QString& text)
{
    form_->addRow(makeParagraph("note", TextRole::Secondary, text));
}

void BookForm::ask(Apply apply)
{
    apply_ = std::move(apply);
    constexpr int width = 560;
    resize(width, heightForWidth(width));
    open();
    if (auto* path = findChild<QLineEdit*>("path"))
        selectFileName(*path);
    else if (auto* number = findChild<QSpinBox*>())
        number->setFocus(Qt::TabFocusReason);
}

void BookForm::accept()
{
    objection_->setText(apply_());
    if (objection_->text().isEmpty())
        QDialog::accept();
}

} // namespace kifolio::ui
