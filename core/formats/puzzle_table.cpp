#include "core/formats/puzzle_table.h"

#include "core/base/ascii.h"
#include "core/formats/puzzle_lines.h"
#include "core/text/lines.h"

#include <algorithm>

namespace kifolio::pgn {
namespace {

constexpr std::string_view usualHeading =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags";
constexpr std::string_view cellSeparators = ",;\t";

char separatorOf(std::string_view row)
{
    return std::ranges::max(cellSeparators, {}, [&](char c) { return std::ranges::count(row, c); });
}

std::vector<std::string> cellsOf(std::string_view row, char separator)
{
    std::vector<std::string> cells(1);
    bool isQuoted = false;
    for (std::size_t at = 0; at < row.size(); ++at) {
        if (row[at] == separator && !isQuoted)
            cells.emplace_back();
        else if (row[at] != '"')
            cells.back() += row[at];
        else if (isQuoted && row.substr(at).starts_with("\"\""))
            cells.back() += row[at++];
        else
            isQuoted = !isQuoted;
    }
    for (std::string& cell : cells)
        cell = std::string(trimmed(cell));
    return cells;
}

/// In lower case, and with nothing but letters: "Puzzle Id" is "puzzleid".
std::vector<std::string> columnNames(std::string_view heading)
{
    std::vector<std::string> names = cellsOf(lowered(heading), separatorOf(heading));
    for (std::string& name : names)
        std::erase_if(name, [](char c) { return !isLetter(c); });
    return names;
}

bool isPuzzleHeading(std::string_view row)
{
    const std::vector<std::string> names = columnNames(row);
    return std::ranges::count(names, "fen") == 1 && std::ranges::count(names, "moves") == 1;
}

class PuzzleRow {
public:
    PuzzleRow(std::string_view row, std::string_view heading)
        : names_(heading.empty() ? usualNames() : columnNames(heading)),
          cells_(cellsOf(row, separatorOf(heading.empty() ? row : heading)))
    {
    }

    /// Empty if there is no such column.
    [[nodiscard]] std::string_view operator[](std::string_view name) const
    {
        const auto column = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
        return column < std::min(names_.size(), cells_.size()) ? std::string_view(cells_[column]) : std::string_view();
    }

    [[nodiscard]] bool hasPosition() const { return (*this)["fen"].find('/') != std::string_view::npos; }
    [[nodiscard]] bool isBlank() const { return std::ranges::all_of(cells_, &std::string::empty); }

private:
    static const std::vector<std::string>& usualNames()
    {
        static const std::vector<std::string> names = columnNames(usualHeading);
        return names;
    }

    std::vector<std::string> names_;
    std::vector<std::string> cells_;
};

/// Joins the lines of a row in which a quoted cell has line breaks.
std::vector<Record> rowsOfLines(const std::vector<Record>& lines, std::string_view heading)
{
    constexpr std::size_t mostLines = 100;
    const auto hasOddQuotes = [&](std::size_t line) { return std::ranges::count(lines[line].text, '"') % 2 == 1; };
    std::vector<Record> rows;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        rows.push_back(lines[first]);
        const std::size_t end = hasOddQuotes(first) ? std::min(first + mostLines, lines.size()) : 0;
        // A stray quote must not swallow other puzzles.
        for (std::size_t last = first + 1; last < end && !PuzzleRow(lines[last].text, heading).hasPosition(); ++last) {
            if (hasOddQuotes(last)) {
                rows.back().text = {lines[first].text.begin(), lines[last].text.end()};
                first = last;
                break;
            }
        }
    }
    return rows;
}

} // namespace

std::string_view puzzleHeadingIn(std::string_view head)
{
    // Titles may stand above it. A bracket or a brace begins a game of another format.
    constexpr int mostTitles = 12;
    for (int line = 0; line < mostTitles && !head.empty(); ++line, head = afterFirstLine(head)) {
        if (firstLine(head).find_first_of("[{") != std::string_view::npos)
            break;
        if (isPuzzleHeading(firstLine(head)))
            return firstLine(head);
    }
    return {};
}

bool isPuzzleTable(std::string_view head)
{
    const PuzzleRow first(firstLine(head), {});
    return !puzzleHeadingIn(head).empty() || (std::ranges::count(first["fen"], '/') == 7 && toNumber(first["rating"]));
}

Split splitPuzzleRows(std::string_view text, StreamPlace place, TextEnd end, std::string_view heading)
{
    Split rows{.rest = place, .nextGame = place};
    std::string_view stray;
    for (const Record& line : rowsOfLines(splitPuzzleLines(text, place, end).records, heading)) {
        const PuzzleRow row(line.text, heading);
        if (row.hasPosition()) {
            rows.records.push_back(line);
            rows.records.back().before = std::exchange(stray, {});
        } else if (!row.isBlank() && !isPuzzleHeading(line.text) && !line.text.starts_with("sep=")) {
            stray = {stray.empty() ? line.text.begin() : stray.begin(), line.text.end()};
        }
    }
    if (end != TextEnd::MoreFollows) {
        rows.rest = rows.nextGame = {place.offset + text.size(), place.line + countLineEnds(text)};
        rows.hasLooseText = rows.records.empty() && !stray.empty();
        if (!rows.records.empty())
            rows.records.back().after = stray;
    } else if (!rows.records.empty()) {
        // The last row waits, with its titles, for the text that may follow it.
        const Record& last = rows.records.back();
        const std::string_view taken(text.begin(), (last.before.empty() ? last.text : last.before).begin());
        rows.rest = rows.nextGame = {place.offset + taken.size(), place.line + countLineEnds(taken)};
        rows.records.pop_back();
    }
    return rows;
}

std::string pgnOfPuzzleRow(std::string_view row, std::string_view heading)
{
    const PuzzleRow cells(row, heading);
    std::string text = puzzleTag("Event", trimmed(fmt::format("Puzzle {}", cells["puzzleid"])));
    text += "[XT \"problems\"]\n[SetUp \"1\"]\n";
    constexpr std::pair<std::string_view, std::string_view> tags[] = {
        {"PuzzleId", "puzzleid"}, {"FEN", "fen"},      {"PuzzleRating", "rating"},
        {"Themes", "themes"},     {"Site", "gameurl"}, {"Opening", "openingtags"}};
    for (const auto& [tag, column] : tags)
        text += puzzleTag(tag, cells[column]);
    const std::vector<std::string_view> moves = words(cells["moves"]);
    text += '\n';
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
        text.append(moves[ply]);
        text += ply == 0 ? " {[%problem start]} " : ply + 1 == moves.size() ? " {[%flags right]} " : " ";
    }
    return text + '*';
}

} // namespace kifolio::pgn
