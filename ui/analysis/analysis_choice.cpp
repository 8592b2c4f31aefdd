#include "ui/analysis/analysis_choice.h"

#include "ui/engine/engine_roster.h"

#include <QSettings>

namespace kifolio::ui {
namespace {

QString choiceKey(const Rules& rules, const char* name)
{
    return QString("analysis/%1/%2").arg(QString::fromStdString(rules.family()), name);
}

} // namespace

AnalysisChoice savedAnalysisChoice(const QSettings& settings, const Rules& rules)
{
    const EngineRoster& roster = EngineRoster::instance();
    AnalysisChoice choice{roster.named(settings.value(choiceKey(rules, "engine")).toString().toStdString())};
    if (!choice.engine || !choice.engine->mayPlay(rules))
        choice.engine = roster.preferredFor(rules);
    const Milliseconds time(settings.value(choiceKey(rules, "milliseconds")).toInt());
    if (const int depth = settings.value(choiceKey(rules, "depth")).toInt(); depth > 0)
        choice.options.limits = {.depth = std::min(depth, deepestAnalysis)};
    else if (time >= shortestAnalysis)
        choice.options.limits = {.moveTime = std::min(time, longestAnalysis)};
    choice.options.marksFaults = settings.value(choiceKey(rules, "marks"), true).toBool();
    choice.options.addsLines = settings.value(choiceKey(rules, "lines"), true).toBool();
    return choice;
}

void saveAnalysisChoice(const AnalysisChoice& choice, QSettings& settings, const Rules& rules)
{
    const SearchLimits& limits = choice.options.limits;
    settings.setValue(choiceKey(rules, "engine"), QString::fromStdString(choice.engine ? choice.engine->name : ""));
    settings.setValue(choiceKey(rules, "depth"), limits.depth.value_or(0));
    settings.setValue(choiceKey(rules, "milliseconds"),
                      static_cast<int>(limits.moveTime.value_or(Milliseconds()).count()));
    settings.setValue(choiceKey(rules, "marks"), choice.options.marksFaults);
    settings.setValue(choiceKey(rules, "lines"), choice.options.addsLines);
}

} // namespace kifolio::ui
