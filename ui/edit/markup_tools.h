#pragma once

#include "ui/board/board_tool.h"
#include "ui/edit/action_set.h"

class QActionGroup;

namespace kifolio::ui {

class EditNotice;

/// Draws SGF's markup on the board. Each tool is a checkable action whose id starts with "mark.", shown only for a game
/// in SGF. While one is chosen, the left button marks instead of playing; Escape or choosing it again ends that.
class MarkupTools : public ActionSet, private BoardTool {
    Q_OBJECT

public:
    enum class Tool : std::uint8_t {
        Triangle,
        Square,
        Circle,
        Cross,
        Letter,
        Number,
        Text,
        Line,
        Arrow,
        Selected,
        Black,
        White,
        Dim,
        View,
        Erase,
    };

    MarkupTools(GameCursor& cursor, BoardView& board, EditNotice& notice, QWidget& parent);

    [[nodiscard]] QList<QAction*> actions() const;

private:
    struct Gesture {
        Square from;
        Square to;
    };

    bool press(const BoardPointer& pointer) override;
    void move(const BoardPointer& pointer) override;
    void release(const BoardPointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    [[nodiscard]] bool takesClicks() const override { return chosen().has_value(); }
    void paint(const BoardCanvas& canvas) override;

    [[nodiscard]] std::optional<Tool> chosen() const;
    void putDown();
    void use(Tool tool, Gesture gesture);
    void askForLabel(Square point, const QRect& place);

    BoardView& board_;
    EditNotice& notice_;
    QActionGroup* group_;
    std::optional<Gesture> gesture_;
};

} // namespace kifolio::ui
