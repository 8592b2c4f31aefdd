#pragma once

#include "core/tree/game_tree.h"
#include "db/game_set.h"
#include "ui/board/board_tool.h"

#include <QWidget>

#include <map>
#include <set>

namespace kifolio::ui {

class Browser;
class GameDocument;

/// Keeps a problem's answer secret outside the Train layout: it lies over the panel of moves, holds the board at the
/// start, and turns engines and explorers off. That goes for files of the type "life and death" and for whatever has
/// been practised, until a problem is solved, given up or edited. The ids of its actions are train.showAnswer and the
/// switch train.showAnswers.
class AnswerCover : public QWidget, private BoardTool {
    Q_OBJECT

public:
    /// A click on the covered board triggers `practise`.
    AnswerCover(Browser& browser, QAction& practise, QWidget& moves, BoardView& board);

    /// The collection holds problems, whatever its type.
    void hideAnswersOf(const QString& path);
    void showAnswer(const QString& path, db::GameId id);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Secrecy {
        bool isPractised = false;
        bool showsAll = false;
        std::set<db::GameId> shown;
    };

    bool press(const BoardPointer& pointer) override;
    bool takeMove(const Move& /*move*/) override { return takesClicks(); }
    [[nodiscard]] bool takesClicks() const override { return covered_ != nullptr; }

    void follow();
    void showQuestion();
    void cover(const std::shared_ptr<GameDocument>& document);

    Browser& browser_;
    QAction& practise_;
    QAction* showOne_;
    QAction* showAll_;
    std::map<QString, Secrecy> collections_; ///< By path.
    std::shared_ptr<GameDocument> covered_;
    NodeId question_ = rootNode; ///< Of `covered_`: where its solver is first to move.
};

} // namespace kifolio::ui
