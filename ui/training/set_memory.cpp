#include "ui/training/set_memory.h"

#include "ui/collection/display_text.h"

#include <QSettings>

namespace kifolio::ui {

SetMemory::SetMemory(QSettings& settings, const QString& path)
    : settings_(settings), group_(path.isEmpty() ? path : "problemSets/" + QString(path).replace('/', '|') + '/')
{
}

std::optional<training::Convention> SetMemory::convention() const
{
    const QString name = group_.isEmpty() ? QString() : settings_.value(group_ + "marks").toString();
    return training::conventionNamed(name.toStdString());
}

void SetMemory::setConvention(std::optional<training::Convention> chosen)
{
    store("marks", chosen ? fromUtf8(training::nameOf(*chosen)) : QString());
}

std::optional<db::GameId> SetMemory::lastProblem() const
{
    const QVariant number = group_.isEmpty() ? QVariant() : settings_.value(group_ + "game");
    return number.isValid() ? std::optional(db::GameId{number.toUInt()}) : std::nullopt;
}

void SetMemory::setLastProblem(db::GameId id)
{
    store("game", QString::number(db::numberOf(id)));
}

void SetMemory::store(const char* name, const QString& value)
{
    if (!group_.isEmpty())
        value.isEmpty() ? settings_.remove(group_ + name) : settings_.setValue(group_ + name, value);
}

} // namespace kifolio::ui
