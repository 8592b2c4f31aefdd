#pragma once

#include "core/tree/game.h"
#include "ui/collection/job_slot.h"

#include <deque>

namespace kifolio::ui {

/// Adds games to libraries in the background, one after another. What is still waiting when it is destroyed is written
/// then.
class GameArchive : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(const Result<>&)>;

    using QObject::QObject;
    ~GameArchive() override;

    /// The library is made if there is none.
    void add(const QString& library, Game game, Done done);

private:
    struct Entry;

    void writeNext();

    std::deque<std::pair<std::shared_ptr<Entry>, Done>> waiting_;
    JobSlot writing_;
};

} // namespace kifolio::ui
