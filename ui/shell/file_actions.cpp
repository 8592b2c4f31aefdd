#include "ui/shell/file_actions.h"

#include "core/formats/reading.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/question.h"
#include "ui/document/game_cursor.h"
#include "ui/newgame/new_game_dialog.h"
#include "ui/shell/places.h"
#include "ui/shell/samples.h"
#include "ui/shell/tabs.h"
#include "ui/shell/variant_question.h"

#include <QDir>
#include <QInputDialog>
#include <QMenu>
#include <QRandomGenerator>

namespace kifolio::ui {

FileActions::FileActions(Browser& browser, Tabs& tabs, Places& places, QWidget& window)
    : QObject(&window), browser_(browser), tabs_(tabs), places_(places), window_(window),
      boards_(new QMenu(tr("&New Board"), &window)), encodings_(new QMenu(tr("Reopen with &Encoding"), &window))
{
    const auto add = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    add(makeAction(this, "file.open", tr("&Open…"), {QKeySequence("Ctrl+O")}, "open"),
        [this] { open(chooseGameFiles(&window_, tr("Open"))); });
    add(makeAction(this, "file.openFolder", tr("Open a &Folder…"), {QKeySequence("Ctrl+Shift+O")}),
        [this] { open({chooseFolder(&window_, tr("Open a Folder"))}); });
    connect(new Samples(&window), &Samples::chosen, &tabs, &Tabs::openSource);
    add(makeAction(this, "file.newLibrary", tr("New &Library…")),
        [this] { createLibrary(chooseTargetFile(&window_, tr("New Library"), tr("My games") + ".kifolio")); });
    QAction* reload = add(makeAction(this, "file.reload", tr("&Reload"), {QKeySequence("F5")}),
                          [this] { browser_.collection()->reload(); });
    QAction* readAs = add(makeAction(this, "file.readAs", tr("Reopen as Variant…")), [this] {
        askForVariant(window_, browser_.collection()->reading().variant, [this](std::string variant) {
            if (Collection* collection = browser_.collection())
                collection->reopenAs(Reading{collection->reading().encoding, std::move(variant)});
        });
    });
    QAction* save =
        add(makeAction(this, "search.save", tr("Sa&ve This Search…"), {}, "star"), [this] { saveSearch(); });
    connect(&tabs, &Tabs::openedBehind, this,
            [this](const Collection& opened) { places_.remember(opened.path(), opened.isLibrary()); });
    makeBoardMenu();
    makeEncodingMenu();

    const auto enable = [this, reload, readAs, save] {
        const Collection* collection = browser_.collection();
        reload->setEnabled(collection && collection->activity().isEmpty());
        encodings_->setEnabled(reload->isEnabled() && !collection->isLibrary());
        readAs->setEnabled(encodings_->isEnabled());
        save->setEnabled(!browser_.state().query.isEmpty());
        for (QAction* action : encodings_->actions()) {
            action->setEnabled(encodings_->isEnabled());
            action->setChecked(collection && action->data() == fromUtf8(collection->reading().encoding));
        }
    };
    connect(&browser, &Browser::statusChanged, this, enable);
    connect(&browser, &Browser::stateChanged, this, enable);
    enable();
}

void FileActions::open(const QStringList& paths)
{
    for (const QString& given : paths) {
        if (given.isEmpty())
            continue;
        const QFileInfo file(given);
        const QString path = file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
        if (file.suffix().compare("bin", Qt::CaseInsensitive) == 0) {
            emit bookRequested(path);
            continue;
        }
        tabs_.openSource(path);
        emit opened();
        if (file.exists()) {
            places_.remember(path, browser_.collection()->isLibrary());
            rememberFolderOf(path);
        }
    }
}

void FileActions::createLibrary(QString path)
{
    if (path.isEmpty())
        return;
    if (!path.endsWith(".kifolio"))
        path += ".kifolio";
    if (const auto made = QFileInfo::exists(path) ? nullptr : db::Library::openOrCreate(toPath(path)); !made) {
        auto* message = new Question(tr("New Library"), errorText(made.error()), {}, window_);
        message->setStandardButtons(QMessageBox::Close);
        return message->open();
    }
    open({path});
}

void FileActions::makeBoardMenu()
{
    const auto add = [this](const QString& id, const QString& text, const QList<QKeySequence>& keys,
                            const Rules* chosen) {
        QAction* action = makeAction(this, "newBoard." + id, text, keys);
        connect(action, &QAction::triggered, this,
                [this, chosen] { openNewBoard(chosen ? chosen : browser_.cursor().game().info.rules); });
        boards_->addAction(action);
    };
    add("same", tr("Like &This One"), {QKeySequence("Ctrl+N")}, nullptr);
    boards_->actions().back()->setIconText(tr("New Board"));
    add("chess", tr("&Chess"), {}, &defaultRules());
    for (const std::uint8_t size : {19, 13, 9})
        add(QString("go%1").arg(size), tr("Go %1×%1").arg(size), {}, rulesWithShapes(BoardSize{size, size}));
    boards_->addSeparator();
    QAction* any = makeAction(this, "newBoard.any", tr("&Variants and Options…"), {QKeySequence("Ctrl+Alt+N")});
    connect(any, &QAction::triggered, this, &FileActions::chooseNewGame);
    boards_->addAction(any);
}

void FileActions::chooseNewGame()
{
    auto* dialog = showDialog<NewGameDialog>(browser_.cursor().game().info.rules, &window_);
    connect(dialog, &NewGameDialog::chosen, this, [this](const Game& game, bool toPlay) {
        const auto before = browser_.cursor().document();
        toPlay ? tabs_.openBoard(game) : tabs_.showLooseGame(game);
        if (toPlay && browser_.cursor().document() != before)
            window_.findChild<QAction*>("play.new")->trigger();
    });
}

void FileActions::openNewBoard(const Rules* rules)
{
    const Rules& chosen = rules ? *rules : defaultRules();
    tabs_.showLooseGame(newGame(chosen, dealtStart(chosen, QRandomGenerator::global()->generate64())));
}

void FileActions::makeEncodingMenu()
{
    const std::pair<const char*, QString> encodings[] = {{"", tr("Detect")},
                                                         {"windows-1252", tr("Western (Windows-1252)")},
                                                         {"windows-1250", tr("Central European (Windows-1250)")},
                                                         {"windows-1251", tr("Cyrillic (Windows-1251)")},
                                                         {"KOI8-R", tr("Cyrillic (KOI8-R)")},
                                                         {"IBM866", tr("Cyrillic (DOS 866)")},
                                                         {"IBM850", tr("Western (DOS 850)")},
                                                         {"IBM852", tr("Central European (DOS 852)")},
                                                         {"windows-1253", tr("Greek (Windows-1253)")},
                                                         {"windows-1254", tr("Turkish (Windows-1254)")},
                                                         {"windows-1257", tr("Baltic (Windows-1257)")},
                                                         {"GB18030", tr("Simplified Chinese (GB18030)")},
                                                         {"Big5", tr("Traditional Chinese (Big5)")},
                                                         {"Shift_JIS", tr("Japanese (Shift-JIS)")},
                                                         {"windows-949", tr("Korean (EUC-KR)")}};
    for (const auto& [name, text] : encodings) {
        QAction* action = makeAction(this, QString("encoding.") + name, text);
        action->setCheckable(true);
        action->setData(QString(name));
        connect(action, &QAction::triggered, this, [this, chosen = name] {
            Collection& collection = *browser_.collection();
            collection.reopenAs(Reading{chosen, collection.reading().variant});
        });
        encodings_->addAction(action);
    }
}

void FileActions::saveSearch()
{
    auto* dialog = new QInputDialog(&window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Save This Search"));
    dialog->setLabelText(tr("Name in the sidebar"));
    dialog->setOkButtonText(tr("Save"));
    dialog->setTextValue(browser_.state().query);
    dialog->resize(420, dialog->sizeHint().height());
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, query = browser_.state().query](const QString& name) {
                places_.saveSearch(name.trimmed().isEmpty() ? query : name.trimmed(), query);
            });
    dialog->open();
}

} // namespace kifolio::ui
