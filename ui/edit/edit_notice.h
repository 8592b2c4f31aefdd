#pragma once

#include "ui/theme/theme.h"

#include <QLabel>

namespace kifolio::ui {

class GameCursor;

/// A few words under the record about the last command: why it failed, or what to do next. They go with the next step.
class EditNotice : public QLabel {
    Q_OBJECT

public:
    explicit EditNotice(const GameCursor& cursor, QWidget* parent = nullptr);

    /// An empty text hides it.
    void tell(const QString& text, TextRole role = TextRole::Normal);
};

} // namespace kifolio::ui
