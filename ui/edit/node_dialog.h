#pragma once

#include "core/edit/node_facts.h"
#include "ui/edit/form_dialog.h"

class QFormLayout;

namespace kifolio::ui {

/// The current node's name, number and XGF flags, as far as the game's format has room for them.
class NodeDialog : public FormDialog {
    Q_OBJECT

public:
    NodeDialog(const GameCursor& cursor, QWidget* parent);

private:
    [[nodiscard]] Result<> apply() override;
    void addSgfFields(QFormLayout& form);
    void addFlags();

    NodeFacts facts_;
};

} // namespace kifolio::ui
