#include "ui/notation/game_facts.h"

#include "ui/notation/symbols.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace kifolio::ui {
namespace {

struct GameFacts {
    Q_DECLARE_TR_FUNCTIONS(GameFacts)
};

} // namespace

QString tagTitle(std::string_view name)
{
    static const std::map<std::string_view, const char*> titles{
        {"AN", QT_TRANSLATE_NOOP("GameFacts", "Annotator")},
        {"AP", QT_TRANSLATE_NOOP("GameFacts", "Program")},
        {"BC", QT_TRANSLATE_NOOP("GameFacts", "Black's country")},
        {"BR", QT_TRANSLATE_NOOP("GameFacts", "Black's rank")},
        {"BT", QT_TRANSLATE_NOOP("GameFacts", "Black's team")},
        {"CA", QT_TRANSLATE_NOOP("GameFacts", "Encoding")},
        {"CP", QT_TRANSLATE_NOOP("GameFacts", "Copyright")},
        {"DT", QT_TRANSLATE_NOOP("GameFacts", "Date")},
        {"EV", QT_TRANSLATE_NOOP("GameFacts", "Event")},
        {"GC", QT_TRANSLATE_NOOP("GameFacts", "Background")},
        {"GN", QT_TRANSLATE_NOOP("GameFacts", "Title")},
        {"HA", QT_TRANSLATE_NOOP("GameFacts", "Handicap")},
        {"KM", QT_TRANSLATE_NOOP("GameFacts", "Komi")},
        {"ON", QT_TRANSLATE_NOOP("GameFacts", "Opening")},
        {"OT", QT_TRANSLATE_NOOP("GameFacts", "Overtime")},
        {"PB", QT_TRANSLATE_NOOP("GameFacts", "Black")},
        {"PC", QT_TRANSLATE_NOOP("GameFacts", "Place")},
        {"PW", QT_TRANSLATE_NOOP("GameFacts", "White")},
        {"RE", QT_TRANSLATE_NOOP("GameFacts", "Result")},
        {"RO", QT_TRANSLATE_NOOP("GameFacts", "Round")},
        {"RU", QT_TRANSLATE_NOOP("GameFacts", "Rules")},
        {"SO", QT_TRANSLATE_NOOP("GameFacts", "Source")},
        {"SZ", QT_TRANSLATE_NOOP("GameFacts", "Board size")},
        {"TM", QT_TRANSLATE_NOOP("GameFacts", "Time limit")},
        {"US", QT_TRANSLATE_NOOP("GameFacts", "Entered by")},
        {"WC", QT_TRANSLATE_NOOP("GameFacts", "White's country")},
        {"WR", QT_TRANSLATE_NOOP("GameFacts", "White's rank")},
        {"WT", QT_TRANSLATE_NOOP("GameFacts", "White's team")},
    };
    const auto title = titles.find(name);
    return title == titles.end() ? QString::fromUtf8(name).simplified() : GameFacts::tr(title->second);
}

QString fileTypeName(FileType type)
{
    switch (type) {
    case FileType::Games: return GameFacts::tr("Games");
    case FileType::Joseki: return GameFacts::tr("Joseki");
    case FileType::Problems: return GameFacts::tr("Problems");
    case FileType::ProblemGames: return GameFacts::tr("Life-and-death games");
    }
    return {};
}

QString resultOf(const GameInfo& info)
{
    const QString written = QString::fromUtf8(info.tag(namesOf(Header::Result).sgf)).simplified();
    if (written == "0")
        return GameFacts::tr("Jigo");
    return written.isEmpty() || written == "?" ? resultSymbol(info.result) : written;
}

std::vector<GameFact> factsOf(const GameInfo& info, const FileInfo& file)
{
    std::vector<GameFact> facts;
    const auto add = [&](const QString& title, const std::string& value) {
        if (const QString text = QString::fromStdString(value).trimmed(); !text.isEmpty())
            facts.push_back({title, text});
    };
    if (file.type != FileType::Games)
        facts.push_back({GameFacts::tr("File type"), fileTypeName(file.type)});
    for (const std::string& name : file.names)
        add(&name == &file.names.front() ? GameFacts::tr("Name") : QString(), name);
    add(GameFacts::tr("Description"), file.description);
    for (const auto& [name, value] : info.tags) {
        if (name != "XT" && name != "XN" && name != "XD")
            add(tagTitle(name), value);
    }
    return facts;
}

} // namespace kifolio::ui
