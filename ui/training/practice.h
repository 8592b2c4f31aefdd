#pragma once

#include "core/study/problems/attempt.h"
#include "ui/collection/job_slot.h"
#include "ui/document/game_cursor.h"
#include "ui/training/course.h"

#include <QElapsedTimer>
#include <QTimer>

namespace kifolio::ui {

class ProgressKeeper;

/// Leads through a course, and records how each exercise went. Its cursor holds only the moves played so far, so
/// nothing that shows it can give an answer away.
class Practice : public QObject {
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Neutral, Right, Wrong };
    struct Message {
        Tone tone = Tone::Neutral;
        QString headline;
        QString detail;
    };
    struct Options {
        bool turns = false;
        bool recolours = false;
        std::optional<training::Convention> convention; ///< Nothing: detect it.
    };

    Practice(ProgressKeeper& progress, QObject* parent);

    void begin(Course course);
    /// Sets the exercise up anew.
    void setOptions(Options options);

    [[nodiscard]] GameCursor& cursor() { return cursor_; }
    [[nodiscard]] const Course& course() const { return course_; }
    [[nodiscard]] const Options& options() const { return options_; }
    /// Both are null until an exercise has been read, and if it cannot be.
    [[nodiscard]] const Exercise* exercise() const { return exercise_ ? &*exercise_ : nullptr; }
    [[nodiscard]] const training::Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
    /// Whether they are those of the present place.
    [[nodiscard]] bool isPosed() const { return attempt_ && !loading_.isRunning(); }
    /// The place in the course and its length, which grows by the cards that come again after a miss.
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] std::size_t length() const { return course_.size + repeats_.size(); }
    [[nodiscard]] std::size_t index() const { return place_ < course_.size ? place_ : repeats_[place_ - course_.size]; }
    [[nodiscard]] int solved() const { return solved_; }
    [[nodiscard]] int missed() const { return missed_; }

    [[nodiscard]] const Message& message() const { return message_; }
    /// The author's words for the position that is shown.
    [[nodiscard]] QString comment() const;
    /// Set once the exercise has been recorded.
    [[nodiscard]] std::optional<training::Day> nextReview() const { return nextReview_; }
    [[nodiscard]] std::chrono::milliseconds elapsed() const;
    [[nodiscard]] bool takesMoves() const;
    [[nodiscard]] bool showsSolution() const { return showsSolution_; }

    void hint();
    void takeBack();
    void retry();
    void showSolution();
    void next();
    void previous();
    /// Takes the card out of the queue, and goes on.
    void dismiss();

signals:
    void changed();
    /// A new exercise is on the cursor.
    void posed();
    void conventionChosen(std::optional<kifolio::training::Convention> convention);
    void hinted(const kifolio::Move& move);
    void finished();

private:
    void load(std::size_t place);
    void pose();
    void onCursorMoved();
    void judge(const Move& move);
    void conclude();
    void record(training::Grade grade);
    void showAttempt();
    void showLine(const std::vector<NodeId>& path, const std::optional<Move>& outside);
    void after(std::chrono::milliseconds delay, std::function<void()> step);
    void playSolutionOn();
    void tell(Message message);
    [[nodiscard]] QString turnText() const;
    [[nodiscard]] QString taskText() const;
    [[nodiscard]] QString missText() const;
    [[nodiscard]] bool isDrill() const;

    ProgressKeeper& progress_;
    GameCursor cursor_;
    Course course_;
    Options options_;
    std::vector<std::size_t> repeats_;
    std::size_t place_ = 0;
    int solved_ = 0;
    int missed_ = 0;

    std::optional<Exercise> exercise_;
    std::optional<training::Attempt> attempt_;
    NodeId shown_ = rootNode; ///< Where the cursor is to be, unless the user has just moved.
    Message message_;
    QString lesson_; ///< A drill's comment after a miss.
    int hints_ = 0;
    bool isRecorded_ = false;
    bool showsSolution_ = false;
    std::optional<training::Day> nextReview_;
    QElapsedTimer clock_;
    std::optional<std::chrono::milliseconds> timeTaken_;
    QTimer pause_;
    std::function<void()> afterPause_;
    JobSlot loading_;
};

} // namespace kifolio::ui
