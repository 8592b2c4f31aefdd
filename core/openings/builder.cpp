#include "core/openings/builder.h"

#include "core/openings/operations.h"

#include <algorithm>

namespace kifolio::openings {
namespace {

/// Ratings and dates give weights of no natural unit. This leaves room to raise one by hand.
constexpr double topOfRelativeWeights = 10'000;

double valueOf(const Tally& tally, Weighting weighting)
{
    if (!tally.isOwn)
        return 0;
    if (weighting == Weighting::Results)
        return tally.halfPoints;
    return weighting == Weighting::Frequency ? static_cast<double>(tally.visits) : tally.mass;
}

/// Overwrites `entries` with those of one position.
void weigh(std::span<const Tally> tallies, const BuildOptions& options, Entries& entries)
{
    double visits = 0;
    for (const Tally& tally : tallies)
        visits += tally.visits;
    const auto isKept = [&](const Tally& tally) {
        return tally.visits >= options.leastGames &&
               (!tally.isOwn ||
                (valueOf(tally, options.weighting) > 0 && 100.0 * tally.visits >= options.leastShare * visits &&
                 50.0 * tally.halfPoints >= options.leastScore * tally.visits));
    };
    double greatest = 0;
    for (const Tally& tally : tallies)
        greatest = std::max(greatest, isKept(tally) ? valueOf(tally, options.weighting) : 0);
    const bool isRelative = options.weighting == Weighting::Rating || options.weighting == Weighting::Recency;
    const double top = isRelative ? topOfRelativeWeights : std::min<double>(greatest, mostWeight);
    entries.clear();
    for (const Tally& tally : tallies) {
        if (isKept(tally))
            entries.push_back({tally.code, scaledWeight(valueOf(tally, options.weighting), greatest, top)});
    }
    std::ranges::sort(entries, [](const BookEntry& one, const BookEntry& other) {
        return one.weight != other.weight ? one.weight > other.weight : one.code < other.code;
    });
}

} // namespace

BookBuilder::BookBuilder(const Rules& rules, const BuildOptions& options, std::size_t movesARun)
    : rules_(rules), options_(options), movesARun_(movesARun), work_([this](const Run& run) {
          games_ += run.games;
          passedOver_ += run.passedOver;
          if (outcome_)
              outcome_ = runs_.add(run.tallies);
      })
{
}

void BookBuilder::add(BookGame game)
{
    // A move of the notes takes several bytes. Games without moves take memory too.
    waitingMoves_ += 1 + std::min(game.facts.plies, options_.plies.value_or(UINT32_MAX)) + game.notes.size() / 4;
    waiting_.push_back(std::move(game));
    // Other games' moves cost far more, so their runs are shorter, to share the work and to stop promptly.
    if (waitingMoves_ * (usesPolyglot(rules_) ? 1 : 8) >= movesARun_)
        startRun();
}

void BookBuilder::startRun()
{
    work_.add([&rules = rules_, options = options_, games = std::exchange(waiting_, {}),
               moves = std::exchange(waitingMoves_, 0)] {
        Run run;
        run.tallies.reserve(moves);
        for (const BookGame& game : games)
            ++(appendOccurrences(rules, game, options, run.tallies) ? run.games : run.passedOver);
        run.tallies = sortedRun(run.tallies);
        return run;
    });
}

Result<BuiltBook> BookBuilder::finish(const Job& job)
{
    startRun();
    work_.finish();
    BookWriter writer(rules_);
    Entries entries;
    const auto write = [&](std::span<const Tally> tallies) {
        // Most positions were seen in just one game.
        if (tallies.size() == 1 && tallies.front().visits < options_.leastGames)
            return;
        weigh(tallies, options_, entries);
        writer.add(tallies.front().key, entries);
    };
    return outcome_.and_then([&] { return runs_.merge(job, write); })
        .and_then([&] { return writer.finish(); })
        // A tree cannot hold what the start does not lead to.
        .and_then([&](const Book& book) { return usesPolyglot(rules_) ? book : pruned(book, {}, job); })
        .map([&](Book book) {
            return BuiltBook{std::move(book), games_, passedOver_};
        });
}

} // namespace kifolio::openings
