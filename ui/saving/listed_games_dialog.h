#pragma once

#include "ui/collection/browser.h"

#include <QDialog>

class QFormLayout;

namespace kifolio::ui {

/// Asks for one change to all the games that the list shows, and starts it.
class ListedGamesDialog : public QDialog {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Tag, Strip };

    ListedGamesDialog(Browser& browser, Kind kind, QWidget* parent);

private:
    /// Each adds its fields, and returns what makes the change that they ask for.
    [[nodiscard]] std::function<db::GameChange()> askForTag(const GameInfo& shown);
    [[nodiscard]] std::function<db::GameChange()> askWhatToStrip();

    QFormLayout* form_;
    QPushButton* apply_ = nullptr;
};

} // namespace kifolio::ui
