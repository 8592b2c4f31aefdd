#pragma once

#include "core/rules/move.h"
#include "core/tree/game_tree.h"
#include "ui/board/clock_face.h"

#include <QPointer>
#include <QWidget>

#include <array>

class QLabel;

namespace kifolio::ui {

class BoardView;
class GameCursor;
class PlayerLine;

/// The board between its two players. It takes typed moves, and its actions() step through the game and flip the
/// board from anywhere in the window. Their ids are board.first, .previous, .next, .last, .previousVariation,
/// .nextVariation, .flip and .pass; the checkable tools .selectRegion and .score; and the checkable options
/// .coordinates, .moveNumbers and .nextMoves. Each is enabled only where the rules give it a meaning.
class BoardPanel : public QWidget {
    Q_OBJECT

public:
    explicit BoardPanel(GameCursor& cursor, QWidget* parent = nullptr);

    [[nodiscard]] BoardView& board() const { return *board_; }
    /// Shows a move as an arrow until the position changes.
    void setHintMove(std::optional<Move> move);
    /// Adopts a widget that stands beside the board and is as high. It is as wide as its size hint, and takes no room
    /// while it is hidden.
    void addBeside(QWidget* widget, Qt::Edge edge = Qt::LeftEdge);
    /// The same for a bar under the lower player, which is as high as its size hint.
    void addBar(QWidget* widget);
    /// Shows a running game's clock in place of the record's, until it is given nothing.
    void setClock(Side side, std::optional<ClockFace> face);
    /// Moves that are typed in this widget, which has no use for letters, are played here.
    void takeTypingFrom(QWidget& source);
    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The click may be anywhere on the player's line, as not every game has clocks.
    void clockClicked(kifolio::Side side);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class TypingRelay;

    void makeActions();
    void makeOptions();
    void makeTools();
    void showTools();
    void adopt(QWidget* widget, QList<QPointer<QWidget>>& place);
    void arrange();
    void showPosition();
    void showPlayers();
    [[nodiscard]] QString outcomeText() const;
    /// The score, or how to use the tool in hand.
    [[nodiscard]] QString toolText() const;
    [[nodiscard]] std::optional<Move> legalPass() const;
    [[nodiscard]] bool confirmsPlayedMove(const QKeyEvent& press) const;
    /// Plays the typed move if it is whole and cannot become another, or if it is confirmed.
    void setTyped(const QString& typed, bool confirmed = false);

    GameCursor& cursor_;
    PlayerLine* above_;
    BoardView* board_;
    PlayerLine* below_;
    QLabel* toolLine_;
    QAction* pass_ = nullptr;
    QAction* selectRegion_ = nullptr;
    QAction* score_ = nullptr;
    QList<QAction*> stoneOptions_;
    QString typed_;
    /// When the last key completed a move, which was played at once. An engine may have answered since.
    std::optional<quint64> lastTyped_;
    QList<QPointer<QWidget>> left_;
    QList<QPointer<QWidget>> right_;
    QList<QPointer<QWidget>> bars_;
    std::array<std::optional<ClockFace>, 2> clocks_; ///< By side.
};

} // namespace kifolio::ui
