#pragma once

#include "core/formats/reading.h"
#include "ui/collection/drafts.h"

namespace kifolio::ui {

/// What is open in the window, as saving needs to know it.
class Desk {
public:
    virtual ~Desk() = default;

    [[nodiscard]] virtual std::vector<std::shared_ptr<Collection>> collections() const = 0;
    /// Opens it behind what is shown, unless it is open.
    virtual std::shared_ptr<Collection> openBehind(const QString& path, const Reading& reading) = 0;
    /// Brings the draft to the front, beside its collection.
    virtual void showDraft(const DraftPtr& draft, std::optional<NodeId> node) = 0;
    virtual void showGame(const Collection& collection, db::GameId id, NodeId node) = 0;
};

} // namespace kifolio::ui
