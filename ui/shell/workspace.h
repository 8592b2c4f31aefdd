#pragma once

#include <QMainWindow>

class QDockWidget;

namespace kifolio::ui {

/// Arranges the panels around the board. The ids of its actions are view.sidebar, .notation, .explorer and .games,
/// which show and hide them, view.browse and .annotate, which are layouts, and view.movePanels.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    struct Panels {
        QWidget* board;
        QWidget* sidebar;
        QWidget* notation;
        QWidget* explorer;
        QWidget* games;
    };

    explicit Workspace(const Panels& panels, QWidget* parent = nullptr);

    /// Adopts a panel that shares the explorer's place, as a tab. The action view.ID shows and hides it.
    void addTab(QWidget* panel, const QString& title, const QString& id);
    /// The same for a panel that no layout shows until giveRoom is called for it.
    void addSpareTab(QWidget* panel, const QString& title, const QString& id);
    /// Reveals the panel. If it was closed, it gets most of the room beside the board.
    void giveRoom(QWidget* panel);
    /// Shows a panel and brings its tab to the front.
    void reveal(QWidget* panel);
    void showGames();
    /// While this holds, a shown list makes way for a larger board. The panels then return to their places.
    void favourBoard(bool isFavoured);
    /// Goes to Browse if the list is closed.
    void bringListBack();
    /// Empty until the panels have been arranged.
    [[nodiscard]] QByteArray savedLayout() const;
    void restoreLayout(const QByteArray& saved);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Layout : std::uint8_t { Browse, Annotate };

    QDockWidget* makeDock(QWidget* panel, const QString& title, QAction* toggle);
    [[nodiscard]] QList<QDockWidget*> docks() const;
    void arrange(Layout layout);
    void makeWay();
    void takeRoomBack();
    [[nodiscard]] QDockWidget* frontTab() const;
    void setPanelsMovable(bool isMovable);

    QDockWidget* sidebar_;
    QDockWidget* notation_;
    QDockWidget* explorer_;
    QDockWidget* games_;
    QList<QDockWidget*> tabs_;
    QList<QDockWidget*> spareTabs_;
    QByteArray toRestore_;
    QByteArray withList_; ///< The layout to return to while the list has made way, and else empty.
    bool isBoardFavoured_ = false;
    bool isArranged_ = false;
};

} // namespace kifolio::ui
