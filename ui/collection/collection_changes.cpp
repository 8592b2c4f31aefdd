
#include "ui/collection/collection.h"
#include "ui/collection/display_text.h"

#include <QPointer>

namespace kifolio::ui {

void Collection::whenIdle(std::function<void()> start)
{
    waiting_.push_back(std::move(start));
    startWaiting();
}

void Collection::startWaiting()
{
    for (const QPointer alive(this); alive && !task_.isRunning() && !waiting_.empty();) {
        const std::function<void()> start = std::move(waiting_.front());
        waiting_.pop_front();
        start();
    }
}

void Collection::afterWriting()
{
    if (!isLibrary_)
        watchSource();
    settling_.start();
    emit gamesChanged();
}

void Collection::changeGames(const QString& name, db::GameSet games, db::GameChange change, ChangeDone done)
{
    const WantedChange wanted{name, std::move(games), std::move(change), std::move(done)};
    whenIdle([this, wanted] { startChange(wanted, false); });
}

void Collection::startChange(const WantedChange& wanted, bool allowsUtf8)
{
    db::GameSet games = wanted.games;
    games.remove(unsavedGames_);
    const std::size_t unsaved = wanted.games.size() - games.size();
    const auto work = [games, change = wanted.change, allowsUtf8](const db::Library& library, db::WriteOptions options,
                                                                  const Job& job) {
        options.allowsUtf8 = allowsUtf8;
        return db::changeGames(library, games, change, options, job);
    };
    write(wanted.name, work, [this, wanted, unsaved](const db::ChangeResult& result) {
        if (result) {
            QStringList parts{tr("Changed %1.").arg(gamesText(result->changed.size()))};
            if (result->leftOut > 0)
                parts += tr("Damaged and left out: %1.").arg(countText(result->leftOut));
            if (unsaved > 0)
                parts += tr("Left out for their unsaved changes: %1.").arg(countText(unsaved));
            Notice notice{Notice::Kind::Done, parts.join(' ')};
            if (result->changed.size() > 0) {
                undos_.push_back({wanted.name, result->log});
                redos_.clear();
                notice.offer = {tr("Undo"), [this] { undoChange(); }};
            }
            setNotice(notice);
        } else if (result.error().kind == db::ChangeError::Kind::NeedsUtf8) {
            const auto again = [this, wanted] { whenIdle([this, wanted] { startChange(wanted, true); }); };
            setNotice(Notice{Notice::Kind::Problem,
                             tr("Nothing was changed: %1.").arg(fromUtf8(result.error().message)),
                             {tr("Use UTF-8 Where Needed"), again}});
        } else {
            tellOfFailure(result.error());
        }
        if (wanted.done)
            wanted.done(result);
    });
}

QString Collection::undoName() const
{
    return undos_.empty() ? QString() : undos_.back().name;
}

QString Collection::redoName() const
{
    return redos_.empty() ? QString() : redos_.back().name;
}

void Collection::undoChange()
{
    whenIdle([this] { travel(undos_, redos_); });
}

void Collection::redoChange()
{
    whenIdle([this] { travel(redos_, undos_); });
}

void Collection::travel(std::vector<PastChange>& from, std::vector<PastChange>& to)
{
    if (from.empty())
        return;
    const bool undoes = &from == &undos_;
    const auto work = [log = from.back().log](const db::Library& library, const db::WriteOptions& options,
                                              const Job& job) { return db::undoChange(library, *log, options, job); };
    write(undoes ? tr("Undoing") : tr("Redoing"), work, [this, &from, &to, undoes](const db::ChangeResult& result) {
        if (!result)
            return tellOfFailure(result.error());
        to.push_back({from.back().name, result->log});
        from.pop_back();
        QString text = (undoes ? tr("Restored %1.") : tr("Changed %1 again.")).arg(gamesText(result->changed.size()));
        if (result->leftOut > 0)
            text += ' ' + tr("Left out because they have changed since: %1.").arg(countText(result->leftOut));
        setNotice(Notice{Notice::Kind::Done, text, {undoes ? tr("Redo") : tr("Undo"), [this, undoes] {
                                                        undoes ? redoChange() : undoChange();
                                                    }}});
    });
}

void Collection::tellOfFailure(const db::ChangeError& error)
{
    if (isCancellation(error))
        return setNotice(Notice{Notice::Kind::Done, tr("Cancelled. Nothing was changed.")});
    if (db::corruptionIn({error.message}) != db::Corruption::None)
        return report({error.message});
    setNotice(
        Notice{error.kind == db::ChangeError::Kind::FileChanged ? Notice::Kind::NeedsReload : Notice::Kind::Problem,
               tr("The change could not be made: %1.").arg(fromUtf8(error.message))});
}

} // namespace kifolio::ui
