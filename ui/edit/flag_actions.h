#pragma once

#include "ui/edit/action_set.h"

namespace kifolio::ui {

/// Switches for the five flags of a problem: flag.right, .wrong, .force, .notThis and .reference.
class FlagActions : public ActionSet {
    Q_OBJECT

public:
    FlagActions(GameCursor& cursor, QObject* parent);

    [[nodiscard]] QList<QAction*> actions() const { return findChildren<QAction*>(); }
};

} // namespace kifolio::ui
