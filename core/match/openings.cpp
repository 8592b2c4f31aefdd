#include "core/match/openings.h"

#include "core/base/ascii.h"
#include "core/book/mapped_file.h"
#include "core/edit/commands.h"
#include "core/engines/question.h"
#include "core/formats/game_files.h"
#include "core/openings/book_file.h"
#include "core/rules/keys.h"
#include "core/variants/new_game.h"

#include <fmt/format.h>

#include <map>

namespace kifolio {
namespace {

/// Keeps an even sample of the different positions that it is offered: those with the lowest scrambled keys.
class OpeningSample {
public:
    explicit OpeningSample(const OpeningChoice& choice) : choice_(choice) {}

    void offer(Opening opening)
    {
        const auto question = Question::from({.position = {opening.rules, opening.start, opening.steps}});
        if (!question || question->position->outcome())
            return;
        kept_.try_emplace(scrambled(keys::position(question->position->setup()) ^ scrambled(choice_.seed)),
                          std::move(opening));
        if (kept_.size() > choice_.count)
            kept_.erase(std::prev(kept_.end()));
    }

    [[nodiscard]] bool isFull() const { return kept_.size() == choice_.count; }

    [[nodiscard]] Result<std::vector<Opening>> openings() const
    {
        std::vector<Opening> all;
        all.reserve(kept_.size());
        for (const auto& [key, opening] : kept_)
            all.push_back(opening);
        if (all.empty()) {
            const BoardSize size = choice_.rules->board().size;
            return failure("there is no opening for {} on a {}x{} board", choice_.rules->variant(), size.files,
                           size.ranks);
        }
        return all;
    }

private:
    OpeningChoice choice_;
    std::map<Key, Opening> kept_;
};

/// Chance repeats itself, so a sample gets this many tries for each opening.
constexpr std::size_t triesForOpening = 50;

/// Whether the file is a book that was saved as a game tree, whose variations have weights.
bool isBookTree(const std::filesystem::path& file)
{
    if (std::error_code error; !openings::isTreePath(file) || !is_regular_file(file, error))
        return false;
    bool isBook = false;
    std::ignore = openings::forEachGameIn(file, {}, [&](const Game& first) -> Result<> {
        isBook = commandValue(first.tree.annotations(rootNode), "book").has_value();
        return cancelled();
    });
    return isBook;
}

Result<> sampleBook(const std::filesystem::path& file, const OpeningChoice& choice, OpeningSample& sample)
{
    const auto opened = openings::openBook(file);
    if (!opened)
        return passOn(opened);
    const Rules& own = opened->book.rules();
    if (!openings::covers(own, choice.rules) || own.variant() != choice.rules->variant()) {
        return failure("{}: this {}book has no openings for {}", file.string(),
                       openings::isTreePath(file) ? "" : "Polyglot ", choice.rules->variant());
    }
    std::mt19937_64 random(choice.seed);
    for (std::size_t tries = 0; tries < triesForOpening * choice.count && !sample.isFull(); ++tries) {
        Opening opening{choice.rules, {}, {Step{}}};
        openings::PlacePtr place = openings::startOf(*choice.rules);
        for (int ply = 0; ply < choice.plies; ++ply) {
            const auto move = opened->book.pick(*place, random);
            if (!move)
                break;
            opening.steps.push_back({move});
            place = place->after(*move);
        }
        if (opening.steps.size() == 1 && choice.plies > 0)
            return failure("{}: the book has no move for the starting position", file.string());
        sample.offer(std::move(opening));
    }
    return {};
}

Result<> samplePositions(const std::filesystem::path& file, const OpeningChoice& choice, OpeningSample& sample,
                         const Job& job)
{
    const auto mapped = book::MappedFile::open(file);
    if (!mapped)
        return passOn(mapped);
    std::string_view text = mapped->bytes();
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (job.isStopped())
            return cancelled();
        std::vector<std::string_view> fields = words(line.substr(0, line.find(';')));
        if (fields.empty() || fields.front().starts_with('#'))
            continue;
        // After four fields a FEN has its two counters, and an EPD line its operations.
        const bool hasCounters = fields.size() >= 6 && toNumber(fields[4]) && toNumber(fields[5]);
        fields.resize(std::min<std::size_t>(fields.size(), hasCounters ? 6 : 4));
        const auto position = choice.rules->startPosition(fmt::format("{}", fmt::join(fields, " ")));
        if (!position)
            return failure("{}:{}: {}", file.string(), number, position.error().message);
        sample.offer({choice.rules, choice.rules->setupText((*position)->setup()), {Step{}}});
    }
    return {};
}

GameSink samplingSink(const OpeningChoice& choice, OpeningSample& sample)
{
    return [&](const std::vector<FoundGame>& games) {
        for (const FoundGame& found : games) {
            const Rules* rules = found.game.info.rules;
            if (!rules || found.game.info.isDamaged() || rules->variant() != choice.rules->variant() ||
                rules->board().size != choice.rules->board().size)
                continue;
            std::vector<Step> steps = rules->unpackLine(found.game.line());
            steps.resize(std::min<std::size_t>(steps.size(), choice.plies + 1));
            sample.offer({choice.rules, found.game.info.start, std::move(steps)});
        }
        return Result<>{};
    };
}

} // namespace

Result<std::vector<Opening>> openingsFromGames(const GameSource& source, const OpeningChoice& choice)
{
    OpeningSample sample(choice);
    return source(samplingSink(choice, sample)).and_then([&] { return sample.openings(); });
}

Result<std::vector<Opening>> openingsFromFile(const std::filesystem::path& file, const OpeningChoice& choice,
                                              const Query& query, const Job& job)
{
    OpeningSample sample(choice);
    const auto sampleGames = [&](std::vector<std::filesystem::path> files) {
        return findInFiles({{std::move(files)}, query}, {}, std::nullopt, samplingSink(choice, sample), job);
    };
    const std::string ending = lowered(file.extension().string());
    const Result<> read = ending == ".bin" || isBookTree(file)   ? sampleBook(file, choice, sample)
                          : ending == ".epd" || ending == ".fen" ? samplePositions(file, choice, sample, job)
                                                                 : gameFilesIn(file).and_then(sampleGames);
    if (!read)
        return passOn(read);
    return sample.openings().map_error([&](const Error& error) { return Error{file.string() + ": " + error.message}; });
}

Result<std::vector<Opening>> openingAt(const EnginePosition& position)
{
    if (const auto question = Question::from({.position = position}); !question)
        return passOn(question);
    Opening opening{position.rules, position.start, position.steps};
    if (opening.steps.empty() || opening.steps.front().move)
        opening.steps.insert(opening.steps.begin(), Step{});
    return std::vector{opening};
}

std::vector<Opening> usualOpenings(const OpeningChoice& choice)
{
    GameChoice game = usualChoice(*choice.rules);
    OpeningSample sample(choice);
    std::mt19937_64 random(choice.seed);
    std::uint64_t wanted = game.shuffles ? choice.count : 0;
    for (std::size_t tries = 0; tries < triesForOpening * wanted && !sample.isFull(); ++tries) {
        game.number = random();
        const Result<GameStart> dealt = startOf(game);
        if (!dealt)
            continue;
        wanted = std::min(wanted, dealt->positions);
        sample.offer({choice.rules, dealt->start, {Step{}}});
    }
    return sample.openings().value_or(std::vector<Opening>{{choice.rules, {}, {Step{}}}});
}

} // namespace kifolio
