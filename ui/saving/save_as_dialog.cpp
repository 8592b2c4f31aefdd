#include "ui/saving/save_as_dialog.h"

#include "core/formats/game_writer.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/collection/new_game.h"
#include "ui/commands/form_parts.h"
#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kifolio::ui {
namespace {

/// Why a file of this name cannot hold a game of this format; empty if it can.
QString whyUnsuitable(const QString& path, Format game)
{
    if (db::isLibraryPath(toPath(path)))
        return {};
    const Result<Format> format = formatForWriting(toPath(QFileInfo(path).fileName()));
    if (!format)
        return errorText(format.error());
    if ((*format == Format::Pgn) == (game == Format::Pgn))
        return {};
    return game == Format::Pgn ? SaveAsDialog::tr("This game needs a name that ends in .pgn or .kifolio.")
                               : SaveAsDialog::tr("This game needs a name that ends in .sgf, .kxgf or .kifolio.");
}

} // namespace

SaveAsDialog::SaveAsDialog(const Draft& draft, const std::vector<std::shared_ptr<Collection>>& open, QWidget* parent)
    : QDialog(parent), format_(formatOf(draft.document->game().info)),
      ending_(fileEndingFor(draft.document->game().info)), place_(new QComboBox), path_(new QLineEdit),
      hint_(makeParagraph("hint", TextRole::Normal)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Save Game As"));
    place_->setObjectName("place");
    place_->addItem(icon("add"), tr("A file or library of your choice"));
    for (const std::shared_ptr<Collection>& collection : open) {
        if (takesNewGames(*collection) && !isThrowaway(collection->path()) &&
            whyUnsuitable(collection->path(), format_).isEmpty())
            place_->addItem(icon(collection->isLibrary() ? "library" : "file"), collection->title(),
                            collection->path());
    }
    QStringList known = gameTitle(draft.document->game().info, tr("Game")).split(" – ", Qt::SkipEmptyParts);
    known.removeAll("?");
    const QString name = known.join(" - ").replace('/', ' ');
    if (draft.collection && draft.isAddition && QFileInfo(draft.collection->path()).isDir())
        rememberFolderOf(QDir(draft.collection->path()).filePath(name));
    path_->setText(unusedPath(name, ending_));

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(8);
    form->addRow(tr("Save &in"), place_);
    QLayout* pathRow = makePathRow(*path_, *this);
    form->addRow(tr("File"), pathRow);
    form->addRow(QString(), hint_);
    form->addRow(buttons_);
    connect(place_, &QComboBox::currentIndexChanged, this, [this, pathRow](int index) {
        for (int i = 0; i < pathRow->count(); ++i)
            pathRow->itemAt(i)->widget()->setEnabled(index == 0);
        showHint();
    });
    connect(path_, &QLineEdit::textChanged, this, &SaveAsDialog::showHint);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] { rememberFolderOf(path()); });
    showHint();
    resize(560, sizeHint().height());
    selectFileName(*path_);
}

QString SaveAsDialog::path() const
{
    return place_->currentIndex() > 0 ? place_->currentData().toString() : typedPath(path_->text(), ending_);
}

void SaveAsDialog::showHint()
{
    const QFileInfo file(path());
    const QString problem = place_->currentIndex() == 0 && path_->text().trimmed().isEmpty() ? tr("Type a name.")
                            : !file.dir().exists() ? tr("There is no such folder.")
                            : file.isDir()         ? tr("That is a folder.")
                                                   : whyUnsuitable(path(), format_);
    hint_->setText(!problem.isEmpty() ? problem
                   : file.exists()    ? tr("The game is added at the end of %1.").arg(file.fileName())
                                      : tr("%1 will be made.").arg(file.fileName()));
    setTextRole(hint_, problem.isEmpty() ? TextRole::Secondary : TextRole::Warning);
    buttons_->button(QDialogButtonBox::Save)->setEnabled(problem.isEmpty());
}

} // namespace kifolio::ui
