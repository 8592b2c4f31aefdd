#pragma once

#include "ui/board/board_tool.h"
#include "ui/collection/browser.h"
#include "ui/document/game_document.h"
#include "ui/training/joseki_rows.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace kifolio::ui {

/// The next moves with their classes, and a legend. Once a joseki file has been open, its dictionary follows the
/// corners of every other board, beside the statistics of the last collection of games. Its menu is joseki.menu.
class JosekiPanel : public QWidget, private BoardTool {
    Q_OBJECT

public:
    JosekiPanel(Browser& browser, BoardView& board, QWidget* parent = nullptr);

signals:
    /// A dictionary has been chosen, so the panel should be seen.
    void wanted();
    void boardRequested(const kifolio::Game& game);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void paint(const BoardCanvas& canvas) override;

    void makeActions();
    void onGameChanged();
    void adopt(const std::shared_ptr<GameDocument>& document);
    void rememberLibrary();
    void refresh();
    void followCorners(const Position& position);
    void askLibrary(const Position& position);
    void showRows();
    void play(int row);
    [[nodiscard]] training::Corner cornerInPlay() const;

    Browser& browser_;
    GameCursor& cursor_;
    BoardView& board_;
    QLabel* heading_;
    QTreeWidget* list_;
    QLabel* comment_;
    QWidget* legend_;
    QAction* use_ = nullptr;
    QAction* close_ = nullptr;
    QAction* freeBoard_ = nullptr;

    std::shared_ptr<const training::JosekiDictionary> dictionary_;
    std::weak_ptr<GameDocument> source_;
    GameDocument::Revision revision_{};
    QString dictionaryName_;
    std::weak_ptr<db::Library> library_;
    QString libraryName_;
    std::size_t librarySize_ = 0;
    std::vector<JosekiRow> rows_;
    std::vector<JosekiRow> marks_; ///< The dictionary's, in every corner that has stones.
    JobSlot indexing_;
    JobSlot counting_;
};

} // namespace kifolio::ui
