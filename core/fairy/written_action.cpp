#include "core/fairy/written_action.h"

#include "core/base/ascii.h"

#include <span>

namespace kifolio::fairy {
namespace {

template <typename Belongs>
std::string_view takeRun(std::string_view& text, Belongs belongs)
{
    const std::string_view run{text.begin(), std::ranges::find_if_not(text, belongs)};
    text.remove_prefix(run.size());
    return run;
}

/// Takes what follows the last square off the text: "=Q", "(Q)", "q", "/H" or "/Ee8".
bool takeChoice(const Variant& variant, std::string_view& text, WrittenAction& written)
{
    const std::size_t slash = text.rfind('/');
    if (slash != std::string_view::npos && slash + 1 < text.size() && isUpper(text[slash + 1])) {
        std::string_view rest = text.substr(slash + 1);
        written.choice = takeRun(rest, isUpper);
        written.gate = variant.cellNamed(rest);
        text = text.substr(0, slash);
        return rest.empty() || written.gate;
    }
    if (const std::size_t digit = text.find_last_of("0123456789"); digit != std::string_view::npos) {
        written.choice = uppered(text.substr(digit + 1));
        std::erase_if(written.choice, [](char c) { return c == '=' || c == '(' || c == ')' || c == '~'; });
        text = text.substr(0, digit + 1);
    }
    return true;
}

/// Where there is a file x, a capture's sign is known by the file that follows it.
std::optional<std::vector<Spot>> readSpots(const Variant& variant, std::string_view text, bool& hasOrigin)
{
    const bool hasFileX = variant.fileNamed("x").has_value();
    std::vector<Spot> spots;
    while (!text.empty()) {
        const bool isCaptureSign = text.front() == 'x' && (!hasFileX || (text.size() > 1 && isLower(text[1])));
        if (isCaptureSign || std::string_view("-:,/").find(text.front()) != std::string_view::npos) {
            hasOrigin &= !spots.empty();
            text.remove_prefix(1);
            continue;
        }
        Spot spot;
        if (isLower(text.front())) {
            const std::size_t size = variant.fileNamed(text.substr(0, 2)) ? std::min<std::size_t>(2, text.size()) : 1;
            if (spot.file = variant.fileNamed(text.substr(0, size)); !spot.file)
                return std::nullopt;
            text.remove_prefix(size);
        }
        const std::string_view digits = takeRun(text, isDigit);
        spot.rank = variant.rankNamed(digits);
        if (!spot.rank && (!digits.empty() || !spot.file))
            return std::nullopt;
        // Each leg of "d4d5,d5e6" starts where the last one ended.
        if (spots.size() < 2 || spots.back() != spot)
            spots.push_back(spot);
    }
    return spots;
}

} // namespace

std::optional<WrittenAction> readWritten(const Variant& variant, std::string_view text)
{
    WrittenAction written;
    for (; text.ends_with('+') || text.ends_with('#') || text.ends_with('='); text.remove_suffix(1))
        written.hasPromotionSign |= text.back() == '+' && variant.signsPromotions();
    if (!takeChoice(variant, text, written))
        return std::nullopt;
    if (text == "O-O" || text == "0-0" || text == "O-O-O" || text == "0-0-0") {
        written.isShortCastling = text.size() == 3;
        return written;
    }
    written.letter =
        takeRun(text, [](char c) { return isUpper(c) || c == '+' || c == '\'' || c == '!' || c == '*' || c == '~'; });
    written.isDrop = text.starts_with('@');
    text.remove_prefix(text.starts_with('@') ? 1 : 0);

    bool hasOrigin = true;
    const auto spots = readSpots(variant, text, hasOrigin);
    if (!spots || spots->empty())
        return std::nullopt;
    hasOrigin &= spots->size() > 1;
    written.isDrop |= variant.play == Variant::Play::Reversi && spots->size() == 1;
    if (hasOrigin)
        written.origin = spots->front();
    for (const Spot& spot : std::span(*spots).subspan(hasOrigin ? 1 : 0)) {
        if (!spot.isWhole())
            return std::nullopt;
        written.route.push_back(variant.cellAt(*spot.file, *spot.rank));
    }
    return written;
}

bool isLettered(const Kind& kind, std::string_view letter)
{
    return letter.empty() ? kind.letter == "P" : kind.moveLetter() == letter || kind.alias == letter;
}

bool isWrittenPass(std::string_view text)
{
    return text == "--" || text == "@@@@" || text == "0000" || text == "Z0" || text == "pass";
}

} // namespace kifolio::fairy
