#pragma once

#include "core/engines/engine.h"
#include "core/engines/engine_list.h"

#include <QObject>
#include <QThreadPool>

#include <set>

namespace kifolio::ui {

/// The user's engines, with the installed ones among them, and their logs. It lives on the GUI thread and starts none.
class EngineRoster : public QObject {
    Q_OBJECT

public:
    /// The one that the whole program shares.
    [[nodiscard]] static EngineRoster& instance();
    explicit EngineRoster(std::filesystem::path file, QObject* parent = nullptr);
    ~EngineRoster() override;

    [[nodiscard]] const std::vector<EngineSpec>& engines() const { return list_.engines; }
    [[nodiscard]] std::optional<EngineSpec> named(std::string_view name) const;
    /// The one that has defined these rules in this run, or else the first that may play them.
    [[nodiscard]] std::optional<EngineSpec> preferredFor(const Rules& rules) const;
    /// With the Syzygy folder, and the log that is shown for this engine.
    [[nodiscard]] EngineSettings settingsFor(const EngineSpec& spec);
    [[nodiscard]] std::shared_ptr<EngineLog> logOf(const std::string& name);
    [[nodiscard]] const std::string& syzygyPath() const { return list_.syzygyPath; }
    /// Why changes are not kept; empty if they are.
    [[nodiscard]] const QString& problem() const { return problem_; }

    /// This and replace return the engine's name, which is numbered if another has it.
    std::string add(EngineSpec spec);
    std::string replace(const std::string& name, EngineSpec spec);
    void remove(const std::string& name);
    /// Moves it to the top.
    void prefer(const std::string& name);
    /// Brings back removed engines too. Returns how many are new.
    int findInstalled();
    void setSyzygyPath(const std::string& path);

    /// Keeps what the engine has said that it plays.
    void setVariants(const std::string& name, std::vector<std::string> variants);
    /// In this run.
    [[nodiscard]] bool hasAskedForVariants(const std::string& name) const { return asked_.contains(name); }
    void setDefiner(const Rules& rules, const std::string& name) { definers_[&rules] = name; }

signals:
    /// The user has pressed one of the engine's options, for any copy of it that is running.
    void buttonPressed(const std::string& name, const std::string& button);
    void changed();

private:
    void save();

    std::filesystem::path file_;
    EngineList list_;
    std::map<std::string, std::shared_ptr<EngineLog>> logs_;
    std::set<std::string> asked_;
    std::map<const Rules*, std::string> definers_;
    QString problem_;
    bool isFileUnread_ = false;
    QThreadPool writer_;
};

} // namespace kifolio::ui
