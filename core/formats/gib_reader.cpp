#include "core/base/ascii.h"
#include "core/formats/server_record.h"
#include "core/go/go_rules.h"

#include <map>

// A GIB file has a head of \[NAME=value\] lines between \HS and \HE, and then a command a line.
namespace kifolio::sgf {
namespace {

using GibHead = std::map<std::string_view, std::string_view>;

/// One item of a list such as "GRLT:1,ZIPSU:110".
std::optional<int> gibItem(std::string_view list, std::string_view prefix)
{
    for (const std::string_view item : split(list, ',')) {
        if (trimmed(item).starts_with(prefix))
            return toNumber(trimmed(item).substr(prefix.size()));
    }
    return std::nullopt;
}

/// The numbers are in GAMEINFOMAIN, or in older files under single letters in GAMETAG.
std::optional<int> gibNumber(GibHead& head, std::string_view name, std::string_view letter)
{
    const std::optional<int> number = gibItem(head["GAMEINFOMAIN"], name);
    return number ? number : gibItem(head["GAMETAG"], letter);
}

std::string gibResult(GibHead& head)
{
    const double margin = gibNumber(head, "ZIPSU:", "Z").value_or(0) / 10.0;
    switch (gibNumber(head, "GRLT:", "W").value_or(-1)) {
    case 0: return fmt::format("B+{:g}", margin);
    case 1: return fmt::format("W+{:g}", margin);
    case 3: return "B+R";
    case 4: return "W+R";
    case 7: return "B+T";
    case 8: return "W+T";
    default: return std::string(head["GAMERESULT"]);
    }
}

/// From "name (3D)".
void addGibPlayer(Transcript& transcript, std::string_view player, std::string_view name, std::string_view rank)
{
    const std::size_t open = player.ends_with(')') ? player.rfind('(') : std::string_view::npos;
    transcript.add(name, player.substr(0, open), player);
    if (open != std::string_view::npos)
        transcript.add(rank, player.substr(open + 1, player.size() - open - 2), player);
}

void addGibTags(Transcript& transcript, GibHead& head)
{
    addGibPlayer(transcript, head["GAMEBLACKNAME"], "PB", "BR");
    addGibPlayer(transcript, head["GAMEWHITENAME"], "PW", "WR");
    transcript.add("DT", isoDate(head["GAMEDATE"]), {});
    transcript.add("RE", gibResult(head), {});
    if (const auto komi = gibNumber(head, "GONGJE:", "G")) {
        // DUM is the points that White gives.
        transcript.add("KM", fmt::format("{:g}", *komi / 10.0 - gibNumber(head, "DUM:", "D").value_or(0)), {});
    }
    for (const auto& [ours, theirs] : {std::pair{"EV", "GAMENAME"},
                                       {"PC", "GAMEPLACE"},
                                       {"OT", "GAMETIME"},
                                       {"AN", "GAMELECNAME"},
                                       {"GC", "GAMECONDITION"},
                                       {"C", "GAMECOMMENT"}})
        transcript.add(ours, head[theirs], {});
}

} // namespace

void transcribeGib(Transcript& transcript)
{
    GibHead head;
    for (const std::string_view line : transcript.lines()) {
        if (const std::size_t equals = line.find('='); line.starts_with("\\[") && equals != std::string_view::npos) {
            const std::string_view value = line.substr(equals + 1);
            head.emplace(line.substr(2, equals - 2), trimmed(value.substr(0, value.rfind("\\]"))));
        }
    }
    addGibTags(transcript, head);

    std::optional<Side> turn;
    Side first = Side::Black;
    for (const std::string_view line : transcript.lines()) {
        const std::vector<std::string_view> parts = words(line);
        const auto number = [&](std::size_t i) { return i < parts.size() ? toNumber(parts[i]).value_or(-1) : -1; };
        if (parts.empty() || line.starts_with('\\') || isDigit(line.front()))
            continue;
        if (parts[0] == "INI" && !turn) {
            transcript.addHandicap(number(3), go::usualSize, line);
            first = number(3) > 1 ? Side::White : Side::Black;
        } else if (parts[0] == "STO" && (number(3) == 1 || number(3) == 2)) {
            const Side side = number(3) == 1 ? Side::Black : Side::White;
            transcript.addMove(side, pointAt(number(4), number(5)), line);
            turn = opponent(side);
        } else if (parts[0] == "SKI") {
            transcript.addMove(turn.value_or(first), "", line);
            turn = opponent(turn.value_or(first));
        } else {
            transcript.addUnknown(line);
        }
    }
}

} // namespace kifolio::sgf
