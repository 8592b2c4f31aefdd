#include "ui/analysis/analyzer.h"

#include "db/export.h"
#include "ui/document/game_cursor.h"

#include <mutex>

namespace kifolio::ui {

/// What the working thread has found, until the GUI thread takes it.
class Analyzer::Harvest {
public:
    using Findings = std::map<db::GameId, std::vector<Finding>>;

    Harvest(AnalysisOptions options, std::size_t games) : options_(options), status_{games} {}

    [[nodiscard]] Result<> analyze(db::GameId id, const Game& game, Engine& engine, const Job& job)
    {
        const auto keep = [&](Finding finding) {
            const std::scoped_lock lock(mutex_);
            status_.positions = finding.line->steps.size();
            status_.positionsDone = finding.index + 1;
            ++status_.findings;
            findings_[id].push_back(std::move(finding));
        };
        return analyzeGame(game, engine, options_, keep, job.stop).map([this] { countGame(false); });
    }

    void countGame(bool isSkipped)
    {
        const std::scoped_lock lock(mutex_);
        ++status_.gamesDone;
        status_.gamesSkipped += isSkipped ? 1 : 0;
        status_.positionsDone = 0;
    }

    [[nodiscard]] Findings take()
    {
        const std::scoped_lock lock(mutex_);
        return std::exchange(findings_, {});
    }

    [[nodiscard]] Status status() const
    {
        const std::scoped_lock lock(mutex_);
        return status_;
    }

private:
    AnalysisOptions options_;
    mutable std::mutex mutex_;
    Findings findings_;
    Status status_;
};

Analyzer::Analyzer(const GameCursor& cursor, QObject* parent) : QObject(parent), cursor_(cursor)
{
    using namespace std::chrono_literals;
    showing_.setInterval(250ms);
    saving_.setInterval(1min);
    connect(&showing_, &QTimer::timeout, this, [this] {
        if (document_)
            writeToDocument();
        else if (!collection_)
            stop();
        emit progressed();
    });
    connect(&saving_, &QTimer::timeout, this, &Analyzer::writeToCollection);
}

void Analyzer::analyze(AnalysisOrder order)
{
    document_ = cursor_.document();
    start(std::move(order), 1, [game = document_->game()](Harvest& harvest, Engine& engine, const Job& job) {
        return harvest.analyze({}, game, engine, job);
    });
}

void Analyzer::analyze(Collection& collection, std::vector<db::GameId> games, AnalysisOrder order)
{
    collection_ = &collection;
    const std::size_t count = games.size();
    const auto work = [library = collection.library(), ids = std::move(games), unsaved = collection.unsavedGames()](
                          Harvest& harvest, Engine& engine, const Job& job) -> Result<> {
        for (const db::GameId id : ids) {
            const auto game = db::readGame(*library, id).and_then([](const auto& found) { return unpack(found.game); });
            if (!game || job.isStopped())
                return game ? cancelled() : passOn(game);
            if (!canAnalyze(*game, engine.spec()) || unsaved.contains(id))
                harvest.countGame(true);
            else if (Result<> done = harvest.analyze(id, *game, engine, job); !done)
                return done;
        }
        return {};
    };
    start(std::move(order), count, work);
    saving_.start();
}

Analyzer::Status Analyzer::status() const
{
    return harvest_ ? harvest_->status() : Status{};
}

void Analyzer::start(AnalysisOrder order, std::size_t games,
                     std::function<Result<>(Harvest&, Engine&, const Job&)> work)
{
    ++runs_;

    harvest_ = std::make_shared<Harvest>(order.options, games);
    work_.start(
        [harvest = harvest_, wanted = std::move(order), run = std::move(work)](const Job& job) {
            Engine engine(wanted.engine, wanted.settings);
            return run(*harvest, engine, job);
        },
        [this](const Result<>& outcome) {
            showing_.stop();
            saving_.stop();
            document_ ? writeToDocument() : writeToCollection();
            document_.reset();
            collection_.clear();
            outcome_ = outcome;
            emit finished();
        });
    showing_.start();
    emit progressed();
}

void Analyzer::writeToDocument()
{
    for (const auto& entry : harvest_->take()) {
        const std::vector<Finding>& findings = entry.second;
        const NodeId node = document_ == cursor_.document() ? cursor_.node() : rootNode;
        document_->edit({tr("Analyze Game"), node, QString("analysis %1").arg(runs_)},
                        [&](GameEditor& editor) -> std::optional<NodeId> {
                            for (const Finding& finding : findings)
                                applyFinding(editor, finding);
                            return std::nullopt;
                        });
    }
}

void Analyzer::writeToCollection()
{
    const auto findings = std::make_shared<const Harvest::Findings>(harvest_->take());
    if (!collection_ || findings->empty())
        return;
    db::GameSet games;
    for (const auto& [id, found] : *findings)
        games.insert(id);
    const auto change = [findings](db::GameId id, GameEditor& editor) {
        for (const Finding& finding : findings->at(id))
            applyFinding(editor, finding);
        return Result<>{};
    };
    // The collection tells the user of a failure. Analysing on would only make more notes that cannot be kept.
    collection_->changeGames(tr("Analyze Games"), std::move(games), change,
                             [analyzer = QPointer(this), run = runs_](const db::ChangeResult& result) {
                                 if (!result && analyzer && analyzer->runs_ == run)
                                     analyzer->stop();
                             });
}

} // namespace kifolio::ui
