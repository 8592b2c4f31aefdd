#pragma once

#include "core/formats/file_info.h"
#include "ui/collection/browser.h"

#include <QTabBar>

class QSettings;

namespace kifolio::ui {

/// The open collections and games. All tabs share one browser and one cursor; a tab keeps their state while another is
/// in front. The ids of its actions are tabs.close, .next, .previous and .duplicate.
class Tabs : public QTabBar {
    Q_OBJECT

public:
    Tabs(Browser& browser, db::CacheOptions cache, QWidget* parent = nullptr);

    /// Brings the source's tab to the front, opening it if need be.
    void openSource(const QString& path);
    /// Opens a tab with no collection.
    void openBoard(Game game);

    void save(QSettings& settings);
    void restore(QSettings& settings);

signals:
    /// A tab has come to the front, or the last has gone.
    void frontChanged();

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] QSize minimumTabSizeHint(int index) const override;

private:
    struct Tab {
        std::shared_ptr<Collection> collection;
        BrowseState state;
        std::optional<Game> game; ///< Not yet loaded in a tab from the last run.
        NodeId node = rootNode;
        Symmetry turned;
        FileInfo file;
        std::optional<MarkedRegion> region;
    };

    void makeActions();
    void add(Tab tab, const QString& title);
    [[nodiscard]] std::shared_ptr<Collection> collectionAt(const QString& path, const std::string& encoding = {}) const;
    void duplicate();
    void closeAt(int index);
    void storeFront();
    void bringToFront();

    Browser& browser_;
    db::CacheOptions cache_;
    std::vector<std::shared_ptr<Tab>> tabs_;
    std::shared_ptr<Tab> front_;
};

} // namespace kifolio::ui
