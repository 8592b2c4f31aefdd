#pragma once

#include "ui/collection/browser.h"

#include <QTableView>

class QMenu;
class QSettings;

namespace kifolio::ui {

class GameListModel;

/// The browser's listing. Choosing a row opens its game, and a click on a heading sorts.
class GameTable : public QTableView {
    Q_OBJECT

public:
    GameTable(Browser& browser, QSettings& settings, QWidget* parent = nullptr);

    /// A checkable action for each column.
    [[nodiscard]] QMenu* columnMenu() const { return columnMenu_; }
    /// In the list's order.
    [[nodiscard]] std::vector<db::GameId> selectedGames() const;
    [[nodiscard]] bool hasSelection() const;
    /// Opens the game this many rows from the open one, or else the first.
    void step(int rows);

signals:
    /// A letter or digit was pressed, which the list has no use for.
    void typed(QKeyEvent* event);
    /// Enter was pressed on the game that is on the board already.
    void commentRequested(bool isBeforeMove);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void setUpHeader();
    void makeColumnMenu(QSettings& settings);
    void showColumns();
    void fitColumns();
    void showListing(bool isRefresh);
    void reselect(std::span<const db::GameId> games);
    void choose(int row);
    void showState();
    void sortBy(int column);
    [[nodiscard]] QString emptyText() const;

    Browser& browser_;
    GameListModel* games_;
    QMenu* columnMenu_;
    std::weak_ptr<db::Library> listed_;
    /// Of the stores whose tabs are behind.
    std::map<std::weak_ptr<db::Library>, std::vector<db::GameId>, std::owner_less<>> selections_;
    bool isFollowingBrowser_ = false;
};

} // namespace kifolio::ui
