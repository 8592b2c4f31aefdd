#pragma once

#include <QFrame>

class QAction;

namespace kifolio::ui {

class Drafts;
class Journal;

/// Says that the shown game has unsaved changes, with Save and Discard. It is hidden while there are none.
class SaveBar : public QFrame {
    Q_OBJECT

public:
    SaveBar(Drafts& drafts, const Journal& journal, QAction& save, QAction& discard);
};

} // namespace kifolio::ui
