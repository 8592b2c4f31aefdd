#include "core/base/ascii.h"
#include "core/formats/go_values.h"
#include "core/formats/server_record.h"
#include "core/formats/sgf_game.h"
#include "core/go/go_rules.h"

// An NGF file has a head whose lines are known by their place, and then a line such as "PMABBREER" for each move.
namespace kifolio::sgf {
namespace {

struct NgfHead {
    std::string_view event, size, white, black, place, handicap, komi, date, minutes, result;
};

NgfHead ngfHead(std::vector<std::string_view> lines)
{
    lines.resize(std::max<std::size_t>(lines.size(), 11));
    if (!lines[0].starts_with("GI") || !lines[1].starts_with("GI"))
        return {lines[0], lines[1], lines[2], lines[3], lines[4], lines[5], lines[7], lines[8], lines[9], lines[10]};
    // An older form marks each line with "GI", and has another order.
    for (std::string_view& line : lines)
        line.remove_prefix(line.starts_with("GI") ? 2 : 0);
    return {lines[0], lines[6], lines[1], lines[2], lines[3], lines[7], lines[9], lines[5], {}, lines[4]};
}

/// From "name     7D*". "9DP" is a professional.
void addNgfPlayer(Transcript& transcript, std::string_view line, std::string_view name, std::string_view rank)
{
    const std::size_t space = line.find_last_of(" \t");
    std::string strength(space == std::string_view::npos ? "" : line.substr(space + 1));
    if (strength.ends_with("DP"))
        strength.replace(strength.size() - 2, 2, "p");
    const bool hasRank = parseRank(strength) != Rank::Unknown;
    transcript.add(name, hasRank ? line.substr(0, space) : line, line);
    transcript.add(rank, hasRank ? strength : "", line);
}

std::string ngfResult(std::string_view line)
{
    const GameResult result = parseGoResult(line);
    if (result != GameResult::BlackWon && result != GameResult::WhiteWon)
        return std::string(line);
    const std::string winner = result == GameResult::BlackWon ? "B+" : "W+";
    const std::string lower = lowered(line);
    if (lower.find("resign") != std::string::npos)
        return winner + 'R';
    if (lower.find("time") != std::string::npos)
        return winner + 'T';
    const std::size_t by = lower.find(" by ");
    if (by == std::string::npos)
        return std::string(line);
    const std::string_view margin = trimmed(line.substr(by + 4));
    return winner + std::string(margin.substr(0, margin.find_first_not_of("0123456789.")));
}

void addNgfTags(Transcript& transcript, const NgfHead& head)
{
    transcript.add("SZ", head.size, head.size);
    transcript.add("EV", head.event, head.event);
    addNgfPlayer(transcript, head.black, "PB", "BR");
    addNgfPlayer(transcript, head.white, "PW", "WR");
    transcript.add("PC", head.place, head.place);
    transcript.add("DT", isoDate(head.date), head.date);
    transcript.add("RE", ngfResult(head.result), head.result);
    if (const auto minutes = toNumber<std::uint16_t>(head.minutes))
        transcript.add("TM", std::to_string(*minutes * 60), head.minutes);
    const int handicap = toNumber(head.handicap).value_or(0);
    // The half point of an even game is not written.
    const bool lacksHalf = handicap == 0 && toNumber(head.komi).has_value();
    transcript.add("KM", std::string(head.komi) + (lacksHalf ? ".5" : ""), head.komi);
    transcript.addHandicap(handicap, parseSize(head.size).value_or(go::usualSize), head.handicap);
}

bool isNgfMove(std::string_view line)
{
    return line.size() >= 7 && line.starts_with("PM") && (line[4] == 'B' || line[4] == 'W') &&
           std::ranges::all_of(line.substr(0, 7), isUpper);
}

} // namespace

void transcribeNgf(Transcript& transcript)
{
    const std::vector<std::string_view>& lines = transcript.lines();
    constexpr std::ptrdiff_t headLines = 12;
    const auto moves =
        std::min(std::ranges::find_if(lines, isNgfMove), lines.begin() + std::min(headLines, std::ssize(lines)));
    const NgfHead head = ngfHead({lines.begin(), moves});
    addNgfTags(transcript, head);
    const BoardSize size = parseSize(head.size).value_or(go::usualSize);
    for (const std::string_view line : std::span(moves, lines.end())) {
        if (isNgfMove(line)) {
            // The first line of the board is B, and a point just outside it is a pass.
            const int column = line[5] - 'B';
            const int row = line[6] - 'B';
            const bool isPass = (column == -1 && row == -1) || (column == size.files && row == size.ranks);
            transcript.addMove(line[4] == 'B' ? Side::Black : Side::White, isPass ? "" : pointAt(column, row), line);
        } else if (!line.empty()) {
            transcript.addUnknown(line);
        }
    }
}

} // namespace kifolio::sgf
