#include "core/formats/puzzle_lines.h"

#include "core/base/ascii.h"
#include "core/formats/pgn_reader.h"
#include "core/formats/puzzle_table.h"
#include "core/text/decode.h"
#include "core/text/lines.h"

namespace kifolio::pgn {
namespace {

std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with("\uFEFF") ? 3 : 0);
}

/// An opcode and its operands each. A semicolon inside quotes ends nothing.
std::vector<std::pair<std::string_view, std::string_view>> epdOperations(std::string_view text)
{
    std::vector<std::pair<std::string_view, std::string_view>> operations;
    while (!text.empty()) {
        std::size_t size = 0;
        for (bool isQuoted = false; size < text.size() && (isQuoted || text[size] != ';'); ++size)
            isQuoted ^= text[size] == '"';
        if (const std::string_view operation = trimmed(text.substr(0, size)); !operation.empty()) {
            const std::string_view opcode = words(operation).front();
            std::string_view operands = trimmed(operation.substr(opcode.size()));
            if (operands.size() > 1 && operands.starts_with('"') && operands.ends_with('"'))
                operands = operands.substr(1, operands.size() - 2);
            operations.emplace_back(opcode, operands);
        }
        text.remove_prefix(std::min(size + 1, text.size()));
    }
    return operations;
}

std::string pgnOfEpd(std::string_view line)
{
    // Four fields, and in many files the two counters of a FEN.
    const std::vector<std::string_view> fields = words(line.substr(0, line.find(';')));
    std::size_t count = std::min<std::size_t>(4, fields.size());
    while (count < std::min<std::size_t>(6, fields.size()) && toNumber(fields[count]))
        ++count;
    const std::size_t size = count == 0 ? line.size() : fields[count - 1].end() - line.begin();

    std::string tags = "[SetUp \"1\"]\n" + puzzleTag("FEN", line.substr(0, size));
    std::vector<std::string> best;
    std::vector<std::string> avoided;
    for (const auto& [opcode, operands] : epdOperations(line.substr(size))) {
        if (opcode == "id") {
            tags.insert(0, puzzleTag("Event", operands));
        } else if (opcode == "bm" && operands.starts_with('#')) {
            tags += puzzleTag("MateIn", operands.substr(1));
        } else if (opcode == "bm" || opcode == "am") {
            for (const std::string_view move : words(operands))
                (opcode == "bm" ? best : avoided)
                    .push_back(fmt::format("{} {{[%flags {}]}}", move, opcode == "bm" ? "right" : "wrong"));
        } else if (std::ranges::all_of(opcode, [](char c) { return isLetter(c) || isDigit(c) || c == '_'; })) {
            tags += puzzleTag(fmt::format("Epd_{}", opcode), operands);
        }
    }
    best.insert(best.end(), avoided.begin(), avoided.end());
    std::string moves;
    for (const std::string& move : best)
        moves += moves.empty() ? move + ' ' : fmt::format("({}) ", move);
    return fmt::format("{}\n{}*", tags, moves);
}

} // namespace

std::string puzzleTag(std::string_view name, std::string_view value)
{
    std::string escaped;
    for (const char c : withLineFeeds(value))
        escaped.append(c == '"' || c == '\\' ? 1 : 0, '\\').push_back(c == '\n' ? ' ' : c);
    return value.empty() ? "" : fmt::format("[{} \"{}\"]\n", name, escaped);
}

Split splitPuzzleLines(std::string_view text, StreamPlace place, TextEnd end)
{
    Split lines;
    while (!text.empty()) {
        const std::string_view line = firstLine(text);
        const std::string_view rest = afterFirstLine(text);
        // The text may have been cut inside the line, or inside its end.
        if ((end == TextEnd::MoreFollows && rest.empty()) || (end == TextEnd::Broken && line.size() == text.size()))
            break;
        const std::string_view content = trimmed(withoutByteOrderMark(line));
        if (!content.empty() && !content.starts_with('#'))
            lines.records.push_back({.text = line, .offset = place.offset, .line = place.line});
        place = {place.offset + (text.size() - rest.size()), place.line + 1};
        text = rest;
    }
    lines.rest = lines.nextGame = place;
    return lines;
}

Game readPuzzleLine(const Record& record, const Origin& origin)
{
    const std::string line = toUtf8(trimmed(withoutByteOrderMark(record.text)), origin.reading.encoding);
    const std::string text = origin.format == Format::Epd ? pgnOfEpd(line) : pgnOfPuzzleRow(line, origin.heading);
    Game game = readGame({.text = text, .before = record.before, .after = record.after, .line = record.line}, {});
    for (Warning& warning : game.info.warnings)
        warning.line = record.line;
    return game;
}

} // namespace kifolio::pgn
