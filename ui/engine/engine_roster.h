#pragma once

#include "core/engines/engine.h"
#include "core/engines/engine_list.h"

#include <QObject>
#include <QThreadPool>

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
    /// The first that may play these rules.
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

signals:
    void changed();

private:
    void save();

    std::filesystem::path file_;
    EngineList list_;
    std::map<std::string, std::shared_ptr<EngineLog>> logs_;
    QString problem_;
    bool isFileUnread_ = false;
    QThreadPool writer_;
};

} // namespace kifolio::ui
