#include "ui/engine/live_analysis.h"

#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_roster.h"

#include <QSettings>

namespace kifolio::ui {

LiveAnalysis::LiveAnalysis(GameCursor& cursor, QSettings& settings, QObject* parent)
    : QObject(parent), cursor_(cursor), settings_(settings), syzygyPath_(EngineRoster::instance().syzygyPath())
{
    connect(&cursor_, &GameCursor::positionChanged, this, &LiveAnalysis::followCursor);
    connect(&cursor_, &GameCursor::gameEdited, this, &LiveAnalysis::followCursor);
    connect(&cursor_, &GameCursor::unaidedChanged, this, [this] { setOn(isOn_); });
    connect(&EngineRoster::instance(), &EngineRoster::changed, this, [this] {
        const std::string& path = EngineRoster::instance().syzygyPath();
        if (std::exchange(syzygyPath_, path) != path) {
            for (std::size_t i = 0; i < engines_.size(); ++i)
                restartEngine(i);
        }
        matchEngines();
    });
    followCursor();
}

void LiveAnalysis::setOn(bool isOn)
{
    isOn_ = isOn && !cursor_.isUnaided();
    request_.excluded.clear();
    askAll();
}

QString LiveAnalysis::settingsKey(const char* name) const
{
    const Rules* rules = request_.position.rules;
    return QString("engine/%1/%2").arg(rules ? fromUtf8(rules->family()) : "none", name);
}

QStringList LiveAnalysis::engineNames() const
{
    QStringList names;
    for (const auto& engine : engines_)
        names.append(fromUtf8(engine->spec().name));
    return names;
}

void LiveAnalysis::setEngineNames(const QStringList& names)
{
    settings_.setValue(settingsKey("engines"), names);
    matchEngines();
}

void LiveAnalysis::addEngine()
{
    const QStringList names = engineNames();
    for (const EngineSpec& spec : EngineRoster::instance().engines()) {
        if (request_.position.rules && spec.mayPlay(*request_.position.rules) && !names.contains(fromUtf8(spec.name)))
            return setEngineNames(names + QStringList{fromUtf8(spec.name)});
    }
}

void LiveAnalysis::replaceEngine(std::size_t index, const std::string& name)
{
    QStringList names = engineNames();
    // Choosing one that is in use makes the two change places.
    if (const qsizetype other = names.indexOf(fromUtf8(name)); other >= 0)
        names[other] = names[index];
    names[index] = fromUtf8(name);
    setEngineNames(names);
}

void LiveAnalysis::removeEngine(std::size_t index)
{
    QStringList names = engineNames();
    names.removeAt(index);
    setEngineNames(names);
}

void LiveAnalysis::restartEngine(std::size_t index)
{
    engines_[index]->turnOff();
    ask(*engines_[index]);
}

void LiveAnalysis::matchEngines()
{
    const EngineRoster& roster = EngineRoster::instance();
    std::vector<EngineSpec> wanted;
    if (const Rules* rules = request_.position.rules) {
        for (const QString& name : settings_.value(settingsKey("engines")).toStringList()) {
            if (const auto spec = roster.named(name.toStdString()); spec && spec->mayPlay(*rules))
                wanted.push_back(*spec);
        }
        if (const auto preferred = wanted.empty() ? roster.preferredFor(*rules) : std::nullopt)
            wanted.push_back(*preferred);
    }
    if (std::ranges::equal(engines_, wanted, {}, &LiveEngine::spec))
        return;
    auto old = std::exchange(engines_, {});
    for (const EngineSpec& spec : wanted) {
        const auto same =
            std::ranges::find_if(old, [&](const auto& engine) { return engine && engine->spec() == spec; });
        if (same != old.end()) {
            engines_.push_back(std::move(*same));
            continue;
        }
        engines_.push_back(std::make_unique<LiveEngine>(spec));
        ask(*engines_.back());
        connect(engines_.back().get(), &LiveEngine::changed, this, &LiveAnalysis::changed);
    }
    emit enginesChanged();
    emit changed();
}

void LiveAnalysis::followCursor()
{
    EnginePosition position = cursor_.position() ? enginePosition(cursor_.game(), cursor_.node()) : EnginePosition{};
    if (position == request_.position)
        return;
    const bool hasOtherRules = position.rules != request_.position.rules;
    request_ = {.position = std::move(position)};
    isOn_ &= !cursor_.isUnaided();
    emit positionChanged();
    if (hasOtherRules) {
        // No view may see a line of the last game's rules.
        const QSignalBlocker blocker(this);
        matchEngines();
    }
    askAll();
    if (hasOtherRules)
        emit enginesChanged();
}

void LiveAnalysis::ask(LiveEngine& engine)
{
    request_.lines = lineCount();
    if (isOn_)
        engine.ask(request_, EngineRoster::instance().settingsFor(engine.spec()));
    else
        engine.turnOff();
}

void LiveAnalysis::askAll()
{
    {
        const QSignalBlocker blocker(this);
        for (const auto& engine : engines_)
            ask(*engine);
    }
    emit changed();
}

const LiveEngine* LiveAnalysis::leader() const
{
    for (const auto& engine : engines_) {
        if (engine->evaluation() || !engine->lines().empty())
            return engine.get();
    }
    return nullptr;
}

std::vector<Move> LiveAnalysis::bestLine() const
{
    const LiveEngine* engine = leader();
    return engine && !engine->lines().empty() ? engine->lines().front().moves : std::vector<Move>();
}

int LiveAnalysis::lineCount() const
{
    const Rules* rules = request_.position.rules;
    const int usual = rules && rules->board().grid == BoardSpec::Grid::Intersections ? 5 : 3;
    return std::clamp(settings_.value(settingsKey("lines"), usual).toInt(), 1, mostLines);
}

void LiveAnalysis::setLineCount(int count)
{
    if (std::clamp(count, 1, mostLines) == lineCount())
        return;
    settings_.setValue(settingsKey("lines"), std::clamp(count, 1, mostLines));
    askAll();
}

void LiveAnalysis::toggleExcluded(const std::vector<Move>& moves)
{
    if (moves.empty())
        return;
    std::vector<Move> excluded = request_.excluded;
    const bool includes = std::ranges::find(excluded, moves.front()) != excluded.end();
    for (const Move& move : moves) {
        std::erase(excluded, move);
        if (!includes)
            excluded.push_back(move);
    }
    request_.excluded = std::move(excluded);
    askAll();
}

} // namespace kifolio::ui
