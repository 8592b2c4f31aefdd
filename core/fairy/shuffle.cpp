#include "core/fairy/shuffle.h"

#include "core/base/ascii.h"
#include "core/fairy/board.h"
#include "core/fairy/fen.h"

#include <map>

namespace kifolio::fairy {
namespace {

/// Reads a number as a series of choices.
class Dealer {
public:
    explicit Dealer(std::uint64_t number) : rest_(number) {}

    std::uint64_t below(std::uint64_t choices)
    {
        count_ = count_ > UINT64_MAX / choices ? UINT64_MAX : count_ * choices;
        return std::exchange(rest_, rest_ / choices) % choices;
    }
    [[nodiscard]] std::uint64_t count() const { return count_; }

private:
    std::uint64_t rest_;
    std::uint64_t count_ = 1;
};

/// Replaces each "?" by a letter out of the holdings. Black's come first, and White gets the same where it can.
Result<> drawFromHands(std::string& fen, Dealer& dealer)
{
    std::string drawn;
    for (std::size_t at = 0; (at = fen.find('?')) != std::string::npos;) {
        const std::size_t open = fen.find('[', at);
        const std::size_t close = fen.find(']', open);
        const bool isWhite = fen.find('/', at) > open;
        std::vector<std::size_t> held;
        for (std::size_t place = open + 1; close != std::string::npos && place < close; ++place) {
            if (isWhite ? isUpper(fen[place]) : isLower(fen[place]))
                held.push_back(place);
        }
        if (held.empty())
            return failure("there is no piece in hand for a \"?\"");
        const auto twin = std::ranges::find_if(
            held, [&](std::size_t place) { return isWhite && !drawn.empty() && fen[place] == toUpper(drawn.front()); });
        const std::size_t place = twin != held.end() ? *twin : held[dealer.below(held.size())];
        if (isWhite)
            drawn.erase(0, 1);
        else
            drawn += fen[place];
        fen[at] = fen[place];
        fen.erase(place, 1);
    }
    return {};
}

std::uint64_t waysToChoose(std::size_t from, std::size_t count)
{
    std::uint64_t ways = count <= from ? 1 : 0;
    for (std::size_t taken = 0; taken < count && ways > 0; ++taken)
        ways = ways * (from - taken) / (taken + 1);
    return ways;
}

/// The files of a back rank, as they are given out to the pieces.
class RankDeal {
public:
    RankDeal(std::vector<std::uint8_t> files, Dealer& dealer) : free_(std::move(files)), dealer_(dealer) {}

    /// With a parity, only on such files. False if too few are free.
    bool place(PieceType type, std::size_t count, std::optional<int> parity = std::nullopt)
    {
        std::vector<std::uint8_t> files = free_;
        std::erase_if(files, [&](std::uint8_t file) { return parity && file % 2 != *parity; });
        if (files.size() < count)
            return false;
        std::uint64_t way = dealer_.below(waysToChoose(files.size(), count));
        for (std::size_t at = 0; count > 0; ++at) {
            const std::uint64_t withThis = waysToChoose(files.size() - at - 1, count - 1);
            if (way >= withThis) {
                way -= withThis;
                continue;
            }
            put(type, files[at]);
            --count;
        }
        return true;
    }

    void placeLeftmost(PieceType type) { put(type, free_.front()); }
    [[nodiscard]] const std::map<std::uint8_t, PieceType>& placed() const { return placed_; }

private:
    void put(PieceType type, std::uint8_t file)
    {
        placed_[file] = type;
        std::erase(free_, file);
    }

    std::vector<std::uint8_t> free_;
    Dealer& dealer_;
    std::map<std::uint8_t, PieceType> placed_;
};

bool isCastler(const Kind& kind)
{
    return kind.letter == "R" || kind.gait.castlingStep > 0;
}

/// Scharnagl's order: the bishops, one on each colour; the others from strong to weak; and a king between its rooks.
Result<std::map<std::uint8_t, PieceType>> dealtRank(const Variant& variant, std::span<const PlacedPiece> men,
                                                    bool isFischer, Dealer& dealer)
{
    std::vector<std::uint8_t> files;
    std::map<PieceType, std::size_t, std::greater<>> counts;
    std::vector<PieceType> castlers;
    for (const auto& [square, piece] : men) {
        files.push_back(square.file);
        if (isFischer && isCastler(variant.kind(piece.type)))
            castlers.push_back(piece.type);
        else
            ++counts[piece.type];
    }
    RankDeal rank(std::move(files), dealer);
    if (const auto bishop = variant.typeNamed("B"); bishop && counts.contains(*bishop)) {
        const std::size_t pairs = counts[*bishop] / 2;
        if (!rank.place(*bishop, pairs, 1) || !rank.place(*bishop, pairs, 0))
            return failure("the bishops cannot stand on both colours");
        counts[*bishop] %= 2;
    }
    for (const auto& [type, count] : counts)
        rank.place(type, count);
    std::ranges::stable_partition(castlers, [&](PieceType type) { return variant.kind(type).letter == "R"; });
    if (castlers.size() > 2)
        std::swap(castlers[1], castlers.back());
    for (const PieceType type : castlers)
        rank.placeLeftmost(type);
    return rank.placed();
}

} // namespace

std::string plainFen(std::string_view text)
{
    std::string fen(text);
    std::erase_if(fen, [](char c) { return c == '<' || c == '>'; });
    Dealer dealer(0);
    return drawFromHands(fen, dealer) ? fen : std::string(text);
}

Result<Deal> dealMetaFen(const Variant& variant, std::string_view text, std::uint64_t number, bool isFischer)
{
    Dealer dealer(number);
    std::string fen(text);
    const bool shuffles = std::erase(fen, '<') + std::erase(fen, '>') > 0;
    const auto parsed = drawFromHands(fen, dealer).and_then([&] { return parseFen(variant, fen); });
    if (!parsed || !shuffles)
        return parsed.map([&](const ExactPosition& position) { return Deal{position.setup, dealer.count()}; });

    Setup setup = parsed->setup;
    std::vector<PlacedPiece> rank = setup.men;
    std::erase_if(rank, [](const PlacedPiece& man) { return man.square.rank != 0 || man.piece.side != Side::White; });
    // Black mirrors White, unless it is written as White turned round, as in shogi.
    const auto facing = [&](Square square, bool isTurned) {
        return Square{static_cast<std::uint8_t>(isTurned ? variant.size.files - 1 - square.file : square.file),
                      static_cast<std::uint8_t>(variant.size.ranks - 1)};
    };
    const auto isFaced = [&](bool isTurned) {
        return std::ranges::all_of(rank, [&](const PlacedPiece& man) {
            return setup.at(facing(man.square, isTurned)) == Piece{Side::Black, man.piece.type};
        });
    };
    const bool isTurned = !isFaced(false);
    if (isTurned && !isFaced(true))
        return failure("only back ranks that are alike can be shuffled");

    // King and rooks on their usual squares stay there; written anywhere else, they ask for Fischer's castling.
    const bool castles = !setup.unmoved.empty();
    const Setup usual = parseFen(variant, variant.start)->setup;
    isFischer = castles && (isFischer || std::ranges::any_of(rank, [&](const PlacedPiece& man) {
                                return isCastler(variant.kind(man.piece.type)) && usual.at(man.square) != man.piece;
                            }));
    for (const PlacedPiece& man : castles ? std::span(rank) : std::span<PlacedPiece>())
        setup.unmoved.insert(setup.unmoved.end(), {man.square, facing(man.square, isTurned)});
    std::erase_if(rank, [&](const PlacedPiece& man) {
        const Kind& kind = variant.kind(man.piece.type);
        return !kind.confines.empty() || kind.isWall || (castles && !isFischer && isCastler(kind));
    });
    const auto dealt = dealtRank(variant, rank, isFischer, dealer);
    if (!dealt)
        return passOn(dealt);
    const std::vector<Square> unmoved = setup.unmoved;
    for (const auto& [file, type] : *dealt) {
        setup.place({{file, 0}, Piece{Side::White, type}});
        setup.place({facing({file, 0}, isTurned), Piece{Side::Black, type}});
    }
    setup.unmoved = unmoved;
    return Deal{Board(variant, setup).setup(), dealer.count(), isFischer};
}

} // namespace kifolio::fairy
