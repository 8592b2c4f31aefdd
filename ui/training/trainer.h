#pragma once

#include "core/play/sitting.h"
#include "ui/training/practice.h"
#include "ui/training/progress_keeper.h"

#include <QWidget>

class QLabel;
class QMenu;
class QStackedWidget;

namespace kifolio::ui {

class AnswerCover;
class BoardView;
class PracticeView;
class TreeView;

/// The Train layout. It takes the place of all the panels, with a board of its own. The ids of its actions are
/// view.train and those in its menu, train.menu.
class Trainer : public QWidget {
    Q_OBJECT

public:
    Trainer(Browser& browser, QSettings& settings, QWidget* parent = nullptr);
    ~Trainer() override;

    /// Call it once, with the other layouts' panel of moves and their board, in which no answer is to be given away.
    void guard(QWidget& moves, BoardView& board);

    /// Whether it should be shown in place of the panels.
    [[nodiscard]] bool isUp() const { return isUp_; }
    void leave() { setUp(false); }
    /// Reviews what is due, or else shows the progress.
    void showQueue() { progress_.summary().dueNow > 0 ? review() : showProgress(); }

signals:
    void upChanged();
    void dueChanged(int cards);
    /// The game should get a tab of its own, at this node.
    void boardRequested(const kifolio::Game& game, kifolio::NodeId node);
    /// Likewise, but it is new work that no file has yet.
    void problemMade(const kifolio::Game& game, kifolio::NodeId node);
    void playRequested(const kifolio::Game& game, const kifolio::PlayTerms& terms);

protected:
    bool event(QEvent* event) override;

private:
    /// Reads the trees and makes their drills, off the GUI thread.
    using DrillMaker = std::function<Result<std::vector<SidedDrill>>(const Job&)>;
    using CardFinder =
        std::function<Result<std::vector<training::Card>>(const ProblemSet&, const std::string&, const Job&)>;

    enum class Start : std::uint8_t { OnBoard, LastPosed };
    /// What was under way when the window closed.
    struct Resumption {
        QString action; ///< The id of the one that began it.
        QString path;   ///< Of the collection in front.
        std::size_t place = 0;
    };

    void makeMenu();
    void enableActions();
    void enableOtherMenus();
    [[nodiscard]] bool keepsFromWindow(const QKeyEvent& key) const;
    [[nodiscard]] QAction* action(const QString& id) const;

    [[nodiscard]] QString frontPath() const;
    [[nodiscard]] std::shared_ptr<const ProblemSet> problemSet(ProblemSet::Scope scope) const;
    [[nodiscard]] bool isPractising() const;
    void showConvention();
    void notePractice();
    void followListing();
    void offerPractice();
    void rememberCourse();
    void resume();

    void setUp(bool isUp);
    void showProgress(const QString& notice = {});
    void tell(const QString& notice, bool isProblem = false);
    void begin(Course course, const QString& ifEmpty = {});
    void finish();
    void practise(ProblemSet::Scope scope, Start start);
    void review();
    void drill(DrillMaker make, const QString& title);
    [[nodiscard]] DrillMaker treeDrill(std::optional<Side> side) const;
    [[nodiscard]] DrillMaker repertoireDrills() const;
    void guess(std::size_t first = 0);
    void addOwnCards(const QString& title, const CardFinder& find, db::ProgressFile::Known known,
                     const QString& ifNone);
    void findSlips();
    void navigate();
    void playOn();
    void check();
    void printSheets();

    Browser& browser_;
    QSettings& settings_;
    ProgressKeeper progress_;
    Practice* practice_;
    PracticeView* practiceView_;
    QWidget* progressView_ = nullptr;
    QStackedWidget* pages_;
    QLabel* notice_;
    QMenu* menu_;
    AnswerCover* cover_ = nullptr;
    TreeView* tree_ = nullptr;
    QString courseAction_; ///< The id of the action that began the course.
    std::optional<Resumption> toResume_;
    std::weak_ptr<const db::Catalog> refreshedFor_;
    std::vector<SidedDrill> drilled_; ///< The last drill's.
    bool isUp_ = false;
    JobSlot preparing_;
    JobSlot peeking_;
};

} // namespace kifolio::ui
