#pragma once

#include "core/rules/rules.h"
#include "ui/collection/job_slot.h"

#include <QTreeWidget>

namespace kifolio::ui {

/// Every game there is: ours by their groups, and under each engine those that only it can define. Engines that may
/// have some are asked in the background, once in a run.
class NewGameList : public QTreeWidget {
    Q_OBJECT

public:
    struct Choice {
        std::string name;
        std::string engine; ///< Empty for one of ours.
    };

    explicit NewGameList(QWidget* parent = nullptr);

    [[nodiscard]] std::optional<Choice> choice() const;
    /// Makes this game the current one, or else chess.
    void choose(const Rules* rules);
    /// Shows only the games that have each word in their name or their engine's, and makes the best of them current.
    void setFilter(const QString& text);

private:
    QTreeWidgetItem* groupNamed(const QString& title);
    void addEngineGames();
    void askNextEngine();
    void applyFilter();
    void chooseBestMatch();

    QStringList filter_;
    int ownGroups_ = 0;
    JobSlot asking_;
};

} // namespace kifolio::ui
