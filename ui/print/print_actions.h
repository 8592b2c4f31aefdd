#pragma once

#include "ui/collection/browser.h"
#include "ui/print/position_export.h"

class QSettings;

namespace kifolio::ui {

class BoardView;

/// The actions print.handout and .savePosition, and .copyImage, .copySvg and .copyText for the position.
class PrintActions : public QObject {
    Q_OBJECT

public:
    using Selected = std::function<std::vector<db::GameId>()>;

    PrintActions(Browser& browser, const BoardView& board, Selected selected, QSettings& settings, QWidget& window);

private:
    void showHandout();
    /// As the board shows it. The game must have rules.
    [[nodiscard]] Diagram shownDiagram() const;
    void copy(PositionFormat format);
    void savePosition();

    Browser& browser_;
    const BoardView& board_;
    Selected selected_;
    QSettings& settings_;
    QWidget& window_;
    JobSlot saving_;
};

} // namespace kifolio::ui
