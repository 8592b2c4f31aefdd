#pragma once

#include "core/openings/recipe.h"
#include "ui/collection/job_slot.h"

#include <QDateTime>

namespace kifolio::ui {

/// The book that is open in the editor, with its recipe and its history. Whatever takes time runs off the GUI thread,
/// and the book cannot be changed meanwhile.
class BookSession : public QObject {
    Q_OBJECT

public:
    struct Notice {
        QString text;
        bool isProblem = false;
    };

    /// What saving has to know of the book's file.
    struct Origin {
        QString path;
        QDateTime written;
        QString objection; ///< To replacing it.
    };

    explicit BookSession(QObject* parent = nullptr);

    /// These four drop unsaved changes. The book that is open stays if another cannot be read.
    void open(const QString& path, std::function<void()> onOpened = {});
    /// Takes a book that has just been saved under this path.
    void adopt(const QString& path, openings::Book book, std::optional<openings::Recipe> recipe);
    void create(const Rules& rules);
    void close();

    /// Opens a copy of a book that had unsaved changes, as that book.
    void restore(const QString& copy, const Origin& origin, std::function<void()> onRestored);

    /// Null if none is open.
    [[nodiscard]] const openings::Book* book() const { return state_ ? &state_->book : nullptr; }
    /// Null for a book that was not built from games.
    [[nodiscard]] const openings::Recipe* recipe() const
    {
        return state_ && state_->recipe ? &*state_->recipe : nullptr;
    }
    /// Empty for a book that has never been saved.
    [[nodiscard]] const QString& path() const { return origin_.path; }
    [[nodiscard]] const Origin& origin() const { return origin_; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const { return state_ && state_->revision != saved_; }
    [[nodiscard]] bool isReady() const { return state_ && !work_.isRunning(); }
    /// Why saving must not replace the book's file; empty if it may.
    [[nodiscard]] QString objectionToReplacing() const;

    /// Adds or reweights the way's last move, or without a weight deletes it and tells what that cuts off.
    void editMove(const openings::MoveEdit& edit);
    /// Deletes an entry that is no legal move, which a MoveEdit cannot name.
    void deleteEntry(const openings::Place& place, openings::MoveCode code);
    void editWhole(const QString& name, const openings::BookEdit& edit);
    /// Empty if there is nothing to undo, or to redo.
    [[nodiscard]] QString undoName() const { return undos_.empty() ? QString() : undos_.back().name; }
    [[nodiscard]] QString redoName() const { return redos_.empty() ? QString() : redos_.back().name; }
    void undo() { travel(undos_, redos_); }
    void redo() { travel(redos_, undos_); }

    /// The book goes on under this path.
    void save(const QString& path, IfExists ifExists, std::function<void()> onSaved = {});
    void exportTo(const QString& path, IfExists ifExists, std::function<void()> onSaved);

    [[nodiscard]] bool isBusy() const { return work_.isRunning(); }
    void cancel() { work_.requestStop(); }
    [[nodiscard]] const Notice& notice() const { return notice_; }
    void setNotice(Notice notice);

signals:
    /// The book is another, or has other moves.
    void bookChanged();
    /// Anything else is different, and also after bookChanged.
    void statusChanged();
    /// A book was read from this file, or written to it.
    void fileUsed(const QString& path);

private:
    struct State {
        openings::Book book;
        std::optional<openings::Recipe> recipe;
        std::uint64_t revision = 0;
    };
    struct HistoryStep {
        QString name;
        State state;
    };

    template <typename Work, typename Done>
    void run(const QString& activity, Work work, Done done);
    void read(const QString& path, std::function<void(State, const QString& objection, bool isFault)> then);
    void begin(const QString& path, std::optional<State> state);
    void settleAt(const QString& path);
    void record(const QString& name, openings::Book book, const std::optional<openings::BookEdit>& edit);
    void travel(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to);
    void tellWhatIsCutOff(const openings::Way& way, const QString& label);

    std::optional<State> state_;
    std::vector<HistoryStep> undos_;
    std::vector<HistoryStep> redos_;
    std::uint64_t revisions_ = 0;
    std::uint64_t saved_ = 0;
    Origin origin_;
    Notice notice_;
    JobSlot work_;
    JobSlot counting_;
};

/// "1,204 moves in 877 positions".
[[nodiscard]] QString bookSizeText(openings::BookSize size);

} // namespace kifolio::ui
