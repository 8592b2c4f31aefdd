#include "core/study/move_references.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

using Terms = std::initializer_list<std::string_view>;

/// In lower case, with full-width digits as plain ones.
std::string plainProse(std::string_view prose)
{
    std::string plain;
    while (!prose.empty()) {
        const bool isWide = prose.substr(0, 3) >= "０" && prose.substr(0, 3) <= "９";
        plain.push_back(isWide ? static_cast<char>('0' + (prose[2] & 0x0F)) : toLower(prose.front()));
        prose.remove_prefix(isWide ? 3 : 1);
    }
    return plain;
}

bool isCircledNumber(std::string_view text)
{
    text = text.substr(0, 3);
    return (text >= "①" && text <= "⑳") || (text >= "❶" && text <= "❿");
}

/// A Latin term must be a whole word.
bool opensWithTerm(std::string_view text, Terms terms)
{
    return std::ranges::any_of(terms, [&](std::string_view term) {
        return text.starts_with(term) &&
               (text.size() == term.size() || !isLetter(term.back()) || !isLetter(text[term.size()]));
    });
}

bool closesWithTerm(std::string_view text, Terms terms)
{
    return std::ranges::any_of(terms, [&](std::string_view term) {
        return text.ends_with(term) && (text.size() == term.size() || !isLetter(term.front()) ||
                                        !isLetter(text[text.size() - term.size() - 1]));
    });
}

/// Whether what follows a number makes it a quantity, a rank, a time, or a point such as 3-3.
bool isQuantity(std::string_view after)
{
    if (after.size() > 1 && (after[0] == '.' || after[0] == ':' || after[0] == '/') && isDigit(after[1]))
        return true;
    if (!after.empty() && isLetter(after.front()))
        return true;
    after.remove_prefix(std::min(after.find_first_not_of(" -"), after.size()));
    return opensWithTerm(after,
                         {"point", "points", "pt",      "pts",     "moku", "stone", "stones", "liberties", "komi",
                          "dan",   "kyu",    "minutes", "seconds", "min",  "am",    "pm",     "1/2",       "%",
                          "目",    "子",     "段",      "级",      "級",   "气",    "氣",     "分",        "秒",
                          "集",    "집",     "점",      "단",      "급",   "胜",    "勝"});
}

bool isMoveNumber(std::string_view before, std::string_view after)
{
    if (isQuantity(after))
        return false;
    const bool isSpaced = before.ends_with(' ') || before.ends_with('\n');
    before = trimmed(before);
    const bool isPointName = after.size() > 1 && after[0] == '-' && isDigit(after[1]);
    // "B7" alone is a point on the board.
    return closesWithTerm(before, {"move", "moves", "黑", "黒", "白", "흑", "백", "黑棋", "白棋"}) ||
           (!isPointName && closesWithTerm(before, {"black", "white", "w", "at"})) ||
           (!isPointName && isSpaced && closesWithTerm(before, {"b"})) || opensWithTerm(after, {"位", "手目"}) ||
           (before.ends_with("第") && opensWithTerm(after, {"手", "步", "着"}));
}

} // namespace

bool refersToMoves(std::string_view prose)
{
    const std::string plain = plainProse(prose);
    const std::string_view text = plain;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find_first_not_of("0123456789", at), text.size());
        if (end == at ? isCircledNumber(text.substr(at))
                      : end - at <= 3 && text[at] != '0' && isMoveNumber(text.substr(0, at), text.substr(end)))
            return true;
        at = std::max(end, at + 1);
    }
    return false;
}

} // namespace kifolio
