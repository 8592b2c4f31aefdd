#include "core/book/variant_keys.h"

#include "core/base/ascii.h"
#include "core/book/polyglot_numbers.h"

#include <bit>

namespace kifolio::book {
namespace {

struct KeyedVariant {
    std::string_view name;
    std::uint64_t number;
    std::string_view types; ///< The letters in the order of their type numbers, with a dot for an unused one.
    std::string_view slots; ///< The same for the places in the hand.
};

constexpr auto keyed = std::to_array<KeyedVariant>({
    {"asean", 43, "P N . R . K Q . . . . B"},
    {"capablanca", 32, "P N B R Q K . . A C"},
    {"crazyhouse", 6, "P N B R Q K . . . . . . . N~ B~ R~ Q~", "P N B R Q"},
    {"elven", 45, "P N B R Q K . . . . . M . . +B +R . . . . . . L"},
    {"lion", 44, "P N B R Q K . . . . . . . . . . . . . . . . L"},
    {"makruk", 38, "P N . R . K M . . . . S"},
    {"seirawan", 39, "P N B R Q K . . H E", "P N B R Q H E"},
    {"shatranj", 14, "P N . R . K Q B"},
    {"shogi", 23, "P N B R L K S . . . G . +P +N +B +R +L +S", "P N B R L S G"},
    {"xiangqi", 0, "P H . R . . A E . . K . C"},
});

const KeyedVariant* keyedVariantOf(const Rules& rules)
{
    const auto* found = std::ranges::find(keyed, rules.id(), &KeyedVariant::name);
    return found == keyed.end() ? nullptr : found;
}

int placeAmong(std::string_view letters, std::string_view letter)
{
    const std::vector<std::string_view> all = words(letters);
    return static_cast<int>(std::ranges::find(all, letter) - all.begin());
}

std::uint64_t pieceNumber(int type, Side side, int cell)
{
    const int kind = 2 * type + (side == Side::White ? 1 : 0);
    return std::rotl(polyglotNumbers[64 * (kind % 12) + cell % 64],
                     16 * (kind / 12 % 4) + (cell & 64 ? 8 : 0) + (cell & 128 ? 4 : 0));
}

std::uint64_t rightsKey(const Rules& rules, const Setup& setup)
{
    std::uint64_t key = setup.turn == Side::White ? polyglotNumbers[whiteToMove] : 0;
    const auto isUnmoved = [&](Square square) { return std::ranges::binary_search(setup.unmoved, square); };
    for (const auto& [king, piece] : setup.men) {
        // While a side may gate, its king is among the unmoved pieces until it moves.
        const bool gates = rules.id() == "seirawan" && std::ranges::count(setup.hands, piece.side, &Piece::side) > 0;
        if (!rules.kindOf(piece.type).isRoyal || (gates && !isUnmoved(king)))
            continue;
        for (const Square rook : setup.unmoved) {
            if (rook.rank == king.rank && rules.kindOf(setup.at(rook)->type).letter == "R")
                key ^= polyglotNumbers[firstCastling + (piece.side == Side::White ? 0 : 2) + (rook < king ? 1 : 0)];
        }
    }
    return setup.enPassant ? key ^ polyglotNumbers[std::min(firstEnPassant + setup.enPassant->file, whiteToMove)] : key;
}

/// Clockwise from north; nothing for more than a king's step.
std::optional<int> directionOf(const Leg& leg)
{
    constexpr std::array<std::pair<int, int>, 8> steps{
        {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    const auto* found = std::ranges::find(steps, std::pair(leg.to.file - leg.from->file, leg.to.rank - leg.from->rank));
    return found == steps.end() ? std::nullopt : std::optional(static_cast<int>(found - steps.begin()));
}

} // namespace

std::vector<std::string_view> keyedVariants()
{
    std::vector<std::string_view> names(keyed.size());
    std::ranges::transform(keyed, names.begin(), &KeyedVariant::name);
    return names;
}

bool hasVariantKeys(const Rules& rules)
{
    return keyedVariantOf(rules) != nullptr;
}

std::uint64_t variantKey(const Position& position)
{
    const Rules& rules = position.rules();
    const KeyedVariant& variant = *keyedVariantOf(rules);
    const auto [files, ranks] = rules.board().size;
    const Setup setup = position.setup();
    const auto typeOf = [&](Piece piece) { return placeAmong(variant.types, rules.kindOf(piece.type).letter); };
    std::uint64_t key = variant.number ^ rightsKey(rules, setup);
    for (const auto& [square, piece] : setup.men)
        key ^= pieceNumber(typeOf(piece), piece.side, files * square.rank + square.file);
    for (const Piece piece : setup.hands) {
        const int slot = placeAmong(variant.slots, rules.kindOf(piece.type).letter);
        key += pieceNumber(typeOf(piece), piece.side,
                           files * ranks + ranks + (piece.side == Side::White ? slot : -1 - slot));
    }
    return key;
}

std::vector<std::uint16_t> variantCodes(const Position& position, const Move& move)
{
    enum Kind : std::uint8_t { Plain = 0, Declines = 7, Promotes, Drop, LionMove };
    const Rules& rules = position.rules();
    const int files = rules.board().size.files;
    const int cells = files * rules.board().size.ranks;
    const auto cellOf = [&](Square square) { return files * square.rank + square.file; };
    std::vector<std::uint16_t> codes;
    const auto add = [&](int from, int to, int kind) {
        if (const int code = to + cells * (from + cells * kind); code <= UINT16_MAX)
            codes.push_back(static_cast<std::uint16_t>(code));
    };
    if (move.legs.empty())
        return codes;
    const Leg& first = move.legs.front();
    const std::string letter = move.piece ? rules.kindOf(*move.piece).letter : "";
    if (!first.from) {
        add(letter.front() - 'A' + 1, cellOf(first.to), Drop);
    } else if (move.legs.size() > 1) {
        if (const auto one = directionOf(first), other = directionOf(move.legs.back()); one && other)
            add(cellOf(*first.from), *one + 8 * *other, LionMove);
    } else if (letter.empty()) {
        // Castling is the king onto its rook in chess, and the king's own step elsewhere.
        for (const std::vector<Leg>& gesture : position.gestures(move))
            add(cellOf(*first.from), cellOf(gesture.front().to), Plain);
        if (rules.id() == "shogi")
            add(cellOf(*first.from), cellOf(first.to), Declines);
    } else if (letter.starts_with('+') || rules.id() == "makruk") {
        add(cellOf(*first.from), cellOf(first.to), letter.starts_with('+') ? Promotes : Plain);
    } else if (const std::size_t kind = std::string_view(" NBRQAC").find(letter.front());
               kind != std::string_view::npos) {
        add(cellOf(*first.from), cellOf(first.to), static_cast<int>(kind));
    }
    return codes;
}

} // namespace kifolio::book
