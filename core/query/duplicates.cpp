#include "core/query/duplicates.h"

#include "core/base/ascii.h"
#include "core/text/fold.h"

namespace kifolio {
namespace {

bool datesConflict(Date one, Date other)
{
    const auto differ = [](int a, int b) { return a != 0 && b != 0 && a != b; };
    return differ(one.year, other.year) || differ(one.month, other.month) || differ(one.day, other.day);
}

/// Round "4" agrees with "4.12", which adds the board.
bool roundsConflict(const std::string& one, const std::string& other)
{
    if (one == other || one.empty() || other.empty())
        return false;
    const auto ours = roundNumbers(one);
    const auto theirs = roundNumbers(other);
    const auto [ourEnd, theirEnd] = std::ranges::mismatch(ours, theirs);
    return ours.empty() || theirs.empty() || (ourEnd != ours.end() && theirEnd != theirs.end());
}

bool isInitials(std::string_view word)
{
    return word.size() == 1 || word.ends_with('.') || (word.size() == 2 && isUpper(word[0]) && isUpper(word[1]));
}

} // namespace

std::string surnameOf(std::string_view name)
{
    if (const std::size_t comma = name.find(','); comma != std::string_view::npos) {
        name = name.substr(0, comma);
    } else if (std::vector<std::string_view> parts = words(name); parts.size() > 1) {
        const bool endsInInitials = isInitials(parts.back());
        while (parts.size() > 1 && isInitials(parts.back()))
            parts.pop_back();
        // "Stockfish 15" and "Player 2" are whole names.
        if (endsInInitials && !isDigit(trimmed(name).back()))
            name = {parts.front().begin(), parts.back().end()};
        else if (std::ranges::none_of(name, isDigit))
            name = parts.back();
    }
    std::string surname = folded(name);
    std::erase_if(surname, [](char c) { return static_cast<unsigned char>(c) < 0x80 && !isLetter(c) && !isDigit(c); });
    return surname;
}

DuplicateCandidate duplicateCandidate(std::uint32_t number, const PackedGame& game, std::string_view white,
                                      std::string_view black)
{
    const GameInfo& info = game.info;
    Key pairing = 0;
    // Where no move could be read, only the whole text can show that two games are the same.
    for (const std::string_view part : {white, black, std::string_view(info.variant), std::string_view(info.start),
                                        info.rules ? std::string_view{} : info.verbatim})
        pairing = scrambled(pairing ^ std::hash<std::string_view>{}(part));
    const std::string_view round = trimmed(info.header(Header::Round));
    return {
        number,    pairing, dateOf(info), summarize(game.notes).total(), std::string(isPlaceholder(round) ? "" : round),
        game.steps};
}

std::vector<DuplicatePair> findDuplicates(std::vector<DuplicateCandidate> games)
{
    // In this order, the games that a game is a copy of come straight after it.
    std::ranges::sort(games, [](const DuplicateCandidate& a, const DuplicateCandidate& b) {
        return std::tie(a.pairing, a.steps, a.annotations, b.number) <
               std::tie(b.pairing, b.steps, b.annotations, a.number);
    });
    std::vector<DuplicatePair> pairs;
    std::vector<std::uint32_t> keeperOf(games.size());
    for (std::size_t i = games.size(); i-- > 0;) {
        const DuplicateCandidate& game = games[i];
        keeperOf[i] = game.number;
        for (std::size_t j = i + 1;
             j < games.size() && games[j].pairing == game.pairing && games[j].steps.starts_with(game.steps); ++j) {
            if (!datesConflict(game.date, games[j].date) && !roundsConflict(game.round, games[j].round)) {
                keeperOf[i] = keeperOf[j];
                pairs.push_back({game.number, keeperOf[j]});
                break;
            }
        }
    }
    std::ranges::sort(pairs, {}, &DuplicatePair::copy);
    return pairs;
}

} // namespace kifolio
