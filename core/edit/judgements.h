#pragma once

#include "core/formats/record.h"

// A judgement is named by its glyph. A game in SGF keeps it in the standard property, where there is one.
namespace kifolio {

constexpr Nag diagramNag{201};
/// ChessPad's mark for a diagram from Black's side. The one before it is from White's.
constexpr Nag flippedDiagramNag{221};

[[nodiscard]] bool hasJudgement(const Annotations& annotations, Nag nag);
/// A node has one judgement of its move and one of its position, so setting one removes its rivals.
void setJudgement(Annotations& annotations, Nag nag, bool isSet, Format format);
/// Whether the format has a standard way to say it.
[[nodiscard]] bool hasStandardJudgement(Format format, Nag nag);

/// Does what typing "!" or "?" after the move would: "!" then "?" is "!?". A third sign clears the mark.
void typeMoveMark(Annotations& annotations, char sign, Format format);

} // namespace kifolio
