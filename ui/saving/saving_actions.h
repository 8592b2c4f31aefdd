#pragma once

#include "ui/saving/desk.h"

class QAction;

namespace kifolio::ui {

class Browser;
class Journal;
class Saver;

/// All that the window has for saving. The ids of its actions are save.game, .as, .all, .discard and .newGame;
/// listed.tag, .strip, .undo and .redo; and search.comments.
class SavingActions : public QObject {
    Q_OBJECT

public:
    /// Offers back what crashed windows have left in the journal's folder.
    SavingActions(Browser& browser, Desk& desk, const QString& journalFolder, QWidget& window);

    [[nodiscard]] Saver& saver() const { return *saver_; }
    [[nodiscard]] QWidget* makeSaveBar() const;

    /// Save Game first calls this, which says whether it had something else in view to save. The game is then saved
    /// only if that needs no question.
    void setOtherSave(std::function<bool()> save) { otherSave_ = std::move(save); }

signals:
    /// One of the actions is about to run. A game may still be brought up to date.
    void aboutToSave();

private:
    void makeGameActions();
    void makeCollectionActions();
    /// The action is enabled while `isPossible` holds.
    void add(QAction* action, const std::function<void()>& run, const std::function<bool()>& isPossible);

    Browser& browser_;
    Desk& desk_;
    QWidget& window_;
    Journal* journal_;
    Saver* saver_;
    std::function<bool()> otherSave_;
};

} // namespace kifolio::ui
