#include "ui/collection/display_text.h"

#include "core/query/facts.h"
#include "core/query/move_tally.h"
#include "ui/document/game_text.h"

#include <QCoreApplication>
#include <QFile>
#include <QLocale>

namespace kifolio::ui {

QString fromUtf8(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

QString fromPath(const std::filesystem::path& path)
{
    return QFile::decodeName(path.c_str());
}

std::filesystem::path toPath(const QString& path)
{
    return QFile::encodeName(path).toStdString();
}

QString countText(std::uint64_t count)
{
    const QLocale locale = QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
    return locale.toString(static_cast<qulonglong>(count));
}

QString gamesText(std::uint64_t count)
{
    return count == 1 ? QCoreApplication::translate("Games", "1 game")
                      : QCoreApplication::translate("Games", "%1 games").arg(countText(count));
}

QString resultsText(const GameTally& games, const Rules* rules)
{
    return QCoreApplication::translate("Games", "%1 won %2, drawn %3, %4 won %5")
        .arg(sideText(rules, Side::White), countText(games.count(GameResult::WhiteWon)),
             countText(games.count(GameResult::Draw)), sideText(rules, Side::Black),
             countText(games.count(GameResult::BlackWon)));
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString gameTitle(const GameInfo& info, const QString& ifNameless)
{
    std::string_view first = info.header(Header::White);
    std::string_view second = info.header(Header::Black);
    if (info.rules && info.rules->initialSetup().turn == Side::Black)
        std::swap(first, second);
    if (!isPlaceholder(first) || !isPlaceholder(second))
        return fromUtf8(first).section(',', 0, 0) + " – " + fromUtf8(second).section(',', 0, 0);
    for (const Header header : {Header::Title, Header::Event}) {
        if (!isPlaceholder(info.header(header)))
            return fromUtf8(info.header(header)).simplified();
    }
    return ifNameless;
}

QString gameInCollection(const GameInfo& info, const QString& collection)
{
    const QString title = gameTitle(info, QCoreApplication::translate("DisplayText", "Unnamed game"));
    return collection.isEmpty() ? title : QString("%1 (%2)").arg(title, collection);
}

QString markedAsUnsaved(const QString& name, bool isUnsaved)
{
    return isUnsaved ? "● " + name : name;
}

QString errorText(const Error& error)
{
    QString text = fromUtf8(error.message);
    // Qt has put this sign for the bytes, so the name no longer leads to the file.
    if (text.contains(QChar::ReplacementCharacter) && text.endsWith(fromUtf8(std::generic_category().message(ENOENT))))
        text += QCoreApplication::translate("Games", ". If its name is not in UTF-8, rename it");
    return std::ranges::all_of(text.section(' ', 0, 0), [](QChar c) { return c.isLower(); }) ? capitalised(text) : text;
}

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 100;
    if (text.isEmpty())
        return text;
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString withoutMnemonic(QString text)
{
    return text.replace('&', "&&");
}

} // namespace kifolio::ui
