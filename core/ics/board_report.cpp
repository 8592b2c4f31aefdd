#include "core/ics/board_report.h"

#include "core/base/ascii.h"

#include <span>

namespace kifolio::ics {
namespace {

using Words = std::span<const std::string_view>;

/// The fields after the ranks.
enum ReportField : std::uint8_t {
    Turn,
    DoubleStepFile,
    FirstCastling,
    QuietPlies = FirstCastling + 4,
    Number,
    WhiteName,
    BlackName,
    Relation,
    BaseMinutes,
    Increment,
    WhiteClock = Increment + 3,
    BlackClock,
    MoveNumberField,
    MoveTime = MoveNumberField + 2,
    LastMove,
    Flip,
    ClockRuns,
};

std::string placementOf(Words ranks)
{
    std::string text;
    for (const std::string_view rank : ranks) {
        for (std::string_view rest = rank; !rest.empty();) {
            const std::size_t empty = std::min(rest.find_first_not_of('-'), rest.size());
            text += empty > 0 ? std::to_string(empty) : std::string(1, rest.front());
            rest.remove_prefix(std::max<std::size_t>(empty, 1));
        }
        text += '/';
    }
    text.pop_back();
    return text;
}

std::optional<Role> roleOf(int relation)
{
    switch (relation) {
    case 1:
    case -1: return Role::Player;
    case 0:
    case -2: return Role::Observer;
    case 2: return Role::Examiner;
    case -3: return Role::Isolated;
    case -4: return Role::StartOfList;
    default: return std::nullopt;
    }
}

} // namespace

Result<BoardReport> parseBoardReport(std::string_view line)
{
    const std::vector<std::string_view> all = words(line);
    const auto turn = std::ranges::find_if(all, [](std::string_view word) { return word == "W" || word == "B"; });
    if (turn - all.begin() < 2 || all.end() - turn <= Flip)
        return failure("it has too few fields");
    const Words ranks(all.begin() + 1, turn);
    const Words fields(turn, all.end());
    bool areNumbers = true;
    const auto number = [&](int field, int lowest, int highest) {
        const std::optional<int> value = toNumber(fields[field]);
        areNumbers = areNumbers && value && *value >= lowest && *value <= highest;
        return std::clamp(value.value_or(0), lowest, highest);
    };
    constexpr int most = 2'000'000'000;
    const int relation = number(Relation, -9, 9);
    const int moveNumber = number(MoveNumberField, 0, 30'000);
    const bool isWhite = fields[Turn] == "W";
    // A server that counts milliseconds gives the move's time in them too.
    const Milliseconds unit(fields[MoveTime].find('.') == std::string_view::npos ? 1000 : 1);
    BoardReport report{
        .game = static_cast<GameNumber>(number(Number, 0, most)),
        .role = roleOf(relation).value_or(Role::Isolated),
        .isUsersTurn = relation == 1,
        .turn = isWhite ? Side::White : Side::Black,
        .ply = 2 * std::max(moveNumber - 1, 0) + (isWhite ? 0 : 1),
        .players = {std::string(fields[WhiteName].substr(0, 64)), std::string(fields[BlackName].substr(0, 64))},
        .clocks = {number(WhiteClock, -most, most) * unit, number(BlackClock, -most, most) * unit},
        .control = {std::chrono::minutes(number(BaseMinutes, 0, 100'000)),
                    std::chrono::seconds(number(Increment, 0, 100'000))},
        .lastMove = fields[LastMove] == "none" ? "" : std::string(fields[LastMove].substr(0, 16)),
        .isFlipped = fields[Flip] == "1"};
    report.isClockRunning =
        (relation >= -1 && relation <= 1) && (fields.size() > ClockRuns ? fields[ClockRuns] == "1" : report.ply >= 2);

    std::string castling;
    for (int right = 0; right < 4; ++right)
        castling.append(number(FirstCastling + right, 0, 1), "KQkq"[right]);
    const int file = number(DoubleStepFile, -1, 25);
    const std::string passed =
        file < 0 ? "-" : static_cast<char>('a' + file) + std::to_string(isWhite ? std::ssize(ranks) - 2 : 3);
    report.fen =
        fmt::format("{} {} {} {} {} {}", placementOf(ranks), isWhite ? 'w' : 'b', castling.empty() ? "-" : castling,
                    passed, number(QuietPlies, 0, 60'000), std::max(moveNumber, 1));
    if (!areNumbers)
        return failure("one of its numbers is out of range");
    return report;
}

std::optional<Milliseconds> parseMoveTime(std::string_view text)
{
    if (text.size() < 3 || text.size() > 16 || text.front() != '(' || text.back() != ')')
        return std::nullopt;
    const std::vector<std::string_view> halves = split(text.substr(1, text.size() - 2), '.');
    Milliseconds time{};
    for (const std::string_view part : split(halves.at(0), ':')) {
        const auto count = toNumber<std::uint16_t>(part);
        if (!count)
            return std::nullopt;
        time = time * 60 + std::chrono::seconds(*count);
    }
    return time + Milliseconds(halves.size() > 1 ? toNumber<std::uint16_t>(halves[1]).value_or(0) : 0);
}

} // namespace kifolio::ics
