#include "ui/games/save_dialog.h"

#include "core/variants/registry.h"
#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/commands/form_parts.h"
#include "ui/theme/theme.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

/// The ending of the format that suits the list's first game.
QString usualEnding(const Listing& listing)
{
    const db::Catalog& catalog = *listing.catalog;
    const std::string variant(catalog.names().text(catalog.namesOf(listing.games.front()).variant));
    return fileEndingFor({.rules = findRules(variant), .variant = variant});
}

/// Of this run.
QString& lastSavedFile()
{
    static QString path;
    return path;
}

QString savedText(const db::SaveReport& report)
{
    if (report.files.empty())
        return SaveDialog::tr("There were no games to save.");
    const QString place = report.files.size() == 1
                              ? fromPath(report.files.front())
                              : SaveDialog::tr("%1 files in %2")
                                    .arg(countText(report.files.size()), fromPath(report.files.front().parent_path()));
    const QString saved = SaveDialog::tr("Saved %1 to %2.").arg(gamesText(report.games), place);
    return report.duplicates == 0
               ? saved
               : SaveDialog::tr("%1 Duplicates left out: %2.").arg(saved, countText(report.duplicates));
}

} // namespace

SaveDialog::SaveDialog(Browser& browser, std::vector<db::GameId> selected, QWidget* parent)
    : QDialog(parent), browser_(browser), selected_(std::move(selected)), fileEnding_(usualEnding(*browser.listing())),
      form_(new QFormLayout), onlySelected_(new QRadioButton(tr("&Selected (%1)").arg(countText(selected_.size())))),
      destinations_(new QButtonGroup(this)), path_(new QLineEdit(unusedPath(tr("selection"), fileEnding_))),
      split_(new QComboBox), splitTag_(new QComboBox), splitSize_(new QSpinBox),
      replace_(new QCheckBox(tr("&Replace what exists"))), skipDuplicates_(new QCheckBox(tr("Leave out &duplicates"))),
      hint_(makeParagraph("hint", TextRole::Normal))
{
    setWindowTitle(tr("Save Selected Games"));
    replace_->setObjectName("replace");
    hint_->setAlignment(Qt::AlignTop);
    hint_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* options = new QHBoxLayout;
    options->addWidget(replace_);
    options->addWidget(skipDuplicates_);
    form_->setSpacing(12);
    form_->addRow(tr("Games"), makeScopeRow());
    form_->addRow(tr("Into"), makeDestinationRow());
    form_->addRow(tr("File"), makePathRow(*path_, *this));
    connect(path_, &QLineEdit::textChanged, this, &SaveDialog::refresh);
    form_->addRow(tr("Split"), makeSplitRow());
    form_->addRow(QString(), options);
    form_->addRow(QString(), hint_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    save_ = buttons->button(QDialogButtonBox::Save);
    connect(buttons, &QDialogButtonBox::accepted, this, &SaveDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SaveDialog::reject);
    connect(replace_, &QCheckBox::toggled, this, &SaveDialog::refresh);
    const auto goOn = [this] {
        refresh();
        if (isWaiting_ && isVisible())
            accept();
    };
    connect(&browser, &Browser::statusChanged, this, goOn, Qt::QueuedConnection);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->addLayout(form_);
    page->addWidget(buttons);
    save_->setDefault(true);
    refresh();
    resize(600, sizeHint().height());
    selectFileName(*path_);
}

QLayout* SaveDialog::makeScopeRow()
{
    auto* all = new QRadioButton;
    all->setObjectName("wholeList");
    const auto count = [this, all] {
        all->setText(tr("&All in the list (%1)").arg(countText(browser_.listing()->games.size())));
    };
    connect(&browser_, &Browser::listingChanged, all, count);
    count();
    auto* scopes = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    for (QRadioButton* button : {all, onlySelected_}) {
        scopes->addButton(button);
        row->addWidget(button);
    }
    row->addStretch();
    onlySelected_->setObjectName("onlySelected");
    onlySelected_->setEnabled(!selected_.empty());
    // One row is selected whenever a game is open, which says nothing about what is to be saved.
    (selected_.size() > 1 ? onlySelected_ : all)->setChecked(true);
    return row;
}

QLayout* SaveDialog::makeDestinationRow()
{
    auto* row = new QHBoxLayout;
    for (const QString& text : {tr("A &new file"), tr("The &end of a file"), tr("A &library")}) {
        auto* button = new QRadioButton(text);
        button->setObjectName(QString("destination%1").arg(row->count()));
        button->setChecked(row->count() == 0);
        destinations_->addButton(button, row->count());
        row->addWidget(button);
    }
    row->addStretch();
    // The arrow keys toggle a button without clicking it, and leave the focus in the row.
    connect(destinations_, &QButtonGroup::idToggled, this, &SaveDialog::changeEnding);
    connect(destinations_, &QButtonGroup::idClicked, this, [this] { selectFileName(*path_); });
    return row;
}

QLayout* SaveDialog::makeSplitRow()
{
    split_->setObjectName("split");
    split_->setAccessibleName(tr("Split"));
    split_->addItems(
        {tr("Keep in one file"), tr("A file for each value of a tag"), tr("By number of games"), tr("By size")});
    splitTag_->setAccessibleName(tr("Tag to split by"));
    splitTag_->setEditable(true);
    splitTag_->addItems({"Year", "Event", "White", "Black", "ECO", "Site", "Result"});
    splitSize_->setAccessibleName(tr("Size of each part"));
    splitSize_->setRange(1, 100'000'000);
    connect(splitTag_, &QComboBox::currentTextChanged, this, &SaveDialog::refresh);
    connect(split_, &QComboBox::currentIndexChanged, this, [this] {
        splitSize_->setSuffix(splitKind() == SplitKind::Games ? QString() : tr(" MB"));
        splitSize_->setValue(splitKind() == SplitKind::Games ? 1000 : 10);
        refresh();
    });
    auto* row = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{split_, splitTag_, splitSize_})
        row->addWidget(part, 1);
    return row;
}

SaveDialog::Destination SaveDialog::destination() const
{
    return static_cast<Destination>(destinations_->checkedId());
}

SaveDialog::SplitKind SaveDialog::splitKind() const
{
    return destination() == Destination::Library ? SplitKind::None : static_cast<SplitKind>(split_->currentIndex());
}

SliceTarget SaveDialog::target() const
{
    const QString ending = destination() == Destination::Library ? ".kifolio" : fileEnding_;
    SliceTarget target{toPath(typedPath(path_->text(), ending)), IfExists::Append};
    if (destination() == Destination::NewFile)
        target.ifExists = replace_->isChecked() ? IfExists::Replace : IfExists::Refuse;
    const auto size = static_cast<std::uint64_t>(splitSize_->value());
    switch (splitKind()) {
    case SplitKind::None: break;
    case SplitKind::Tag: target.split = SplitByTag{splitTag_->currentText().trimmed().toStdString()}; break;
    case SplitKind::Games: target.split = SplitByGames{size}; break;
    case SplitKind::Megabytes: target.split = SplitByBytes{size * 1'000'000}; break;
    }
    return target;
}

QString SaveDialog::objection() const
{
    const SliceTarget chosen = target();
    const QFileInfo file(fromPath(chosen.file));
    if (QFileInfo(path_->text().trimmed()).fileName().isEmpty())
        return tr("Give the file a name.");
    if (!file.dir().exists())
        return tr("There is no folder %1.").arg(file.path());
    if (db::isLibraryPath(chosen.file) != (destination() == Destination::Library))
        return destination() == Destination::Library ? tr("A library's name ends in .kifolio.")
                                                     : tr("That is a library. Choose “A library” above.");
    if (const auto format = formatForWriting(chosen.file); !format && destination() != Destination::Library)
        return errorText(format.error());
    if (chosen.ifExists == IfExists::Refuse && splitKind() == SplitKind::None && file.exists())
        return tr("%1 exists. Choose another name, add to its end, or replace it.").arg(file.fileName());
    return splitKind() == SplitKind::Tag && splitTag_->currentText().trimmed().isEmpty()
               ? tr("Name the tag to split by.")
               : QString();
}

void SaveDialog::changeEnding()
{
    if (const QString fresh = unusedPath(tr("selection"), fileEnding_);
        lastSavedFile().endsWith(fileEnding_) && QFileInfo::exists(lastSavedFile())) {
        if (destination() == Destination::ExistingFile && path_->text() == fresh)
            path_->setText(lastSavedFile());
        else if (destination() != Destination::ExistingFile && path_->text() == lastSavedFile())
            path_->setText(fresh);
    }
    const bool wantsLibrary = destination() == Destination::Library;
    const QString other = wantsLibrary ? fileEnding_ : ".kifolio";
    if (path_->text().endsWith(other))
        path_->setText(path_->text().chopped(other.size()) + (wantsLibrary ? ".kifolio" : fileEnding_));
    refresh();
}

void SaveDialog::refresh()
{
    const bool isLibrary = destination() == Destination::Library;
    split_->setEnabled(!isLibrary);
    splitTag_->setVisible(splitKind() == SplitKind::Tag);
    splitSize_->setVisible(splitKind() > SplitKind::Tag);
    replace_->setVisible(!isLibrary);
    replace_->setEnabled(destination() == Destination::NewFile);
    skipDuplicates_->setVisible(isLibrary);

    QString hint = objection();
    save_->setEnabled(hint.isEmpty());
    setTextRole(hint_, hint.isEmpty() ? TextRole::Secondary : TextRole::Warning);
    const QFileInfo file(fromPath(target().file));
    if (hint.isEmpty() && splitKind() != SplitKind::None)
        hint = tr("The parts get names like %1-%2.%3.")
                   .arg(file.completeBaseName(), splitKind() == SplitKind::Tag ? tr("VALUE") : "001", file.suffix());
    else if (hint.isEmpty() && !file.exists())
        hint = tr("%1 will be created.").arg(file.fileName());
    else if (hint.isEmpty())
        hint =
            (destination() == Destination::NewFile ? tr("%1 will be replaced.") : tr("The games will be added to %1."))
                .arg(file.fileName());
    if (save_->isEnabled() && browser_.collection() && file.canonicalFilePath() == browser_.collection()->path() &&
        target().ifExists == IfExists::Replace && splitKind() == SplitKind::None) {
        hint = tr("This is the file that is open. Its games that are not saved here will be lost.");
        setTextRole(hint_, TextRole::Warning);
    }
    if (save_->isEnabled() && !browser_.awaited().isEmpty())
        hint = tr("%1… Saving will wait for that.").arg(browser_.awaited()) + '\n' + hint;
    hint_->setText(hint);
}

void SaveDialog::accept()
{
    isWaiting_ = objection().isEmpty() && !browser_.awaited().isEmpty();
    save_->setText(isWaiting_ ? tr("Waiting…") : tr("Save"));
    if (isWaiting_ || !objection().isEmpty() || !browser_.collection())
        return;
    const SliceTarget chosen = target();
    rememberFolderOf(fromPath(chosen.file));
    lastSavedFile() = fromPath(chosen.file);
    const auto save = [source = browser_.library(),
                       games = onlySelected_->isChecked() ? selected_ : browser_.listing()->games, chosen,
                       skip = skipDuplicates_->isChecked()](const db::Library&, const Job& job) {
        const auto produce = [&](const GameSink& sink) { return db::readGames(*source, games, sink, job); };
        return db::saveGames(produce, chosen, {skip}, job).map(savedText);
    };
    const auto offerToOpen = [collection = browser_.collection(), path = fromPath(chosen.file)] {
        Collection::Notice notice = collection->notice().value();
        notice.offer = {tr("Open"), [collection, path] { emit collection->openRequested(path); }};
        collection->setNotice(notice);
    };
    const bool isOneFile = splitKind() == SplitKind::None;
    browser_.collection()->run(tr("Saving"), save, isOneFile ? offerToOpen : std::function<void()>());
    if (destination() == Destination::Library)
        emit libraryChosen(fromPath(chosen.file));
    QDialog::accept();
}

} // namespace kifolio::ui
