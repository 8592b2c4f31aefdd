#pragma once

#include "ui/collection/browser.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QSettings;

namespace kifolio::ui {

class CollectionStatus;
class GameTable;
class SearchBox;

/// The search box over the game list. The ids of its actions are games.search, .previous, .next, .save and .copy.
class GamesPanel : public QWidget {
    Q_OBJECT

public:
    GamesPanel(Browser& browser, QSettings& settings, QWidget* parent = nullptr);

    [[nodiscard]] GameTable& table() const { return *table_; }
    /// Adds a button after the search box.
    void addSearchTool(QAction* action);
    /// Moves the line that tells of the collection to the place that `add` gives it, or without that back under the
    /// list.
    void placeStatus(const std::function<void(QWidget*)>& add);

signals:
    void problemsRequested();
    /// The search is wanted, so the panel must be shown.
    void searchRequested();
    /// Games were saved into this library.
    void libraryWritten(const QString& path);

private:
    /// The names and description that the open game's file gives itself.
    [[nodiscard]] QWidget* makeFileLine();
    void makeActions();
    void showCount();
    void copySelection();

    Browser& browser_;
    SearchBox* search_;
    GameTable* table_;
    CollectionStatus* status_;
    QHBoxLayout* tools_;
    QLabel* count_;
    QPushButton* damaged_;
    QPushButton* saveButton_;
    QAction* save_ = nullptr;
    QTimer slowSearch_;
    JobSlot copying_;
};

} // namespace kifolio::ui
