#pragma once

#include "core/rules/rules.h"

#include <filesystem>
#include <map>

namespace kifolio {

enum class Protocol : std::uint8_t { Uci, Cecp, Gtp };

/// "UCI", "CECP" or "GTP".
[[nodiscard]] std::string_view protocolName(Protocol protocol);
/// Reads such a name, or "xboard", in any case.
[[nodiscard]] std::optional<Protocol> protocolNamed(std::string_view name);

/// How to start an engine. No shell is involved.
struct EngineSpec {
    std::string name;
    std::filesystem::path command; ///< A bare name is looked for in PATH and the games folders.
    std::vector<std::string> arguments;
    std::filesystem::path folder;               ///< Where it runs; empty for the program's own folder.
    std::optional<Protocol> protocol;           ///< Detected if absent.
    std::map<std::string, std::string> options; ///< By name. A check's value is "true" or "false".
    std::vector<std::string> variants;          ///< As it named them when it last ran; empty if that is not known.
    bool operator==(const EngineSpec&) const = default;

    /// Whether it is worth starting for these rules, going by its protocol and its variants.
    [[nodiscard]] bool mayPlay(const Rules& rules) const;
};

struct EngineOption {
    enum class Type : std::uint8_t { Check, Spin, Combo, Button, Text, File, Folder };
    std::string name;
    Type type = Type::Text;
    std::string defaultValue;
    std::int64_t min = 0;
    std::int64_t max = 0;
    std::vector<std::string> choices;
    bool operator==(const EngineOption&) const = default;
};

/// What a started engine has said about itself.
struct EngineIdentity {
    std::string name;
    std::string author;
    Protocol protocol = Protocol::Uci;
    std::vector<EngineOption> options;
    std::vector<std::string> variants; ///< By its own names for them.
    bool canExclude = false;

    [[nodiscard]] std::optional<std::string> nameFor(const Rules& rules) const;
    [[nodiscard]] bool plays(const Rules& rules) const { return nameFor(rules).has_value(); }
    /// Names are compared without case. Null if there is no such option.
    [[nodiscard]] const EngineOption* option(std::string_view optionName) const;
};

/// Splits at blanks outside of quotes. A backslash protects the next character, except inside single quotes.
[[nodiscard]] std::vector<std::string> splitArguments(std::string_view text);
/// The text that splitArguments reads back.
[[nodiscard]] std::string joinArguments(std::span<const std::string> arguments);

} // namespace kifolio
