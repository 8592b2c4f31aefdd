#pragma once

#include "core/study/problems/convention.h"
#include "db/game_set.h"

#include <QString>

class QSettings;

namespace kifolio::ui {

/// What the settings keep of a file, folder or library of problems. Without a path nothing is kept.
class SetMemory {
public:
    SetMemory(QSettings& settings, const QString& path);

    /// The user's choice of how its answers are marked.
    [[nodiscard]] std::optional<training::Convention> convention() const;
    void setConvention(std::optional<training::Convention> chosen);
    /// The problem that was posed last.
    [[nodiscard]] std::optional<db::GameId> lastProblem() const;
    void setLastProblem(db::GameId id);

private:
    void store(const char* name, const QString& value);

    QSettings& settings_;
    QString group_;
};

} // namespace kifolio::ui
