#include "ui/shell/clipboard_actions.h"

#include "core/base/ascii.h"
#include "core/formats/game_writer.h"
#include "core/variants/new_game.h"
#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/edit/line_actions.h"
#include "ui/shell/tabs.h"

#include <QApplication>
#include <QClipboard>
#include <QDateTime>
#include <QDir>
#include <QMimeData>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>
#include <QToolTip>

namespace kifolio::ui {
namespace {

std::vector<Game> gamesIn(const std::string& text, const Rules* onBoard)
{
    const std::string_view fen = trimmed(text);
    const Rules& rules = *detectRules("", fen);
    if (const auto position = fen.empty() ? failure("") : rules.startPosition(fen))
        return {newGame(rules, rules.setupText((*position)->setup()))};
    for (const Rules* dealer : {onBoard, &defaultRules()}) {
        if (!dealer || !isMetaFen(*dealer, fen))
            continue;
        if (const auto dealt = dealtFromMetaFen(*dealer, fen, QRandomGenerator::global()->generate64()))
            return {newGame(*dealt->rules, dealt->start)};
    }
    return readGames(text);
}

void tell(const QWidget& near, const QString& text)
{
    QToolTip::showText(near.window()->mapToGlobal(near.window()->rect().center()), plainToolTip(text));
}

} // namespace

ClipboardActions::ClipboardActions(Browser& browser, Tabs& tabs, QObject* parent)
    : QObject(parent), browser_(browser), tabs_(tabs)
{
    connect(makeAction(this, "edit.paste", tr("&Paste a Game or Position"), {QKeySequence("Ctrl+V")}),
            &QAction::triggered, this, [this] {
                const QMimeData* data = QApplication::clipboard()->mimeData();
                if (data && data->hasFormat(lineMimeType))
                    this->parent()->findChild<QAction*>("line.paste")->trigger();
                else
                    paste(QApplication::clipboard()->text());
            });
    connect(makeAction(this, "edit.copyGame", tr("&Copy Game"), {QKeySequence("Ctrl+C")}), &QAction::triggered, this,
            [this] {
                const auto text = gameText(pack(browser_.cursor().game()), formatOf(browser_.cursor().game().info));
                text ? QApplication::clipboard()->setText(fromUtf8(*text)) : tell(tabs_, errorText(text.error()));
            });
    connect(makeAction(this, "edit.copyPosition", tr("Copy P&osition"), {QKeySequence("Ctrl+Shift+C")}),
            &QAction::triggered, this, [this] {
                if (const Position* position = browser_.cursor().position())
                    QApplication::clipboard()->setText(fromUtf8(position->rules().setupText(position->setup())));
            });
}

void ClipboardActions::paste(const QString& text)
{
    const std::string utf8 = text.toStdString();
    reading_.start([utf8, rules = browser_.cursor().game().info.rules](const Job&) { return gamesIn(utf8, rules); },
                   [this, utf8](std::vector<Game> games) {
                       if (games.empty())
                           tell(tabs_, tr("That text is neither a game nor a position."));
                       else if (games.size() > 1)
                           openAsCollection(utf8);
                       else
                           tabs_.showLooseGame(std::move(games.front()));
                   });
}

void ClipboardActions::openAsCollection(const std::string& text)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    folder.mkpath(".");
    QSaveFile file(folder.filePath(tr("Pasted %1").arg(QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss"))));
    if (file.open(QIODevice::WriteOnly) && file.write(text.data(), std::ssize(text)) == std::ssize(text) &&
        file.commit())
        tabs_.openSource(file.fileName());
    else
        tell(tabs_, file.errorString());
}

} // namespace kifolio::ui
