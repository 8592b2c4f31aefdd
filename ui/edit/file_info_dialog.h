#pragma once

#include "ui/edit/form_dialog.h"

class QComboBox;
class QPlainTextEdit;

namespace kifolio::ui {

/// XGF's type, names and description of the game's file.
class FileInfoDialog : public FormDialog {
    Q_OBJECT

public:
    FileInfoDialog(const GameCursor& cursor, QWidget* parent);

private:
    [[nodiscard]] Result<> apply() override;

    QComboBox* type_;
    QPlainTextEdit* names_;
    QPlainTextEdit* description_;
};

} // namespace kifolio::ui
