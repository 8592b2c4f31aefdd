#include "core/match/openings.h"

#include "core/base/ascii.h"
#include "core/book/polyglot_book.h"
#include "core/chess/chess_rules.h"
#include "core/engines/question.h"
#include "core/formats/game_files.h"
#include "core/rules/keys.h"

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

Result<> sampleBook(const std::filesystem::path& file, const OpeningChoice& choice, OpeningSample& sample)
{
    const auto book = book::PolyglotBook::open(file);
    if (!book)
        return passOn(book);
    if (choice.rules != &chess::standardRules())
        return failure("{}: a Polyglot book has no openings for {}", file.string(), choice.rules->variant());
    std::mt19937_64 random(choice.seed);
    for (std::size_t tries = 0; tries < triesForOpening * choice.count && !sample.isFull(); ++tries) {
        Opening opening{choice.rules, {}, {Step{}}};
        chess::Board board = chess::initialBoard();
        std::uint64_t key = book::polyglotKey(board);
        for (int ply = 0; ply < choice.plies; ++ply) {
            const auto move = book::pickByWeight(book->moves(board, key), random);
            if (!move)
                break;
            opening.steps.push_back({chess::toMove(*move, board.turn())});
            key = book::polyglotKeyAfter(board, *move);
            board.play(*move);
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

/// Any of the 960, each as likely as the others.
std::string shuffledStart(std::mt19937_64& random)
{
    std::string white = "RNBQKBNR";
    do
        std::ranges::shuffle(white, random);
    while ((white.find('B') + white.rfind('B')) % 2 == 0 || white.find('K') < white.find('R') ||
           white.find('K') > white.rfind('R'));
    return fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", lowered(white), white);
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
    const Result<> read = ending == ".bin"                       ? sampleBook(file, choice, sample)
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
    if (choice.rules != &chess::chess960Rules())
        return {{choice.rules, {}, {Step{}}}};
    OpeningSample sample(choice);
    std::mt19937_64 random(choice.seed);
    for (std::size_t tries = 0; tries < triesForOpening * std::min<std::size_t>(choice.count, 960) && !sample.isFull();
         ++tries)
        sample.offer({choice.rules, shuffledStart(random), {Step{}}});
    return sample.openings().value();
}

} // namespace kifolio
