#pragma once

#include "core/formats/record.h"
#include "core/formats/sgf_outline.h"

// The one-game files of Go servers: Tygem's GIB, WBaduk's NGF and Pandanet's UGF. They are read and never written.
namespace kifolio::sgf {

/// Never fails: a game that cannot be read comes back damaged, with its text as an SGF comment.
[[nodiscard]] Game readServerRecord(const Record& record, const Origin& origin);

/// Builds the outline that the same game would have in SGF. Each `line` is a view into the decoded text.
class Transcript {
public:
    explicit Transcript(std::string_view text);

    /// Trimmed, empty ones included.
    [[nodiscard]] const std::vector<std::string_view>& lines() const { return lines_; }

    /// Adds a property to the last node, unless the value is empty. Tags must come before the first move.
    void add(std::string_view name, std::string_view value, std::string_view line);
    /// Returns the new node's number.
    std::size_t addNode(std::size_t parent) { return outline_.addNode(parent); }
    /// Adds a node with a move after the last node. An empty point is a pass.
    void addMove(Side side, std::string_view point, std::string_view line);
    void addHandicap(int stones, BoardSize size, std::string_view line);
    /// Keeps the line with the last node, and warns of it.
    void addUnknown(std::string_view line);
    void remark(std::string_view line, std::string reason) { outline_.remark(placeOf(line), std::move(reason)); }

    [[nodiscard]] Outline take() { return std::move(outline_); }

private:
    [[nodiscard]] std::size_t placeOf(std::string_view line) const;

    std::string_view text_;
    std::vector<std::string_view> lines_;
    Outline outline_;
};

/// SGF's name for a point that is counted from 0 at the top left; the numbers themselves if no board has it.
[[nodiscard]] std::string pointAt(int column, int row);
/// As DT has it; the text itself if it holds no date.
[[nodiscard]] std::string isoDate(std::string_view text);

void transcribeGib(Transcript& transcript);
void transcribeNgf(Transcript& transcript);
void transcribeUgf(Transcript& transcript);

} // namespace kifolio::sgf
