
#include "db/verify.h"
#include "ui/collection/collection.h"
#include "ui/collection/display_text.h"

#include <QDir>
#include <QStandardPaths>

namespace kifolio::ui {
namespace {

/// Beside the original if that can be done, and otherwise among the user's documents.
QString pathForCopy(const QString& original, const QString& name)
{
    QDir folder = QDir::home();
    for (const QString& place :
         {QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), QFileInfo(original).absolutePath()}) {
        if (QFileInfo(place).isWritable())
            folder.setPath(place);
    }
    QString file = name + ".kifolio";
    for (int number = 2; folder.exists(file); ++number)
        file = QString("%1 %2.kifolio").arg(name, QString::number(number));
    return folder.filePath(file);
}

} // namespace

void Collection::report(const Error& error, Notice::Kind kind)
{
    using enum db::Corruption;
    const db::Corruption corruption = db::corruptionIn(error);
    if (corruption == None)
        return setNotice(Notice{kind, errorText(error)});
    const bool wasCorrupted = std::exchange(worstCorruption_, std::max(worstCorruption_, corruption)) != None;
    if (!isLibrary_) {
        // Only the first time is the file read again unasked, or a fault that comes back would do so for ever.
        if (wasCorrupted)
            setNotice(Notice{Notice::Kind::NeedsReload, tr("The index of %1 is corrupted.").arg(title())});
        return whenIdle([this, wasCorrupted, corrupted = cache_] {
            corrupted->discard();
            if (!wasCorrupted) {
                isRecaching_ = true;
                reload();
            }
        });
    }
    // The tab names the file, and the line has little room.
    const QString cause = errorText({fromUtf8(error.message).remove(path_ + ": ").toStdString()}) + '.';
    if (worstCorruption_ == OfIndexes && library_)
        setNotice(Notice{Notice::Kind::Problem, cause, {tr("Repair"), [this] { checkAndRepair(); }}});
    else
        setNotice(Notice{Notice::Kind::Problem, cause, {tr("Rescue Games"), [this] { rescue(); }}});
}

void Collection::checkAndRepair()
{
    run(tr("Checking"), [](const db::Library& library, const Job& job) -> Result<QString> {
        const auto check = [&] {
            return db::verify(library, job).and_then([&](const db::Verdict& verdict) -> Result<std::uint32_t> {
                if (verdict.problems.empty())
                    return verdict.games;
                return tl::unexpected(Error{verdict.problems.front()});
            });
        };
        if (const auto games = check(); games || db::corruptionIn(games.error()) != db::Corruption::OfIndexes)
            return games.map([](auto count) { return tr("Checked %1 and found no problem.").arg(gamesText(count)); });
        return db::rebuildIndexes(library, job).and_then(check).map([](std::uint32_t) {
            return tr("The indexes were faulty and have been made anew. No game was harmed.");
        });
    });
}

void Collection::rescue()
{
    const QString fresh = pathForCopy(path_, tr("%1 rescued").arg(title()));
    makeCopy(tr("Rescuing"), fresh, [wreck = toPath(path_), fresh](const Job& job) {
        return db::rescue(wreck, toPath(fresh), job).map([&](const db::RescueReport& report) {
            QStringList parts{tr("Rescued %1 into %2.").arg(gamesText(report.games), QFileInfo(fresh).fileName())};
            if (report.lost != 0U)
                parts += report.lost ? tr("Lost: up to %1.").arg(countText(*report.lost)) : tr("Some may be lost.");
            QStringList altered;
            for (const db::GameId id : std::span(report.altered).first(std::min<std::size_t>(report.altered.size(), 5)))
                altered += '#' + countText(db::numberOf(id) + 1);
            if (!altered.isEmpty())
                parts += tr("Altered: %1, such as %2.").arg(countText(report.altered.size()), altered.join(' '));
            return parts.join(' ');
        });
    });
}

void Collection::tellOfVanishing()
{
    const auto keep = [this] {
        const QString fresh = pathForCopy(path_, tr("%1 kept").arg(QFileInfo(path_).completeBaseName()));
        makeCopy(tr("Copying"), fresh, [library = library_, fresh](const Job& job) {
            return db::copyOpenGames(*library, toPath(fresh), job).map([&](std::uint32_t games) {
                return tr("Kept %1 in %2.").arg(gamesText(games), QDir::toNativeSeparators(fresh));
            });
        });
    };
    const QString text =
        QFileInfo::exists(path_) ? tr("%1 has been replaced by another file.") : tr("%1 has been moved or deleted.");
    setNotice(Notice{Notice::Kind::NeedsReload, text.arg(title()), {tr("Keep Its Games"), keep}});
}

void Collection::makeCopy(const QString& activity, const QString& fresh,
                          std::function<Result<QString>(const Job&)> copy)
{
    whenIdle([this, activity, fresh, work = std::move(copy)] {
        begin(activity);
        task_.start(work, [this, fresh](const Result<QString>& outcome) {
            if (outcome)
                setNotice(
                    Notice{Notice::Kind::Done, *outcome, {tr("Open"), [this, fresh] { emit openRequested(fresh); }}});
            else
                setNotice(Notice{Notice::Kind::NeedsReload, errorText(outcome.error())});
        });
    });
}

} // namespace kifolio::ui
