// Makes any number of distinct games from a file or folder of real ones. See docs/scale.md.

#include "core/go/go_rules.h"
#include "core/slice/file_scan.h"
#include "core/variants/registry.h"
#include "tests/bench/continuation.h"

#include <fstream>
#include <unordered_set>

namespace kifolio::bench {
namespace {

bool isGo(const PackedGame& game)
{
    return game.info.rules && game.info.rules->hasShapes();
}

bool isPlainGame(const PackedGame& game)
{
    const GameInfo& info = game.info;
    if (!info.rules || !info.warnings.empty() || !info.start.empty() || game.steps.size() < 20)
        return false;
    if (!isGo(game))
        return info.rules == &defaultRules();
    return info.rules->board().size == go::usualSize && info.rules->unpackLine(game.line()).front().placements.empty();
}

/// The games of the kind that comes first.
std::vector<PackedGame> modelsIn(const std::filesystem::path& source)
{
    std::vector<PackedGame> models;
    const auto keep = [&](const RecordBatch& batch, std::uint32_t) {
        for (const Record& record : batch.records) {
            PackedGame game = readRecord(record, *batch.origin);
            if (isPlainGame(game) && (models.empty() || isGo(game) == isGo(models.front())))
                models.push_back(std::move(game));
        }
        return true;
    };
    if (const Result<> read = gameFilesIn(source).and_then([&](auto files) { return forEachBatch({files}, {}, keep); });
        !read)
        fmt::print(stderr, "{}\n", read.error().message);
    return models;
}

/// A made-up word, the same for the same number.
std::string wordFor(std::uint64_t number, int syllables)
{
    constexpr std::string_view onsets[] = {"b", "ch", "d", "f", "g", "h", "k", "l",
                                           "m", "n",  "p", "r", "s", "t", "v", "z"};
    constexpr std::string_view rhymes[] = {"a",  "e",  "i",  "o",  "u", "an", "er", "in",
                                           "ov", "ul", "ar", "es", "é", "ö",  "ai", "ú"};
    std::string word;
    for (Key bits = scrambled(number + 1); syllables > 0; --syllables, bits >>= 8)
        word.append(onsets[bits % 16]).append(rhymes[bits / 16 % 16]);
    word.front() = static_cast<char>(word.front() - 'a' + 'A');
    return word;
}

/// As in the large commercial databases, a new player comes with every 12 games, an event with 50 and a site with 200.
std::string recordOf(std::uint64_t number, const PackedGame& model, const std::string& moves, std::mt19937_64& random)
{
    const auto anyPlayer = [&] {
        const std::uint64_t known = 100 + number / 12;
        const std::uint64_t player = random() % 2 == 0 ? known - random() % 100 : random() % (1 + random() % known);
        return fmt::format("{}, {}", wordFor(player, 2 + static_cast<int>(player % 2)), wordFor(~player, 2));
    };
    const Key event = scrambled(number / 50 + 1);
    const std::string site = wordFor(event % (1 + number / 200), 3);
    const std::string name = fmt::format("{} {} Open", wordFor(event, 2), site);
    const std::string date = fmt::format("{1}{0}{2:02}{0}{3:02}", isGo(model) ? '-' : '.', 1950 + event % 75,
                                         1 + event / 75 % 12, 1 + number % 50 / 2);
    const std::string white = anyPlayer();
    const std::string black = anyPlayer();
    const std::uint64_t luck = random();
    if (isGo(model)) {
        return fmt::format(
            "(;GM[1]CA[UTF-8]SZ[19]EV[{}]PC[{}]DT[{}]RO[{}]PW[{}]PB[{}]WR[{}p]BR[{}p]KM[6.5]RE[{}+{}]\n{})\n", name,
            site, date, 1 + number % 50 / 5, white, black, 1 + luck % 9, 1 + luck / 9 % 9, "BW"[luck >> 63],
            luck >> 62 & 1 ? "R" : fmt::format("{}.5", luck / 81 % 20), moves);
    }
    const std::string_view result = std::array{"1-0", "0-1", "1/2-1/2"}[luck % 3];
    return fmt::format(
        "[Event \"{}\"]\n[Site \"{}\"]\n[Date \"{}\"]\n[Round \"{}.{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n"
        "[Result \"{}\"]\n[WhiteElo \"{}\"]\n[BlackElo \"{}\"]\n[ECO \"{}\"]\n\n{}{}\n\n",
        name, site, date, 1 + number % 50 / 5, 1 + number % 5, white, black, result, 1800 + (luck >> 8) % 1000,
        1800 + (luck >> 32) % 1000, model.info.header(Header::Eco), moves, result);
}

int makeGames(std::span<char*> arguments)
{
    if (arguments.size() < 4 || arguments.size() % 2 != 0) {
        fmt::print(stderr, "usage: make-games REAL_GAMES COUNT FILE [COUNT FILE]...\n");
        return 2;
    }
    const std::vector<PackedGame> models = modelsIn(arguments[1]);
    if (models.empty()) {
        fmt::print(stderr, "{} has no games to begin from\n", arguments[1]);
        return 1;
    }
    std::mt19937_64 random(1);
    std::unordered_set<std::size_t> made;
    for (std::size_t next = 2; next < arguments.size(); next += 2) {
        std::ofstream file(arguments[next + 1], std::ios::binary);
        for (const std::size_t end = made.size() + std::stoul(arguments[next]); made.size() < end;) {
            const PackedGame& model = models[random() % models.size()];
            const std::string moves = isGo(model) ? goMovesLike(model, random) : chessMovesLike(model, random);
            if (made.insert(std::hash<std::string>{}(moves)).second)
                file << recordOf(made.size() - 1, model, moves, random);
        }
        if (!file.flush()) {
            fmt::print(stderr, "{} could not be written\n", arguments[next + 1]);
            return 1;
        }
    }
    return 0;
}

} // namespace
} // namespace kifolio::bench

int main(int count, char** arguments)
{
    return kifolio::bench::makeGames({arguments, static_cast<std::size_t>(count)});
}
