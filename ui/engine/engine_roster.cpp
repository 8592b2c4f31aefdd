#include "ui/engine/engine_roster.h"

#include "core/engines/discovery.h"
#include "ui/collection/display_text.h"

#include <QCoreApplication>

namespace kifolio::ui {

EngineRoster& EngineRoster::instance()
{
    static auto* shared = new EngineRoster(usualEngineListFile(), qApp);
    return *shared;
}

EngineRoster::EngineRoster(std::filesystem::path file, QObject* parent) : QObject(parent), file_(std::move(file))
{
    writer_.setMaxThreadCount(1);
    auto stored = readEngineList(file_);
    isFileUnread_ = !stored;
    if (stored)
        list_ = std::move(*stored);
    else
        problem_ =
            tr("Changes will not be kept until this file is mended or deleted: %1").arg(errorText(stored.error()));
    list_.adopt(findEngines());
}

EngineRoster::~EngineRoster()
{
    writer_.waitForDone();
}

std::optional<EngineSpec> EngineRoster::named(std::string_view name) const
{
    const EngineSpec* spec = list_.named(name);
    return spec ? std::optional(*spec) : std::nullopt;
}

std::optional<EngineSpec> EngineRoster::preferredFor(const Rules& rules) const
{
    if (const auto definer = definers_.find(&rules); definer != definers_.end() && list_.named(definer->second))
        return named(definer->second);
    for (const EngineSpec& spec : list_.engines) {
        if (spec.mayPlay(rules) && findProgram(spec.command))
            return spec;
    }
    return std::nullopt;
}

EngineSettings EngineRoster::settingsFor(const EngineSpec& spec)
{
    return {.syzygyPath = list_.syzygyPath, .log = logOf(spec.name)};
}

std::shared_ptr<EngineLog> EngineRoster::logOf(const std::string& name)
{
    std::shared_ptr<EngineLog>& log = logs_[name];
    if (!log)
        log = std::make_shared<EngineLog>();
    return log;
}

std::string EngineRoster::add(EngineSpec spec)
{
    std::string name = spec.name = list_.freeName(spec.name);
    list_.engines.push_back(std::move(spec));
    save();
    return name;
}

std::string EngineRoster::replace(const std::string& name, EngineSpec spec)
{
    const auto old = std::ranges::find(list_.engines, name, &EngineSpec::name);
    if (old == list_.engines.end() || *old == spec)
        return name;
    if (spec.name != name) {
        spec.name = list_.freeName(spec.name);
        logs_[spec.name] = logOf(name);
        list_.dismissed.push_back(name);
    }
    *old = spec;
    save();
    return spec.name;
}

void EngineRoster::remove(const std::string& name)
{
    list_.dismissed.push_back(name);
    std::erase_if(list_.engines, [this](const EngineSpec& spec) { return spec.name == list_.dismissed.back(); });
    save();
}

void EngineRoster::prefer(const std::string& name)
{
    const auto found = std::ranges::find(list_.engines, name, &EngineSpec::name);
    if (found == list_.engines.end())
        return;
    std::rotate(list_.engines.begin(), found, found + 1);
    save();
}

int EngineRoster::findInstalled()
{
    const std::size_t before = list_.engines.size();
    // An engine that has only been renamed stays dismissed.
    std::vector<EngineSpec> found = findEngines();
    for (const EngineSpec& spec : found) {
        if (std::ranges::none_of(list_.engines, [&](const EngineSpec& own) {
                return own.command == spec.command && own.arguments == spec.arguments;
            }))
            std::erase(list_.dismissed, spec.name);
    }
    list_.adopt(found);
    save();
    return static_cast<int>(list_.engines.size() - before);
}

void EngineRoster::setSyzygyPath(const std::string& path)
{
    if (std::exchange(list_.syzygyPath, path) != path)
        save();
}

void EngineRoster::setVariants(const std::string& name, std::vector<std::string> variants)
{
    asked_.insert(name);
    if (auto spec = named(name)) {
        spec->variants = std::move(variants);
        replace(name, std::move(*spec));
    }
}

void EngineRoster::save()
{
    if (!isFileUnread_) {
        writer_.start([this, list = list_] {
            const Result<> written = writeEngineList(list, file_);
            const QString problem =
                written ? QString() : tr("Changes are not kept: %1").arg(errorText(written.error()));
            const auto tell = [this, problem] {
                if (std::exchange(problem_, problem) != problem)
                    emit changed();
            };
            QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        });
    }
    emit changed();
}

} // namespace kifolio::ui
