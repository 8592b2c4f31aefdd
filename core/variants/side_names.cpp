#include "core/variants/side_names.h"

#include "core/variants/definitions.h"

namespace kifolio {

const char* sideName(const Rules& rules, Side side)
{
    const bool isWhite = side == Side::White;
    switch (lookOf(rules).style) {
    case VariantLook::Style::Shogi: return isWhite ? "Sente" : "Gote";
    case VariantLook::Style::Xiangqi: return isWhite ? "Red" : "Black";
    case VariantLook::Style::Chess:
    case VariantLook::Style::Discs: break;
    }
    return isWhite ? "White" : "Black";
}

} // namespace kifolio
