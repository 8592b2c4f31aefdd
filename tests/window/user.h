#pragma once

#include "tests/support/club_games.h"
#include "tests/support/scratch.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/search/search_chip.h"
#include "ui/shell/main_window.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QTableView>
#include <QTest>

#include <stdexcept>

namespace kifolio::test {

/// The real window, and the things that a person does to it and sees in it.
class User {
public:
    User() { start(); }
    ~User()
    {
        window_.reset();
        ui::JobSlot::waitForAll();
    }
    User(const User&) = delete;
    User& operator=(const User&) = delete;

    [[nodiscard]] const Scratch& files() const { return scratch_; }
    [[nodiscard]] ui::MainWindow& window() const { return *window_; }

    /// Unsaved changes are discarded.
    void restart()
    {
        if (!window_->close())
            click(see("discard"));
        window_.reset();
        ui::JobSlot::waitForAll();
        start();
    }

    void drop(const std::filesystem::path& file) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(ui::fromPath(file))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window_.get(), &enter);
        QApplication::sendEvent(window_.get(), &drop);
    }

    /// The shown widget of this type and name. Its absence fails the test.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* see(const QString& name = {}) const
    {
        Widget* found = nullptr;
        const auto isShown = [&] {
            for (Widget* widget : top()->template findChildren<Widget*>(name))
                found = !found && widget->isVisible() ? widget : found;
            return found != nullptr;
        };
        if (!QTest::qWaitFor(isShown))
            throw std::runtime_error("nothing is shown with the name " + name.toStdString());
        return found;
    }

    [[nodiscard]] QString text(const QString& label) const { return top()->findChild<QLabel*>(label)->text(); }

    [[nodiscard]] QStringList chips() const
    {
        QStringList labels;
        for (const ui::SearchChip* chip : window_->findChildren<ui::SearchChip*>()) {
            if (!chip->isHidden())
                labels += chip->accessibleName();
        }
        return labels;
    }

    /// A column's cells, joined by spaces.
    [[nodiscard]] static QString column(const QAbstractItemView* view, int column = 0)
    {
        QStringList cells;
        for (int row = 0; view->model() && row < view->model()->rowCount(); ++row)
            cells += view->model()->index(row, column).data().toString();
        return cells.join(' ');
    }

    [[nodiscard]] QString listed() const { return column(window_->findChild<QTableView*>()); }

    static void click(QWidget* widget) { QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2}); }

    static void click(QAbstractItemView* view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    void clickSquares(std::initializer_list<Square> squares) const
    {
        auto* board = see<ui::BoardView>();
        for (const Square square : squares)
            QTest::mouseClick(board, Qt::LeftButton, {}, board->boardGeometry()->rectOf(square).center().toPoint());
    }

    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    void press(const char* keys) const
    {
        activate();
        QTest::keySequence(QApplication::focusWidget(), QKeySequence(keys));
        QApplication::processEvents();
    }

    void retype(const QString& field, const QString& text) const
    {
        auto* edit = see<QLineEdit>(field);
        edit->clear();
        QTest::keyClicks(edit, text);
    }

    /// Runs a command from the palette.
    void command(const QString& words) const
    {
        press("Ctrl+K");
        auto* edit = window_->findChild<QDialog*>("commandPalette")->findChild<QLineEdit*>();
        QTest::keyClicks(edit, words);
        QTest::keyClick(edit, Qt::Key_Return);
        QApplication::processEvents();
    }

    void search(const QString& query) const
    {
        press("Ctrl+F");
        type(query);
        press("Return");
    }

    /// Waits until the collection is ready for another task.
    [[nodiscard]] bool waitUntilIdle() const
    {
        return QTest::qWaitFor([&] { return window_->findChild<QAction*>("library.problems")->isEnabled(); });
    }

private:
    void start()
    {
        window_ = std::make_unique<ui::MainWindow>(settings_, db::CacheOptions{scratch_ / "cache"});
        window_->resize(1366, 768);
        window_->show();
        activate();
    }

    /// The dialog in front, or else the window.
    [[nodiscard]] QWidget* top() const
    {
        return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_.get();
    }

    void activate() const
    {
        top()->activateWindow();
        // A dialog counts as active while its parent is, and keys would still go to that.
        const auto hasKeys = [] {
            const QWidget* modal = QApplication::activeModalWidget();
            return !modal || QApplication::activeWindow() == modal;
        };
        if (!QTest::qWaitForWindowActive(top()) || !QTest::qWaitFor(hasKeys))
            throw std::runtime_error("the window did not become active");
    }

    Scratch scratch_;
    QSettings settings_{ui::fromPath(scratch_ / "settings.ini"), QSettings::IniFormat};
    std::unique_ptr<ui::MainWindow> window_;
};

} // namespace kifolio::test
