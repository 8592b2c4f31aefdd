#include "ui/print/handout_options.h"

#include <QLocale>
#include <QSettings>

namespace kifolio::ui {
namespace {

constexpr std::pair<const char*, bool HandoutOptions::*> savedSwitches[] = {
    {"handout/student", &HandoutOptions::isForStudents},
    {"handout/comments", &HandoutOptions::comments},
    {"handout/variations", &HandoutOptions::variations},
    {"handout/figurines", &HandoutOptions::figurines},
    {"handout/coordinates", &HandoutOptions::coordinates},
    {"handout/finalDiagram", &HandoutOptions::finalDiagram},
    {"handout/flipped", &HandoutOptions::isFlipped},
    {"handout/variationsFromOne", &HandoutOptions::countsVariationsFromOne},
    {"handout/newPages", &HandoutOptions::startsGamesOnNewPages}};

struct SavedNumber {
    const char* key;
    int HandoutOptions::*member;
    std::pair<int, int> range;
};

constexpr SavedNumber savedNumbers[] = {
    {"handout/columns", &HandoutOptions::columns, {1, 2}},
    {"handout/pointSize", &HandoutOptions::pointSize, HandoutOptions::pointSizes},
    {"handout/movesPerFigure", &HandoutOptions::movesPerFigure, HandoutOptions::figureLengths}};

} // namespace

QPageSize::PageSizeId usualPaper()
{
    // Without a locale Qt reports metric units.
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter : QPageSize::A4;
}

HandoutOptions savedHandoutOptions(const QSettings& settings)
{
    HandoutOptions options;
    for (const auto& [key, member] : savedSwitches)
        options.*member = settings.value(key, options.*member).toBool();
    for (const auto& [key, member, range] : savedNumbers)
        options.*member = std::clamp(settings.value(key, options.*member).toInt(), range.first, range.second);
    for (const auto paper : {QPageSize::A4, QPageSize::A5, QPageSize::Letter}) {
        if (settings.value("handout/paper").toString() == QPageSize::key(paper))
            options.paper = paper;
    }
    return options;
}

void saveHandoutOptions(const HandoutOptions& options, QSettings& settings)
{
    for (const auto& [key, member] : savedSwitches)
        settings.setValue(key, options.*member);
    for (const SavedNumber& number : savedNumbers)
        settings.setValue(number.key, options.*number.member);
    settings.setValue("handout/paper", QPageSize::key(options.paper));
}

} // namespace kifolio::ui
