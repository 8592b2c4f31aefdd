#pragma once

#include "db/comments.h"
#include "ui/saving/desk.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace kifolio::ui {

class Browser;

/// Lists where else the board's position has a comment: in the open collections, and in games not yet saved.
/// It follows the board while it is shown, and a click on a row opens that game there.
class CommentsView : public QDialog {
    Q_OBJECT

public:
    CommentsView(Browser& browser, Desk& desk, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// A game with comments, which is a draft while that lives, and otherwise a game of the collection.
    struct Source {
        std::weak_ptr<Draft> draft;
        std::weak_ptr<Collection> collection;
        QString place;
        db::CommentedGame game;
    };
    struct Findings {
        std::vector<Source> sources;
        QStringList remarks;
    };

    void search();
    void showFindings(Findings findings);
    void openRow(int row);

    Browser& browser_;
    Desk& desk_;
    QLabel* summary_;
    QTreeWidget* table_;
    std::optional<Key> searched_;
    std::vector<Source> sources_;
    std::vector<std::pair<std::size_t, NodeId>> rows_;
    QTimer delay_;
    JobSlot searching_;
};

} // namespace kifolio::ui
