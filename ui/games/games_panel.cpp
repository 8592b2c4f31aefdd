#include "ui/games/games_panel.h"

#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/games/collection_status.h"
#include "ui/games/game_table.h"
#include "ui/games/save_dialog.h"
#include "ui/search/search_box.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QPushButton>
#include <QToolButton>

namespace kifolio::ui {

GamesPanel::GamesPanel(Browser& browser, QSettings& settings, QWidget* parent)
    : QWidget(parent), browser_(browser), search_(new SearchBox(browser)), table_(new GameTable(browser, settings)),
      status_(new CollectionStatus(browser)), tools_(new QHBoxLayout), count_(new QLabel), damaged_(new QPushButton),
      saveButton_(new QPushButton(tr("Save…")))
{
    count_->setObjectName("gameCount");
    setTextRole(count_, TextRole::Secondary);
    // Room for any count, so that the buttons beside it stay under the pointer.
    count_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 of %2").arg("888,888", "888,888")));
    count_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    damaged_->setObjectName("damagedGames");
    damaged_->setFlat(true);
    damaged_->setIcon(icon("warning"));
    damaged_->setToolTip(tr("Games that could be read only in part. Nothing of them is lost."));
    auto* mistake = new ElidedLabel(TextRole::Error);
    mistake->setObjectName("searchMistake");
    mistake->setContentsMargins(16, 0, 8, 4);
    mistake->hide();

    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 6, 8, 6);
    top->setSpacing(8);
    tools_->setSpacing(2);
    top->addWidget(search_, 1);
    top->addLayout(tools_);
    for (QWidget* part : std::initializer_list<QWidget*>{count_, damaged_, saveButton_})
        top->addWidget(part);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(0, 0, 0, 0);
    page->setSpacing(0);
    page->addLayout(top);
    page->addWidget(mistake);
    page->addWidget(makeFileLine());
    page->addWidget(table_, 1);
    page->addWidget(status_);

    connect(search_, &SearchBox::mistakeChanged, mistake, [mistake](const QString& message) {
        mistake->setText(message);
        mistake->setVisible(!message.isEmpty());
    });
    connect(search_, &SearchBox::leaveRequested, table_, qOverload<>(&QWidget::setFocus));
    connect(damaged_, &QPushButton::clicked, this, &GamesPanel::problemsRequested);
    slowSearch_.setSingleShot(true);
    slowSearch_.setInterval(200);
    connect(&slowSearch_, &QTimer::timeout, count_, [this] { count_->setText(tr("Searching…")); });
    connect(&browser, &Browser::searchProgressed, count_, [this](Progress made) {
        // What is over in a moment needs no telling.
        if (!slowSearch_.isActive() && !browser_.collection()->isPartial())
            count_->setText(tr("Searching… %1%").arg(qRound(100 * made.fraction)));
    });
    connect(&browser, &Browser::statusChanged, this, &GamesPanel::showCount);
    connect(&browser, &Browser::listingChanged, this, &GamesPanel::showCount);
    makeActions();
    showCount();
}

void GamesPanel::addSearchTool(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({20, 20});
    tools_->addWidget(button);
    // A tool that the board in use has no meaning for is left out.
    if (action->isCheckable()) {
        button->setVisible(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
}

void GamesPanel::placeStatus(const std::function<void(QWidget*)>& add)
{
    status_->parentWidget()->layout()->removeWidget(status_);
    add ? add(status_) : layout()->addWidget(status_);
    status_->refresh();
}

QWidget* GamesPanel::makeFileLine()
{
    auto* line = new ElidedLabel(TextRole::Secondary);
    line->setObjectName("fileNames");
    line->setContentsMargins(12, 0, 8, 6);
    line->hide();
    const auto show = [this, line] {
        const FileInfo& file = browser_.cursor().fileInfo();
        QStringList parts;
        for (const std::string& name : file.names)
            parts += fromUtf8(name);
        parts += fromUtf8(file.description).simplified();
        parts.removeAll(QString(""));
        line->setText(parts.join(" · "));
        line->setVisible(!parts.isEmpty());
    };
    connect(&browser_.cursor(), &GameCursor::gameChanged, line, show);
    connect(&browser_.cursor(), &GameCursor::gameEdited, line, show);
    return line;
}

void GamesPanel::makeActions()
{
    connect(makeAction(this, "games.search", tr("&Search"), {QKeySequence("Ctrl+F"), QKeySequence("/")}, "search"),
            &QAction::triggered, this, [this] {
                emit searchRequested();
                search_->setFocus();
            });
    connect(makeAction(this, "games.previous", tr("Pre&vious Game"), {QKeySequence(Qt::Key_PageUp)}),
            &QAction::triggered, table_, [this] { table_->step(-1); });
    connect(makeAction(this, "games.next", tr("Next &Game"), {QKeySequence(Qt::Key_PageDown)}), &QAction::triggered,
            table_, [this] { table_->step(1); });
    connect(makeAction(this, "games.copy", tr("Copy Selected &Games"), {QKeySequence("Ctrl+Alt+C")}),
            &QAction::triggered, this, &GamesPanel::copySelection);
    save_ = makeAction(this, "games.save", tr("&Save Selected Games…"), {QKeySequence("Ctrl+E")}, "save");
    connect(save_, &QAction::triggered, this, [this] {
        connect(showDialog<SaveDialog>(browser_, table_->selectedGames(), window()), &SaveDialog::libraryChosen, this,
                &GamesPanel::libraryWritten);
    });
    saveButton_->setToolTip(save_->toolTip());
    connect(saveButton_, &QPushButton::clicked, save_, &QAction::trigger);
}

void GamesPanel::showCount()
{
    const Collection* collection = browser_.collection();
    const Listing& listing = *browser_.listing();
    search_->setEnabled(collection);
    save_->setEnabled(collection && !listing.games.empty());
    saveButton_->setEnabled(save_->isEnabled());
    damaged_->setVisible(browser_.overview().damagedGames > 0);
    damaged_->setText(tr("%1 damaged").arg(countText(browser_.overview().damagedGames)));
    if (browser_.isSearching() && collection && !collection->isPartial()) {
        if (!slowSearch_.isActive())
            slowSearch_.start();
        return;
    }
    slowSearch_.stop();
    if (!collection || !listing.catalog)
        return count_->clear();
    const std::size_t total = listing.catalog->gameCount();
    const bool isFiltered = !browser_.state().query.isEmpty() || browser_.state().followsBoard;
    const QString count =
        isFiltered ? tr("%1 of %2").arg(countText(listing.games.size()), countText(total)) : gamesText(total);
    count_->setText(collection->isPartial() ? tr("%1 so far").arg(count) : count);
}

void GamesPanel::copySelection()
{
    constexpr std::size_t mostCopied = 10'000;
    const std::vector<db::GameId> games = table_->selectedGames();
    if (games.empty())
        return;
    const auto tell = [this](Collection::Notice::Kind kind, const QString& text) {
        if (browser_.collection())
            browser_.collection()->setNotice(Collection::Notice{kind, text});
    };
    if (games.size() > mostCopied)
        return tell(Collection::Notice::Kind::Problem,
                    tr("Up to %1 can be copied. Save more to a file.").arg(gamesText(mostCopied)));
    const auto write = [library = browser_.library(), games](const Job&) -> Result<std::string> {
        std::string all;
        for (const db::GameId id : games) {
            const auto text = db::readGame(*library, id).and_then([](const FoundGame& found) {
                return gameText(found.game, formatOf(found.game.info));
            });
            if (!text)
                return passOn(text);
            all += *text;
        }
        return all;
    };
    copying_.start(write, [tell, count = games.size()](const Result<std::string>& text) {
        if (!text)
            return tell(Collection::Notice::Kind::Problem, errorText(text.error()));
        QApplication::clipboard()->setText(fromUtf8(*text));
        tell(Collection::Notice::Kind::Done, tr("Copied %1.").arg(gamesText(count)));
    });
}

} // namespace kifolio::ui
