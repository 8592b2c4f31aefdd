#include "core/rules/line.h"

namespace kifolio {
namespace {

enum StepBit : std::uint8_t {
    HasMove = 1,
    BlackMoves = 2,
    NamesPiece = 4,
    HasPlacements = 8,
    SetsTurn = 16,
    TurnIsBlack = 32,
};

constexpr std::uint8_t noOrigin = 0xFF;

void appendSquare(std::string& out, Square square)
{
    out.push_back(static_cast<char>(square.file));
    out.push_back(static_cast<char>(square.rank));
}

void appendMove(std::string& out, const Move& move)
{
    appendNumber(out, move.legs.size());
    for (const Leg& leg : move.legs) {
        if (leg.from)
            appendSquare(out, *leg.from);
        else
            out.push_back(static_cast<char>(noOrigin));
        appendSquare(out, leg.to);
    }
    if (move.piece)
        appendNumber(out, static_cast<std::uint64_t>(*move.piece));
}

Move readMove(ByteReader& reader, std::uint8_t bits)
{
    Move move{.side = bits & BlackMoves ? Side::Black : Side::White};
    move.legs.resize(reader.count());
    for (Leg& leg : move.legs) {
        if (const std::uint8_t file = reader.byte(); file != noOrigin)
            leg.from = Square{file, reader.byte()};
        leg.to = Square{reader.byte(), reader.byte()};
    }
    if (bits & NamesPiece)
        move.piece = reader.number<PieceType>();
    return move;
}

} // namespace

std::optional<Hit> LineSearch::findInDigest(std::string_view digest) const
{
    ByteReader reader(digest);
    const std::string_view start = reader.text();
    return find({start, reader.bytes(reader.remaining())});
}

void appendStep(std::string& out, const Step& step)
{
    int bits = step.placements.empty() ? 0 : HasPlacements;
    if (step.move)
        bits |= HasMove | (step.move->side == Side::Black ? BlackMoves : 0) | (step.move->piece ? NamesPiece : 0);
    if (step.turn)
        bits |= SetsTurn | (step.turn == Side::Black ? TurnIsBlack : 0);
    out.push_back(static_cast<char>(bits));
    if (step.move)
        appendMove(out, *step.move);
    if (!step.placements.empty())
        appendNumber(out, step.placements.size());
    for (const auto& [square, piece] : step.placements) {
        appendSquare(out, square);
        appendNumber(out, piece ? 1 + 2 * static_cast<unsigned>(piece->type) + static_cast<unsigned>(piece->side) : 0);
    }
}

Step readStep(ByteReader& reader)
{
    Step step;
    readStep(reader, step);
    return step;
}

void readStep(ByteReader& reader, Step& step)
{
    step.move.reset();
    step.turn.reset();
    step.placements.clear();
    const std::uint8_t bits = reader.byte();
    if (bits & HasMove)
        step.move = readMove(reader, bits);
    if (bits & SetsTurn)
        step.turn = bits & TurnIsBlack ? Side::Black : Side::White;
    if (bits & HasPlacements)
        step.placements.resize(reader.count());
    for (Placement& placement : step.placements) {
        placement.square = Square{reader.byte(), reader.byte()};
        if (const std::uint64_t code = reader.number(); code > 0)
            placement.piece = Piece{static_cast<Side>((code - 1) % 2), static_cast<PieceType>((code - 1) / 2)};
    }
}

} // namespace kifolio
