#pragma once

#include "core/fairy/variant.h"

namespace kifolio::fairy {

/// A square, or as much of one as was written.
struct Spot {
    std::optional<int> file;
    std::optional<int> rank;
    [[nodiscard]] bool isWhole() const { return file && rank; }
    [[nodiscard]] bool fits(Square square) const
    {
        return file.value_or(square.file) == square.file && rank.value_or(square.rank) == square.rank;
    }
    bool operator==(const Spot&) const = default;
};

/// The parts of a move's text, before any position gives them a meaning.
struct WrittenAction {
    std::string_view letter;
    bool isDrop = false;
    std::optional<bool> isShortCastling;
    Spot origin;
    std::vector<Cell> route; ///< The stops, then the end.
    std::string choice;      ///< The letter of what is promoted to or gated.
    std::optional<Cell> gate;
    bool hasPromotionSign = false;
};

[[nodiscard]] std::optional<WrittenAction> readWritten(const Variant& variant, std::string_view text);

/// No letter means a pawn.
[[nodiscard]] bool isLettered(const Kind& kind, std::string_view letter);

[[nodiscard]] bool isWrittenPass(std::string_view text);

} // namespace kifolio::fairy
