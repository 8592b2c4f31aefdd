#include "core/fairy/shuffle.h"

#include "core/base/ascii.h"
#include "core/fairy/board.h"
#include "core/fairy/fen.h"

namespace kifolio::fairy {
namespace {

class Dealer {
public:
    explicit Dealer(std::uint64_t number) : state_(scrambled(number)) {}
    std::size_t below(std::size_t count) { return scrambled(state_++) % count; }

private:
    std::uint64_t state_;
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

/// Paired bishops stand on both colours, and a king that castles between its rooks.
bool isFairRank(const Variant& variant, std::span<const PlacedPiece> men, bool castles)
{
    std::array<int, 2> bishops{};
    int rooks = 0;
    int rooksBeforeKing = 0;
    for (const auto& [square, piece] : men) {
        const Kind& kind = variant.kind(piece.type);
        bishops[square.file % 2] += kind.letter == "B" ? 1 : 0;
        rooks += kind.letter == "R" ? 1 : 0;
        rooksBeforeKing = kind.gait.castlingStep > 0 ? rooks : rooksBeforeKing;
    }
    return std::abs(bishops[0] - bishops[1]) <= 1 && (!castles || (rooksBeforeKing > 0 && rooksBeforeKing < rooks));
}

} // namespace

Result<Setup> dealMetaFen(const Variant& variant, std::string_view text, std::uint64_t number)
{
    Dealer dealer(number);
    std::string fen(text);
    const bool shuffles = std::erase(fen, '<') + std::erase(fen, '>') > 0;
    const auto parsed = drawFromHands(fen, dealer).and_then([&] { return parseFen(variant, fen); });
    if (!parsed || !shuffles)
        return parsed.map([](const ExactPosition& position) { return position.setup; });

    Setup setup = parsed->setup;
    std::vector<PlacedPiece> rank = setup.men;
    std::erase_if(rank, [](const PlacedPiece& man) { return man.square.rank != 0 || man.piece.side != Side::White; });
    const bool castles = !setup.unmoved.empty();
    // King and rooks on their usual squares stay there; written anywhere else, they ask for Fischer's castling.
    const Setup usual = parseFen(variant, variant.start)->setup;
    const auto isCastler = [&](const PlacedPiece& man) {
        const Kind& kind = variant.kind(man.piece.type);
        return castles && (kind.letter == "R" || kind.gait.castlingStep > 0);
    };
    const bool isFischer = std::ranges::any_of(
        rank, [&](const PlacedPiece& man) { return isCastler(man) && usual.at(man.square) != man.piece; });
    std::vector<Piece*> loose;
    for (PlacedPiece& man : rank) {
        if (isFischer || !isCastler(man))
            loose.push_back(&man.piece);
    }
    constexpr int mostTries = 10'000;
    for (int tries = 0; tries == 0 || !isFairRank(variant, rank, castles); ++tries) {
        if (tries == mostTries)
            return failure("these pieces cannot be shuffled");
        for (std::size_t count = loose.size(); count > 1; --count)
            std::swap(*loose[count - 1], *loose[dealer.below(count)]);
    }

    setup.unmoved.clear();
    for (const auto& [square, piece] : rank) {
        const Square facing{square.file, static_cast<std::uint8_t>(variant.size.ranks - 1)};
        setup.place({square, piece});
        setup.place({facing, Piece{Side::Black, piece.type}});
        if (castles)
            setup.unmoved.insert(setup.unmoved.end(), {square, facing});
    }
    return Board(variant, setup).setup();
}

} // namespace kifolio::fairy
