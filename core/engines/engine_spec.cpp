#include "core/engines/engine_spec.h"

#include "core/base/ascii.h"
#include "core/variants/engine_games.h"

namespace kifolio {

std::string_view protocolName(Protocol protocol)
{
    switch (protocol) {
    case Protocol::Uci: return "UCI";
    case Protocol::Cecp: return "CECP";
    case Protocol::Gtp: return "GTP";
    }
    return {};
}

std::optional<Protocol> protocolNamed(std::string_view name)
{
    for (const Protocol protocol : {Protocol::Uci, Protocol::Cecp, Protocol::Gtp}) {
        if (lowered(name) == lowered(protocolName(protocol)))
            return protocol;
    }
    return lowered(name) == "xboard" ? std::optional(Protocol::Cecp) : std::nullopt;
}

bool EngineSpec::mayPlay(const Rules& rules) const
{
    if (protocol && (protocol == Protocol::Gtp) != (rules.family() == "go"))
        return false;
    return variants.empty() || nameAmong(variants, rules).has_value();
}

std::optional<std::string> EngineIdentity::nameFor(const Rules& rules) const
{
    return nameAmong(variants, rules);
}

const EngineOption* EngineIdentity::option(std::string_view optionName) const
{
    const auto found =
        std::ranges::find(options, lowered(optionName), [](const EngineOption& each) { return lowered(each.name); });
    return found == options.end() ? nullptr : &*found;
}

std::vector<std::string> splitArguments(std::string_view text)
{
    std::vector<std::string> arguments;
    bool isInside = false;
    std::optional<char> quote;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (!quote && isSpace(c)) {
            isInside = false;
            continue;
        }
        if (!std::exchange(isInside, true))
            arguments.emplace_back();
        if (c == quote)
            quote.reset();
        else if (!quote && (c == '"' || c == '\''))
            quote = c;
        else
            arguments.back() += c == '\\' && quote != '\'' && i + 1 < text.size() ? text[++i] : c;
    }
    return arguments;
}

std::string joinArguments(std::span<const std::string> arguments)
{
    std::string text;
    for (const std::string& argument : arguments) {
        const bool isQuoted =
            argument.empty() || std::ranges::any_of(argument, [](char c) { return isSpace(c) || c == '\''; });
        text += text.empty() ? "" : " ";
        text += isQuoted ? "\"" : "";
        for (const char c : argument)
            text += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        text += isQuoted ? "\"" : "";
    }
    return text;
}

} // namespace kifolio
