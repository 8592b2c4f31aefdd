#include "ui/engine/engines_dialog.h"

#include "core/engines/discovery.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/engine/engine_form.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/options_form.h"
#include "ui/theme/theme.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace kifolio::ui {

EnginesDialog::EnginesDialog(EngineRoster& roster, QWidget* parent)
    : QDialog(parent), roster_(roster), list_(new QListWidget), form_(new EngineForm(roster)),
      syzygy_(new QLineEdit(fromUtf8(roster.syzygyPath()))), note_(new QLabel)
{
    setWindowTitle(tr("Engines"));
    resize(820, 600);
    list_->setObjectName("engineList");
    list_->setAccessibleName(tr("Engines"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    syzygy_->setObjectName("syzygyFolder");
    syzygy_->setAccessibleName(tr("Syzygy folder"));
    syzygy_->setPlaceholderText(tr("The folder of the .rtbw and .rtbz files"));
    auto* syzygyLabel = new QLabel(tr("Sy&zygy tablebases"));
    syzygyLabel->setBuddy(syzygy_);
    note_->setObjectName("enginesNote");
    note_->setTextFormat(Qt::PlainText);
    note_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* foot = new QHBoxLayout;
    foot->addWidget(note_, 1);
    foot->addWidget(buttons);

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(list_, 0, 0);
    grid->addLayout(makeListButtons(), 1, 0);
    grid->addWidget(form_, 0, 1, 2, 1);
    grid->setRowMinimumHeight(2, 8);
    grid->addWidget(syzygyLabel, 3, 0, Qt::AlignRight);
    grid->addWidget(withBrowseButton(syzygy_, true), 3, 1);
    grid->addLayout(foot, 4, 0, 1, 2);
    grid->setColumnStretch(1, 1);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListWidget::currentTextChanged, this,
            [this](const QString& name) { form_->edit(name.toStdString()); });
    connect(syzygy_, &QLineEdit::editingFinished, this, [this] {
        const QString path = syzygy_->text().trimmed();
        roster_.setSyzygyPath(path.toStdString());
        showNote({});
        for (const QString& folder : path.split(':', Qt::SkipEmptyParts)) {
            if (QDir(folder).entryList({"*.rtbw", "*.rtbz"}).isEmpty())
                showNote(tr("There are no Syzygy tables in %1").arg(folder));
        }
    });
    connect(&roster_, &EngineRoster::changed, this, &EnginesDialog::refill);
    connect(form_, &EngineForm::renamed, this, &EnginesDialog::refill);
    refill();
    select(roster_.engines().empty() ? "" : roster_.engines().front().name);
}

QLayout* EnginesDialog::makeListButtons()
{
    auto* grid = new QGridLayout;
    const auto add = [&](const QString& text, const char* id, const QString& tip, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setToolTip(tip);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        const int index = grid->count();
        grid->addWidget(button, index / 2, index % 2);
    };
    add(tr("&Add…"), "engineAdd", tr("Add a program or a plugin"), [this] {
        if (const QString path = chooseExistingFile(this, tr("Add an Engine"), {}); !path.isEmpty())
            addFile(path);
    });
    add(tr("&Remove"), "engineRemove", tr("Take it off the list; its files stay"), [this] {
        if (form_->name().empty())
            return;
        const int row = std::min(list_->currentRow(), list_->count() - 2);
        roster_.remove(form_->name());
        select(row < 0 ? "" : list_->item(row)->text().toStdString());
    });
    add(tr("&Find Installed"), "engineFind", tr("Look in PATH and the games folders"), [this] {
        const int count = roster_.findInstalled();
        showNote(count == 0 ? tr("No other engine was found.") : tr("Engines added: %1").arg(count));
    });
    add(tr("&Prefer"), "enginePrefer", tr("Move it to the top, so that it is offered first"),
        [this] { roster_.prefer(form_->name()); });
    return grid;
}

void EnginesDialog::select(const std::string& name)
{
    form_->edit(name);
    refill();
}

void EnginesDialog::addFile(const QString& path)
{
    const EngineSpec spec = engineAt(toPath(path));
    form_->edit(roster_.add(spec), !spec.protocol);
    refill();
}

void EnginesDialog::refill()
{
    const QSignalBlocker blocker(list_);
    const std::vector<EngineSpec>& engines = roster_.engines();
    const int count = static_cast<int>(engines.size());
    // The rows stay, because a click on one may be what has finished an edit.
    while (list_->count() > count)
        delete list_->item(list_->count() - 1);
    for (int row = 0; row < count; ++row) {
        if (row == list_->count())
            list_->addItem(QString());
        list_->item(row)->setText(fromUtf8(engines[row].name));
        list_->item(row)->setSizeHint({0, fontMetrics().height() + 10});
        if (engines[row].name == form_->name())
            list_->setCurrentRow(row);
    }
    list_->viewport()->update();
    showNote({});
}

void EnginesDialog::showNote(const QString& note)
{
    setTextRole(note_, roster_.problem().isEmpty() ? TextRole::Secondary : TextRole::Error);
    note_->setText(roster_.problem().isEmpty() ? note : roster_.problem());
}

void EnginesDialog::done(int result)
{
    // A field keeps what was typed when it loses the focus.
    list_->setFocus();
    QDialog::done(result);
}

void EnginesDialog::keyPressEvent(QKeyEvent* event)
{
    // Return finishes a field, not the dialog.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QDialog::keyPressEvent(event);
}

} // namespace kifolio::ui
