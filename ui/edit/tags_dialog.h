#pragma once

#include "core/formats/record.h"
#include "ui/edit/form_dialog.h"

class QLineEdit;
class QTableWidget;

namespace kifolio::ui {

/// A field for each usual tag, and a table of the others. Tags keep their order, and untouched ones their text.
class TagsDialog : public FormDialog {
    Q_OBJECT

public:
    TagsDialog(const GameCursor& cursor, QWidget* parent);

private:
    [[nodiscard]] Result<> apply() override;
    void addFields(Format format);
    void addTable();
    void appendRow(const Tag& tag, std::optional<std::size_t> place);

    struct Field {
        std::string name;
        QLineEdit* edit;
        std::optional<std::size_t> place; ///< Among the game's tags.
    };
    std::vector<Tag> tags_;
    std::vector<Field> fields_;
    QTableWidget* table_ = nullptr;
};

} // namespace kifolio::ui
