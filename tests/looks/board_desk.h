#pragma once

#include "tests/ui/sample_games.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QTest>

#include <stdexcept>

namespace kifolio::test {

/// A board in a window of its own, and a mouse.
struct BoardDesk {
    explicit BoardDesk(Game game = gameOf(""))
    {
        cursor.setGame(std::move(game));
        (new QHBoxLayout(&window))->addWidget(panel);
        window.resize(600, 600);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        panel->setFocus();
    }

    [[nodiscard]] Square square(const QString& name) const
    {
        return cursor.position()->rules().parseSquare(name.toStdString()).value();
    }

    /// "off" is a point beside the board.
    [[nodiscard]] QPoint at(const QString& name) const
    {
        return name == "off" ? QPoint(-5, -5) : board->boardGeometry()->rectOf(square(name)).center().toPoint();
    }

    void click(const QString& squares, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers keys = {}) const
    {
        for (const QString& name : squares.split(' '))
            QTest::mouseClick(board, button, keys, at(name));
    }

    void drag(const QString& from, const QString& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mousePress(board, button, keys, at(from));
        QTest::mouseMove(board, at(to));
        QTest::mouseRelease(board, button, keys, at(to));
    }

    /// The colour near the upper right corner of a square, where no piece or label is.
    [[nodiscard]] QColor groundOf(const QString& name) const
    {
        return board->grab().toImage().pixelColor(
            (board->boardGeometry()->rectOf(square(name)).topRight() + QPointF(-3, 3)).toPoint());
    }

    [[nodiscard]] QColor middleOf(const QString& name) const { return board->grab().toImage().pixelColor(at(name)); }

    /// The child with this object name, accessible name or text. Its absence fails the test.
    template <typename Child = QWidget>
    [[nodiscard]] Child* find(const QString& name) const
    {
        for (Child* child : window.findChildren<Child*>()) {
            if (child->objectName() == name || child->property("accessibleName") == name ||
                child->property("text") == name)
                return child;
        }
        throw std::runtime_error("there is no " + name.toStdString());
    }

    void press(const QString& name) const
    {
        QApplication::processEvents();
        QWidget* widget = find(name);
        QTest::mouseClick(widget, Qt::LeftButton, {}, {7, widget->height() / 2});
    }

    void trigger(const QString& id) const
    {
        find<QAction>(id)->trigger();
        QApplication::processEvents();
    }

    ui::GameCursor cursor;
    QWidget window;
    ui::BoardPanel* panel = new ui::BoardPanel(cursor);
    ui::BoardView* board = &panel->board();
};

} // namespace kifolio::test
