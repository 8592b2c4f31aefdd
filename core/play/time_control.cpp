#include "core/play/time_control.h"

#include "core/base/ascii.h"

#include <cmath>

namespace kifolio {
namespace {

std::optional<Milliseconds> parseDuration(std::string_view text)
{
    constexpr double longest = 1000 * 3600;
    const std::vector<std::string_view> parts = split(text, ':');
    double seconds = 0;
    for (const std::string_view part : parts) {
        const auto number = toNumber<double>(trimmed(part));
        if (!number || !(*number >= 0))
            return std::nullopt;
        seconds = seconds * 60 + *number;
    }
    if (parts.size() > 3 || seconds > longest)
        return std::nullopt;
    return Milliseconds(std::llround(seconds * 1000));
}

std::optional<int> parseCount(std::string_view text)
{
    const auto count = toNumber(trimmed(text));
    return count > 0 && count <= 1000 ? count : std::nullopt;
}

/// Reads what follows the "+": an increment, or byo-yomi.
bool readAddition(std::string_view text, TimeControl& control)
{
    const std::vector<std::string_view> factors = split(text, 'x');
    const auto time = parseDuration(factors.back());
    if (!time || factors.size() > 2)
        return false;
    if (factors.size() == 1) {
        control.increment = *time;
        return true;
    }
    const auto periods = parseCount(factors.front());
    if (periods && time->count() > 0)
        control.byoYomi = {*periods, *time};
    return control.byoYomi && !control.movesPerPeriod;
}

std::optional<TimeControl> readControl(std::string_view text)
{
    TimeControl control;
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        if (trimmed(text.substr(slash + 1)) == "move") {
            control.perMove = parseDuration(text.substr(0, slash));
            return control.perMove > Milliseconds(0) ? std::optional(control) : std::nullopt;
        }
        if (control.movesPerPeriod = parseCount(text.substr(0, slash)); !control.movesPerPeriod)
            return std::nullopt;
        text.remove_prefix(slash + 1);
    }
    const std::size_t plus = text.find('+');
    const auto base = parseDuration(text.substr(0, plus));
    if (!base || (plus != std::string_view::npos && !readAddition(text.substr(plus + 1), control)))
        return std::nullopt;
    control.base = *base;
    return base->count() > 0 || control.byoYomi ? std::optional(control) : std::nullopt;
}

} // namespace

Result<TimeControl> parseTimeControl(std::string_view text)
{
    if (trimmed(text) == "-")
        return TimeControl{};
    if (const auto control = readControl(text))
        return *control;
    return failure("\"{}\" is not a time control; write seconds, as in 60, 10+0.1, 40/300, 2/move or 600+5x30", text);
}

std::string timeControlText(const TimeControl& control)
{
    if (control.isUnlimited())
        return "-";
    if (control.perMove)
        return secondsText(*control.perMove) + "/move";
    std::string text = control.movesPerPeriod ? fmt::format("{}/", *control.movesPerPeriod) : "";
    text += secondsText(control.base);
    if (control.byoYomi)
        return fmt::format("{}+{}x{}", text, control.byoYomi->periods, secondsText(control.byoYomi->period));
    return control.increment.count() > 0 ? text + '+' + secondsText(control.increment) : text;
}

std::string secondsText(Milliseconds time)
{
    return fmt::format("{}", static_cast<double>(time.count()) / 1000);
}

} // namespace kifolio
