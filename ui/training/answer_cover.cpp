#include "ui/training/answer_cover.h"

#include "core/study/problems/problem.h"
#include "ui/board/board_view.h"
#include "ui/collection/browser.h"
#include "ui/collection/drafts.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"
#include "ui/training/action_button.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>

namespace kifolio::ui {

AnswerCover::AnswerCover(Browser& browser, QAction& practise, QWidget& moves, BoardView& board)
    : QWidget(&moves), browser_(browser), practise_(practise),
      showOne_(makeAction(this, "train.showAnswer", tr("Show This &Answer"))),
      showAll_(makeAction(this, "train.showAnswers", tr("Show All Ans&wers")))
{
    setObjectName("answerCover");
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setAttribute(Qt::WA_NoMousePropagation);
    addActions({showOne_, showAll_});
    showAll_->setCheckable(true);
    auto* heading = new QLabel(tr("The answer is hidden"));
    setTextRole(heading, TextRole::Heading);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch();
    column->addWidget(heading, 0, Qt::AlignHCenter);
    column->addWidget(makeActionButton(practise, tr("Solve it")));
    column->addWidget(makeActionButton(*showOne_, tr("Show this answer")));
    column->addWidget(makeActionButton(*showAll_, tr("Show all answers")));
    column->addStretch();
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addLayout(column);
    row->addStretch();
    moves.installEventFilter(this);
    board.addTool(*this);

    connect(showOne_, &QAction::triggered, this, [this] {
        const DraftPtr draft = browser_.drafts().shown();
        showAnswer(draft->collection->path(), draft->bookmark->id);
    });
    connect(showAll_, &QAction::triggered, this, [this](bool isOn) {
        collections_[browser_.drafts().shown()->collection->path()].showsAll = isOn;
        follow();
    });
    GameCursor& cursor = browser.cursor();
    connect(&cursor, &GameCursor::gameEdited, this, [this] {
        if (covered_ && covered_->isModified())
            showOne_->trigger();
    });
    connect(&cursor, &GameCursor::gameChanged, this, &AnswerCover::follow);
    // Queued, so that every view has heard of one position before the next. That is still before anything is painted.
    connect(&cursor, &GameCursor::positionChanged, this, &AnswerCover::showQuestion, Qt::QueuedConnection);
    follow();
}

void AnswerCover::hideAnswersOf(const QString& path)
{
    collections_[path].isPractised = true;
    follow();
}

void AnswerCover::showAnswer(const QString& path, db::GameId id)
{
    if (collections_[path].shown.insert(id).second)
        follow();
}

void AnswerCover::follow()
{
    const DraftPtr draft = browser_.drafts().shown();
    const bool isStored = draft && draft->collection && draft->bookmark;
    const Secrecy secrecy = isStored ? collections_[draft->collection->path()] : Secrecy{};
    const bool isProblem = isStored && (secrecy.isPractised || draft->file.type == FileType::Problems);
    // Whoever has edited a problem knows its answer.
    const bool isSecret = isProblem && !secrecy.showsAll && !secrecy.shown.contains(draft->bookmark->id) &&
                          draft->document->undoName().isEmpty();
    showOne_->setEnabled(isSecret);
    showAll_->setEnabled(isProblem);
    showAll_->setChecked(secrecy.showsAll);
    cover(isSecret ? draft->document : nullptr);
}

void AnswerCover::cover(const std::shared_ptr<GameDocument>& document)
{
    covered_ = document;
    if (document) {
        const auto problem = training::Problem::from(document->game(), training::detectConvention(document->game()));
        question_ = problem ? problem->sourceNode(problem->start()) : rootNode;
        QMetaObject::invokeMethod(this, &AnswerCover::showQuestion, Qt::QueuedConnection);
    }
    const QString reason = tr("Off until this problem is solved, or its answer is shown.");
    if (GameDocument& shown = *browser_.cursor().document(); document || shown.unaidedReason() == reason)
        shown.setUnaided(document ? reason : QString());
    setGeometry(parentWidget()->rect());
    setVisible(document != nullptr);
    raise();
}

void AnswerCover::showQuestion()
{
    GameCursor& cursor = browser_.cursor();
    if (covered_ == cursor.document() && cursor.node() != question_)
        cursor.goTo(question_);
}

bool AnswerCover::press(const BoardPointer& pointer)
{
    if (!covered_ || pointer.event.button() != Qt::LeftButton)
        return false;
    QMetaObject::invokeMethod(&practise_, &QAction::trigger, Qt::QueuedConnection);
    return true;
}

bool AnswerCover::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace kifolio::ui
