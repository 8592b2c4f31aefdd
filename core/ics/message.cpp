#include "core/ics/message.h"

#include "core/base/ascii.h"

namespace kifolio::ics {
namespace {

bool isOfHandle(char c)
{
    return isLetter(c) || isDigit(c) || c == '-' || c == '_';
}

std::string_view takeHandle(std::string_view& text)
{
    const std::string_view name(text.begin(), std::ranges::find_if_not(text, isOfHandle));
    text.remove_prefix(name.size());
    return name;
}

/// Takes "(TD)(50)[7]", and returns what the last round brackets hold.
std::string_view takeTags(std::string_view& text)
{
    std::string_view last;
    while (text.starts_with('(') || text.starts_with('[')) {
        const std::size_t end = text.substr(0, 12).find(text.front() == '(' ? ')' : ']');
        if (end == text.npos)
            break;
        last = text.front() == '(' ? text.substr(1, end - 1) : last;
        text.remove_prefix(end + 1);
    }
    return last;
}

Message::Kind kindOfNotice(std::string_view line, std::string_view afterName)
{
    const auto has = [&](std::string_view part) { return line.find(part) != line.npos; };
    if (line.starts_with("Challenge: ") || afterName.starts_with(" offers you a draw") ||
        afterName.starts_with(" would like to "))
        return Message::Kind::Offer;
    if (line.starts_with("{Game ") || line.starts_with("Creating: "))
        return Message::Kind::Game;
    if (has("Illegal move") || has("Ambiguous move") || has("It is not your move"))
        return Message::Kind::Refusal;
    return has(" seeking ") && has("to respond)") ? Message::Kind::Seek : Message::Kind::Other;
}

} // namespace

bool isHandle(std::string_view text)
{
    return !text.empty() && text.size() <= 32 && isLetter(text.front()) && std::ranges::all_of(text, isOfHandle);
}

Message messageIn(std::string_view line)
{
    using Kind = Message::Kind;
    std::string_view rest = line;
    const bool isAction = rest.starts_with("--> ");
    if (isAction)
        rest.remove_prefix(4);
    else if (const std::size_t end = rest.find(") ");
             rest.starts_with('(') && end != rest.npos && toNumber(rest.substr(1, end - 1)))
        rest.remove_prefix(end + 2); // How many heard the user's own shout.
    const std::string sender(takeHandle(rest));
    const std::string_view tag = takeTags(rest);
    if (!isHandle(sender))
        return {kindOfNotice(line, {}), std::string(line)};
    if (isAction)
        return {Kind::Shout, std::string(line), sender, {}, std::string(trimmed(rest))};
    constexpr std::pair<std::string_view, Kind> verbs[] = {
        {" tells you: ", Kind::Tell},  {" (your partner) tells you: ", Kind::Tell}, {" says: ", Kind::Say},
        {" shouts: ", Kind::Shout},    {" c-shouts: ", Kind::ChessShout},           {" kibitzes: ", Kind::Kibitz},
        {" whispers: ", Kind::Whisper}};
    for (const auto& [verb, kind] : verbs) {
        if (rest.starts_with(verb))
            return {kind, std::string(line), sender, {}, std::string(rest.substr(verb.size()))};
    }
    if (rest.starts_with(": ") && toNumber<unsigned>(tag))
        return {Kind::Channel, std::string(line), sender, std::string(tag), std::string(rest.substr(2))};
    return {kindOfNotice(line, rest), std::string(line)};
}

} // namespace kifolio::ics
