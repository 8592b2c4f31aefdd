#include "ui/explorer/joseki_dialog.h"

#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/form_parts.h"
#include "ui/theme/elided_label.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace kifolio::ui {

JosekiDialog::JosekiDialog(Browser& browser, std::function<void(QString)> onSaved, QWidget* parent)
    : QDialog(parent), browser_(browser), onSaved_(std::move(onSaved)), depth_(new QSpinBox), leastGames_(new QSpinBox),
      path_(new QLineEdit(unusedPath(tr("joseki"), ".sgf"))), objection_(new ElidedLabel(TextRole::Warning))
{
    setWindowTitle(tr("Save as Joseki Tree"));
    depth_->setRange(1, 100);
    depth_->setValue(static_cast<int>(JosekiLimits{}.depth));
    setUnit(*depth_, tr(" move"), tr(" moves"));
    leastGames_->setObjectName("leastGames");
    leastGames_->setRange(1, 1'000'000);
    leastGames_->setValue(static_cast<int>(JosekiLimits{}.leastGames));
    setUnit(*leastGames_, tr(" game or more"), tr(" games or more"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &JosekiDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &JosekiDialog::reject);
    connect(path_, &QLineEdit::textChanged, this, [this] {
        isWaiting_ = false;
        objection_->clear();
    });
    const auto goOn = [this] {
        if (isWaiting_ && isVisible())
            accept();
    };
    connect(&browser, &Browser::statusChanged, this, goOn, Qt::QueuedConnection);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(12);
    form->addRow(tr("&Follow for"), depth_);
    form->addRow(tr("&Keep moves of"), leastGames_);
    form->addRow(tr("File"), makePathRow(*path_, *this));
    form->addRow(QString(), objection_);
    form->addRow(buttons);
    resize(560, sizeHint().height());
}

void JosekiDialog::accept()
{
    const QString path = typedPath(path_->text(), ".sgf");
    isWaiting_ = !QFileInfo::exists(path) && !browser_.awaited().isEmpty();
    if (isWaiting_)
        return objection_->setText(tr("%1… Saving will wait for that.").arg(browser_.awaited()));
    if (QFileInfo::exists(path))
        return objection_->setText(tr("%1 exists. Choose another name.").arg(QFileInfo(path).fileName()));
    const JosekiLimits limits{static_cast<std::uint32_t>(depth_->value()),
                              static_cast<std::uint32_t>(leastGames_->value())};
    const auto save = [source = browser_.library(), filter = browser_.filter(), shape = browser_.boardSearch(), limits,
                       path](const db::Library&, const Job& job) -> Result<QString> {
        const Result<Game> tree = db::growJosekiTree(*source, *shape, limits, &filter->games, job);
        if (!tree)
            return passOn(tree);
        return db::saveGames([&](const GameSink& sink) { return sink({FoundGame{pack(*tree)}}); }, {toPath(path)})
            .map([&](const auto&) {
                const std::size_t moves = tree->tree.size() - 1;
                return moves == 1 ? tr("Saved a tree of 1 move to %1.").arg(path)
                                  : tr("Saved a tree of %1 moves to %2.").arg(countText(moves), path);
            });
    };
    rememberFolderOf(path);
    browser_.collection()->run(tr("Growing the tree"), save, [path, onSaved = onSaved_] { onSaved(path); });
    QDialog::accept();
}

} // namespace kifolio::ui
