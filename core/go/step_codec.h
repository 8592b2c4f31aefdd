#pragma once

#include "core/rules/line.h"

// The stored form of a Go line, the root's step first. A stone is two bytes: its file, plus 64 for Black, and its
// rank. A pass is the file 63 alone. Any other step is the byte 128 and then what appendStep writes.
namespace kifolio::go {

void appendGoStep(std::string& out, const Step& step);

/// Replays stored steps without allocating. For each step it calls `place(square, optional<Side>)` for the
/// placements, then `play(side, optional<Square>)` if there is a move, then `endStep(optional<Side> turn)`.
/// It stops at a move that is off the board, and passes over such a placement.
template <typename Visitor>
void readGoSteps(std::string_view steps, BoardSize size, Visitor& visitor);

namespace codec {

constexpr std::uint8_t passFile = 63;
constexpr std::uint8_t blackBit = 64;
constexpr std::uint8_t otherStep = 128;

template <typename Visitor>
bool readOtherStep(ByteReader& reader, BoardSize size, Visitor& visitor)
{
    thread_local Step step;
    readStep(reader, step);
    const bool isStoneMove = step.move && !step.move->legs.empty();
    if (reader.overran() || (isStoneMove && !size.contains(step.move->legs.front().to)))
        return false;
    for (const auto& [square, piece] : step.placements) {
        if (size.contains(square))
            visitor.place(square, piece ? std::optional(piece->side) : std::nullopt);
    }
    if (step.move)
        visitor.play(step.move->side, isStoneMove ? std::optional(step.move->legs.front().to) : std::nullopt);
    visitor.endStep(step.turn);
    return true;
}

} // namespace codec

template <typename Visitor>
void readGoSteps(std::string_view steps, BoardSize size, Visitor& visitor)
{
    for (ByteReader reader(steps); !reader.atEnd();) {
        const std::uint8_t first = reader.byte();
        if (first >= codec::otherStep) {
            if (!codec::readOtherStep(reader, size, visitor))
                return;
            continue;
        }
        std::optional<Square> square;
        if (const auto file = static_cast<std::uint8_t>(first % codec::blackBit); file != codec::passFile) {
            square = Square{file, reader.byte()};
            if (reader.overran() || !size.contains(*square))
                return;
        }
        visitor.play(first & codec::blackBit ? Side::Black : Side::White, square);
        visitor.endStep(std::nullopt);
    }
}

/// Never empty: a line has its root.
[[nodiscard]] std::vector<Step> unpackGoSteps(std::string_view steps, BoardSize size);

} // namespace kifolio::go
