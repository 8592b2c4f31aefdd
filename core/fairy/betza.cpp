#include "core/fairy/betza.h"

#include "core/base/ascii.h"

#include <array>
#include <span>

namespace kifolio::fairy {
namespace {

/// A bit for each of eight directions, clockwise from straight ahead (or, for an oblique leap, from just right of it).
using Headings = std::uint8_t;

constexpr Headings straightHeadings = 0x55;
constexpr Headings diagonalHeadings = 0xAA;
constexpr Headings everyHeading = 0xFF;

struct Atom {
    char letter;
    int longer;
    int shorter; ///< Zero also for a diagonal atom, which differs from its straight twin in its headings.
    Headings headings;
    bool slides = false;
};

constexpr auto atoms = std::to_array<Atom>({
    {'W', 1, 0, straightHeadings},
    {'F', 1, 0, diagonalHeadings},
    {'D', 2, 0, straightHeadings},
    {'A', 2, 0, diagonalHeadings},
    {'H', 3, 0, straightHeadings},
    {'G', 3, 0, diagonalHeadings},
    {'N', 2, 1, everyHeading},
    {'C', 3, 1, everyHeading},
    {'Z', 3, 2, everyHeading},
    {'K', 1, 0, everyHeading},
    {'R', 1, 0, straightHeadings, true},
    {'B', 1, 0, diagonalHeadings, true},
    {'Q', 1, 0, everyHeading, true},
});

std::pair<int, int> offsetOf(const Atom& atom, int heading)
{
    const int a = atom.longer;
    const int b = atom.shorter;
    using Ring = std::array<std::pair<int, int>, 8>;
    const Ring ring = b == 0 ? Ring{{{0, a}, {a, a}, {a, 0}, {a, -a}, {0, -a}, {-a, -a}, {-a, 0}, {-a, a}}}
                             : Ring{{{b, a}, {a, b}, {a, -b}, {b, -a}, {-b, -a}, {-a, -b}, {-a, b}, {-b, a}}};
    return ring[heading];
}

bool isOneOf(char c, std::string_view letters)
{
    return letters.find(c) != std::string_view::npos;
}

bool areCrosswise(char a, char b)
{
    return (isOneOf(a, "fbv") && isOneOf(b, "lrs")) || (isOneOf(a, "lrs") && isOneOf(b, "fbv"));
}

/// Picks from the headings of f, r, b and l.
Headings headingsOf(char letter, std::array<Headings, 4> compass)
{
    const auto [f, r, b, l] = compass;
    return (isOneOf(letter, "fv") ? f : 0) | (isOneOf(letter, "rs") ? r : 0) | (isOneOf(letter, "bv") ? b : 0) |
           (isOneOf(letter, "ls") ? l : 0);
}

Headings obliqueHeadings(std::string_view letters)
{
    constexpr std::array<Headings, 4> pairs{0x81, 0x06, 0x18, 0x60};
    constexpr std::array<Headings, 4> halves{0xC3, 0x0F, 0x3C, 0xF0};
    Headings found = 0;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        const char first = letters[at];
        const char second = at + 1 < letters.size() ? letters[at + 1] : ' ';
        const bool isPair = first == 'h' || second == 'h' || second == first || areCrosswise(first, second);
        if (first == 'h')
            found |= second == 'r' ? straightHeadings : diagonalHeadings;
        else if (second == 'h')
            found |= headingsOf(first, halves);
        else
            found |= headingsOf(first, halves) & headingsOf(isPair ? second : first, pairs);
        at += isPair ? 1 : 0;
    }
    return found;
}

/// Among the `allowed` headings of a king. Two crosswise letters mean a diagonal, if there are diagonals.
Headings compassHeadings(std::string_view letters, Headings allowed)
{
    constexpr std::array<Headings, 4> straight{0x01, 0x04, 0x10, 0x40};
    constexpr std::array<Headings, 4> diagonal{0x82, 0x0A, 0x28, 0xA0};
    Headings found = 0;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        if (allowed != straightHeadings && at + 1 < letters.size() && areCrosswise(letters[at], letters[at + 1])) {
            found |= headingsOf(letters[at], diagonal) & headingsOf(letters[at + 1], diagonal);
            ++at;
        } else {
            found |= headingsOf(letters[at], allowed == diagonalHeadings ? diagonal : straight);
        }
    }
    return found;
}

Headings legHeadings(std::string_view modifiers, const Atom& atom, bool isFirst)
{
    std::string letters(modifiers);
    std::erase_if(letters, [](char c) { return !isOneOf(c, "fblrvsh"); });
    if (!isFirst && letters.empty())
        return (atom.headings == everyHeading ? everyHeading : straightHeadings) & ~0x10;
    if (!isFirst)
        return compassHeadings(letters, everyHeading);
    if (letters.empty())
        return atom.headings;
    return atom.shorter > 0 ? obliqueHeadings(letters) : compassHeadings(letters, atom.headings);
}

struct LegPlan {
    Stride stride;
    Headings headings = 0; ///< After the first leg, relative to the one before.
};

std::vector<LegPlan> planLegs(std::string_view modifiers, const Atom& atom, std::uint8_t range)
{
    const std::vector<std::string_view> legs = split(modifiers, 'a');
    std::vector<LegPlan> plans;
    for (const std::string_view& leg : legs) {
        const auto has = [&](char c) { return isOneOf(c, leg); };
        const bool isLast = &leg == &legs.back();
        const bool hops = has('p') || has('g');
        const int over = !hops ? 0 : has('t') ? Stride::OverFriend : Stride::OverFriend | Stride::OverEnemy;
        int modes = (has('m') ? Stride::Empty : 0) | (has('c') ? Stride::Enemy : 0) | (has('d') ? Stride::Friend : 0) |
                    (has('e') ? Stride::EnPassant : 0);
        if (modes == 0 && (isLast || !hops))
            modes = isLast ? Stride::Empty | Stride::Enemy : Stride::Empty;

        Stride stride{.range = range, .modes = static_cast<std::uint8_t>(isLast && hops ? over : modes | over)};
        stride.wraps = has('o');
        if (has('j') && range > 1)
            stride.skipped = static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(std::ranges::count(leg, 'j'), 50));
        else if (has('n') || has('j'))
            stride.way = has('n') ? Stride::Way::Free : Stride::Way::Blocked;
        plans.push_back({stride, legHeadings(leg, atom, plans.empty())});
        if (has('y') || has('g'))
            range = range == 1 && !isLast ? Stride::unlimited : 1;
        if (isLast && hops)
            plans.push_back({{.range = range, .modes = static_cast<std::uint8_t>(modes), .wraps = has('o')}, 0x01});
    }
    return plans;
}

void addPaths(std::span<const LegPlan> plans, const Atom& atom, int heading, const Path& begun, Gait& gait)
{
    if (plans.empty()) {
        gait.paths.push_back(begun);
        return;
    }
    for (int turn = 0; turn < 8; ++turn) {
        if (!(plans.front().headings >> turn & 1))
            continue;
        Path path = begun;
        Stride& stride = path.strides.emplace_back(plans.front().stride);
        std::tie(stride.files, stride.ranks) = offsetOf(atom, (heading + turn) % 8);
        addPaths(plans.subspan(1), atom, (heading + turn) % 8, path, gait);
    }
}

Result<> addTerm(std::string_view modifiers, char letter, std::optional<int> count, Gait& gait)
{
    constexpr std::ptrdiff_t mostLegs = 4;
    constexpr std::size_t mostPaths = 2000;
    constexpr int longestRange = 99;
    if (count > longestRange)
        return failure("the range {} is too long", *count);
    if (letter == '@') {
        gait.dropRanks = count.value_or(0);
        gait.isOneToAFile = isOneOf('f', modifiers);
        return {};
    }
    if (letter == 'O') {
        gait.castlingStep = count.value_or(2);
        return {};
    }
    const auto atom = std::ranges::find(atoms, letter, &Atom::letter);
    if (atom == atoms.end())
        return failure("{} is not an atom of XBetza", letter);
    if (const std::size_t bad = modifiers.find_first_not_of("fblrvshmcdeinjpgotya"); bad != std::string_view::npos)
        return failure("{} is not a modifier of XBetza", modifiers[bad]);
    if (std::ranges::count(modifiers, 'a') >= mostLegs)
        return failure("a move has at most {} legs", mostLegs);

    const int range = count.value_or(atom->slides ? 0 : 1);
    const auto plans = planLegs(modifiers, *atom, range == 0 ? Stride::unlimited : static_cast<std::uint8_t>(range));
    addPaths(plans, *atom, 0, {.isInitial = isOneOf('i', modifiers)}, gait);
    if (gait.paths.size() > mostPaths)
        return failure("a piece has at most {} paths", mostPaths);
    return {};
}

} // namespace

Result<Gait> parseBetza(std::string_view text)
{
    Gait gait;
    const auto take = [&](auto belongs) {
        const std::string_view run{text.begin(), std::ranges::find_if_not(text, belongs)};
        text.remove_prefix(run.size());
        return run;
    };
    while (!text.empty()) {
        const std::string_view modifiers = take(isLower);
        if (text.empty())
            return failure("\"{}\" has no atom after it", modifiers);
        const char letter = text.front();
        if (!isUpper(letter) && letter != '@')
            return failure("\"{}\" is not XBetza", text);
        text.remove_prefix(1);
        const std::string_view digits = take(isDigit);
        if (!digits.empty() && !toNumber(digits))
            return failure("the range {} is too long", digits);
        if (const auto added = addTerm(modifiers, letter, toNumber(digits), gait); !added)
            return passOn(added);
    }
    return gait;
}

} // namespace kifolio::fairy
