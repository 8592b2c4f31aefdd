#pragma once

#include "ui/edit/form_dialog.h"

class QPlainTextEdit;

namespace kifolio::ui {

/// The game as PGN or SGF, to be changed by hand. It is the way to mend a damaged one.
class TextDialog : public FormDialog {
    Q_OBJECT

public:
    TextDialog(const GameCursor& cursor, QWidget* parent);

private:
    [[nodiscard]] Result<> apply() override;

    QPlainTextEdit* text_;
};

} // namespace kifolio::ui
