#include "core/fairy/free_moves.h"

#include "core/base/ascii.h"
#include "core/fairy/fen.h"
#include "core/fairy/piece_line.h"
#include "core/fairy/walk.h"
#include "core/fairy/written_action.h"

#include <utility>

namespace kifolio::fairy {
namespace {

bool hasDropLeg(const Move& move)
{
    return std::ranges::any_of(move.legs, [](const Leg& leg) { return !leg.from; });
}

/// Returns the piece that went, or nothing if the leg cannot be made.
std::optional<Piece> makeLeg(const Variant& variant, Setup& setup, const Leg& leg, std::optional<PieceType> dropped)
{
    const auto piece = leg.from  ? setup.at(*leg.from)
                       : dropped ? std::optional(Piece{setup.turn, *dropped})
                                 : std::nullopt;
    if (!piece || !variant.size.contains(leg.to))
        return std::nullopt;
    if (leg.from)
        setup.place({*leg.from, std::nullopt});
    else if (const auto held = std::ranges::find(setup.hands, *piece); held != setup.hands.end())
        setup.hands.erase(held);
    const auto victim = setup.at(leg.to);
    if (victim || variant.kind(piece->type).isPawn)
        setup.quietPlies = 0;
    if (victim && variant.hands == Variant::Hands::Drops) {
        if (const Kind& kind = variant.kind(victim->type); !kind.isRoyal && !kind.isWall)
            setup.hands.push_back({setup.turn, kind.inHand});
    }
    setup.place({leg.to, piece});
    return piece;
}

Result<> addCastlingLegs(const Variant& variant, const Setup& setup, bool isShort, Move& move)
{
    const auto isOwn = [&](const PlacedPiece& man, std::string_view letter) {
        return man.piece.side == setup.turn && variant.kind(man.piece.type).letter == letter;
    };
    const auto king = std::ranges::find_if(setup.men, [&](const PlacedPiece& man) { return isOwn(man, "K"); });
    constexpr int narrowest = 5;
    if (king == setup.men.end() || variant.size.files < narrowest)
        return failure("has no king to castle");
    const auto onRank = [&](int file) { return Square{static_cast<std::uint8_t>(file), king->square.rank}; };
    const int way = isShort ? 1 : -1;
    const int end = isShort ? variant.size.files - 2 : 2;
    int partner = king->square.file + way;
    while (variant.contains(partner, 0) && !setup.at(onRank(partner)))
        partner += way;
    if (!variant.contains(partner, 0) || setup.at(onRank(partner))->side != setup.turn || setup.at(onRank(end)) ||
        setup.at(onRank(end - way)))
        return failure("has no room to castle");
    move.legs.push_back({king->square, onRank(end)});
    move.legs.push_back({onRank(partner), onRank(end - way)});
    return {};
}

Result<Square> originOf(const Variant& variant, const Setup& setup, const WrittenAction& written)
{
    const Square to = variant.squareOf(written.route.front());
    std::vector<Square> found;
    for (const auto& [square, piece] : setup.men) {
        const bool isNamed = isLettered(variant.kind(piece.type), written.letter);
        if (written.origin.fits(square) &&
            (written.origin.isWhole() ? isNamed || written.letter.empty() : isNamed && piece.side == setup.turn))
            found.push_back(square);
    }
    const auto prefer = [&](auto isLikely) {
        if (found.size() > 1 && std::ranges::any_of(found, isLikely))
            std::erase_if(found, std::not_fn(isLikely));
    };
    prefer([&, board = Board(variant, setup)](Square from) {
        Actions actions;
        addGaitActions(board, variant.cellOf(from), actions);
        return std::ranges::count(actions, variant.cellOf(to), &Action::to) > 0;
    });
    if (written.letter.empty()) {
        // Whatever else it can do, a pawn keeps its file unless another is named, and is the first to get there.
        prefer([&](Square from) { return from.file == to.file; });
        const int ahead = setup.turn == Side::White ? 1 : -1;
        for (int way = 1; way < variant.size.ranks; ++way)
            prefer([&](Square from) { return (to.rank - from.rank) * ahead == way; });
    }
    if (found.size() == 1)
        return found.front();
    if (found.empty())
        return failure("has no piece to play it");
    return failure("is ambiguous: both {} and {} might play it", variant.cellName(variant.cellOf(found.front())),
                   variant.cellName(variant.cellOf(found.back())));
}

/// A letter with "~" is told from the same without it only where it is written so.
Result<PieceType> typeWritten(const Variant& variant, std::string letter, bool hasTilde)
{
    letter = (letter.empty() ? "P" : letter) + (hasTilde ? "~" : "");
    if (const auto type = variant.typeNamed(letter))
        return *type;
    return failure("names a piece {} that the game does not have", letter);
}

Result<> addWrittenLegs(const Variant& variant, const Setup& setup, std::string_view text, Move& move)
{
    const auto written = readWritten(variant, text);
    if (!written)
        return failure("is not a move");
    if (written->isShortCastling)
        return addCastlingLegs(variant, setup, *written->isShortCastling, move);
    const Square to = variant.squareOf(written->route.back());
    if (written->isDrop) {
        move.legs.push_back({std::nullopt, to});
        return typeWritten(variant, std::string(written->letter), false).map([&](PieceType type) {
            move.piece = type;
        });
    }
    const auto origin = originOf(variant, setup, *written);
    if (!origin)
        return passOn(origin);
    const Kind& kind = variant.kind(setup.at(*origin)->type);
    Square from = *origin;
    const Square beside{to.file, from.rank};
    const auto passed = setup.at(beside);
    const bool isEnPassant = kind.isPawn && !written->origin.isWhole() && text.find('x') != std::string_view::npos &&
                             !setup.at(to) && passed && passed->side != setup.turn && variant.kind(passed->type).isPawn;
    if (isEnPassant)
        move.legs.push_back({std::exchange(from, beside), beside});
    for (const Cell cell : written->route)
        move.legs.push_back({std::exchange(from, variant.squareOf(cell)), variant.squareOf(cell)});
    if (written->hasPromotionSign && !kind.promotions.empty())
        move.piece = kind.promotions.front();
    if (written->choice.empty())
        return {};
    return typeWritten(variant, written->choice, text.ends_with('~')).map([&](PieceType type) { move.piece = type; });
}

} // namespace

bool mayNamePiece(const Variant& variant, const Move& move)
{
    if (!move.piece || move.piece > variant.lastType())
        return !move.piece;
    // Anywhere but before "@", a wall's "*" would end the game in PGN.
    const std::string& letter = variant.kind(*move.piece).letter;
    return isPieceLetter(letter) && (letter != "*" || hasDropLeg(move));
}

std::optional<FreeResult> playFreely(const Board& board, const Move& move)
{
    const Variant& variant = board.variant();
    if (move.side != board.turn() || move.legs.empty() || !mayNamePiece(variant, move))
        return std::nullopt;
    FreeResult result{board.setup()};
    Setup& setup = result.setup;
    ++setup.quietPlies;
    setup.enPassant.reset();
    for (const Leg& leg : move.legs) {
        const bool isIdle = leg.from == leg.to && (!move.piece || move.legs.size() > 1);
        const auto piece = isIdle ? std::nullopt : makeLeg(variant, setup, leg, move.piece);
        if (!piece)
            return std::nullopt;
        if (leg.from)
            result.slides.push_back({*piece, *leg.from, leg.to});
        if (leg.from && variant.kind(piece->type).gait.castlingStep > 0 && variant.hands != Variant::Hands::Gating)
            std::erase_if(setup.unmoved, [&](Square square) { return square.rank == leg.from->rank; });
        std::erase_if(setup.unmoved, [&](Square square) { return square == leg.from || square == leg.to; });
    }
    if (move.piece && !hasDropLeg(move))
        setup.place({move.legs.back().to, Piece{result.slides.back().piece.side, *move.piece}});
    std::ranges::sort(setup.hands);
    setup.turn = opponent(setup.turn);
    setup.moveNumber += setup.turn == variant.firstSide ? 1 : 0;
    return checkSetup(variant, setup) ? std::optional(std::move(result)) : std::nullopt;
}

std::string freeMoveText(const Board& board, const Move& move)
{
    const Variant& variant = board.variant();
    const auto name = [&](Square square) { return variant.cellName(variant.cellOf(square)); };
    Setup setup = board.setup();
    std::string text;
    for (const Leg& leg : move.legs) {
        const bool takes = setup.at(leg.to) && leg.from != leg.to;
        const Kind& kind = variant.kind(makeLeg(variant, setup, leg, move.piece)->type);
        text += text.empty() ? "" : ",";
        if (leg.from)
            text += fmt::format("{}{}{}", kind.letter == "P" || kind.letter == "*" ? "" : kind.moveLetter(),
                                name(*leg.from), takes ? 'x' : '-');
        else
            text += kind.letter + '@';
        text += name(leg.to);
    }
    if (!move.piece || hasDropLeg(move))
        return text;
    const std::string& letter = variant.kind(*move.piece).letter;
    return text + '=' + (letter.ends_with('!') ? '(' + letter + ')' : letter);
}

bool isSpelledOut(const Variant& variant, std::string_view text)
{
    if (text.find(',') != std::string_view::npos)
        return true;
    const auto written = readWritten(variant, text);
    return written && written->origin.isWhole() && text.find_first_of("-x") != std::string_view::npos;
}

Result<Move> parseFreeMove(const Board& board, std::string_view text)
{
    const Variant& variant = board.variant();
    Move move{board.turn()};
    if (isWrittenPass(text))
        return move;
    Setup setup = board.setup();
    for (const std::string_view part : split(text, ',')) {
        const std::size_t made = move.legs.size();
        const auto named = move.piece;
        const bool hasDropped = hasDropLeg(move);
        if (const auto added = addWrittenLegs(variant, setup, part, move); !added)
            return failure("{} {}", text, added.error().message);
        if (named && (move.piece != named || !hasDropped))
            return failure("{} may promote only in its last leg, and put down only one kind of piece", text);
        for (const Leg& leg : std::span(move.legs).subspan(made))
            makeLeg(variant, setup, leg, move.piece);
    }
    if (!playFreely(board, move))
        return failure("{} cannot be played on this board", text);
    return move;
}

bool knowsAllMen(const Board& board)
{
    const Variant& variant = board.variant();
    for (Cell cell = 0; variant.play == Variant::Play::Betza && cell < variant.cellCount(); ++cell) {
        if (!board.at(cell))
            continue;
        if (const Kind& kind = board.kindAt(cell); kind.gait.paths.empty() && !kind.isWall && !kind.goesAnywhere)
            return false;
    }
    return true;
}

} // namespace kifolio::fairy
