#pragma once

#include "core/formats/reading.h"
#include "ui/collection/browser.h"
#include "ui/saving/desk.h"

#include <QTabBar>

class QSettings;

namespace kifolio::ui {

class BoardView;
class Saver;

/// The open collections and games. All tabs share one browser and one cursor; a tab keeps their state while another is
/// in front. The ids of its actions are tabs.close, .next, .previous and .duplicate.
class Tabs : public QTabBar, public Desk {
    Q_OBJECT

public:
    Tabs(Browser& browser, db::CacheOptions cache, QWidget* parent = nullptr);

    /// Brings the source's tab to the front, opening it if need be.
    void openSource(const QString& path);
    /// Opens a tab with no collection, for a game that comes of the one in front. The board keeps its side.
    void openBoard(Game game);
    /// Shows a game of no collection: beside the list, whose games it then explores, or without one in a new tab.
    void showLooseGame(Game game);
    /// Brings the document's tab to the front, opening one if need be.
    void showDocument(const std::shared_ptr<GameDocument>& document);
    [[nodiscard]] bool holds(const GameDocument& document) const;

    [[nodiscard]] std::vector<std::shared_ptr<Collection>> collections() const override;
    std::shared_ptr<Collection> openBehind(const QString& path, const Reading& reading) override;
    void showDraft(const DraftPtr& draft, std::optional<NodeId> node) override;
    void showGame(const Collection& collection, db::GameId id, NodeId node) override;

    /// Each tab keeps its own side of it.
    void setBoard(BoardView& board) { board_ = &board; }
    /// It is asked about unsaved games before their tab closes.
    void setSaver(Saver& saver) { saver_ = &saver; }
    /// Whether nothing is unsaved. If something is, this asks, and closes the window once that is settled.
    [[nodiscard]] bool mayCloseWindow();

    void save(QSettings& settings);
    void restore(QSettings& settings);

signals:
    /// A tab has come to the front, or the last has gone.
    void frontChanged();
    /// Saving or recovery has opened a file or a library.
    void openedBehind(const kifolio::ui::Collection& collection);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;

private:
    struct Tab {
        std::shared_ptr<Collection> collection;
        QString title;        ///< Of a tab for one game, until that is loaded.
        bool isWhole = false; ///< It stands for its collection, and not for one game.
        BrowseState state;
        std::shared_ptr<GameDocument> document; ///< Null until the state's game has been read.
        NodeId node = rootNode;
        Symmetry turned;
        bool isFlipped = false;
        std::optional<MarkedRegion> region;
        bool isRefuge = false; ///< It was made for an unsaved game that left the board, and has not been visited.
    };
    using TabPtr = std::shared_ptr<Tab>;

    void makeActions();
    TabPtr add(Tab tab);
    [[nodiscard]] std::shared_ptr<Collection> collectionAt(const QString& path, const Reading& reading = {}) const;
    /// Adds one if the collection has none.
    TabPtr tabOf(const std::shared_ptr<Collection>& collection);
    [[nodiscard]] int indexOfTab(const TabPtr& tab) const;
    [[nodiscard]] std::shared_ptr<GameDocument> documentOf(const TabPtr& tab) const;
    [[nodiscard]] std::ptrdiff_t countHolders(const Draft& draft) const;
    void duplicate();
    void closeAt(int index);
    void remove(const TabPtr& tab);
    void shelterDrafts();
    void showTitles();
    void storeFront();
    void bringToFront();

    Browser& browser_;
    db::CacheOptions cache_;
    BoardView* board_ = nullptr;
    Saver* saver_ = nullptr;
    std::vector<TabPtr> tabs_;
    TabPtr front_;
};

} // namespace kifolio::ui
