#pragma once

#include "core/fairy/definition.h"
#include "core/fairy/fairy_rules.h"

#include <deque>
#include <filesystem>
#include <map>
#include <mutex>

namespace kifolio::fairy {

/// The files of resources/variants.
[[nodiscard]] std::span<const DefinitionFile> builtInFiles();

/// Without case, blanks, hyphens and the like.
[[nodiscard]] std::string nameKey(std::string_view name);

// The ids of rules that no file has are "defined|NAME|MEN|SETUP" and "amended|CHANGES".
constexpr std::string_view definedPrefix = "defined|";
constexpr std::string_view amendedPrefix = "amended|";

/// The built-in definitions and a user's. Each is parsed when it is first asked for. Safe on any thread.
class Catalog {
public:
    /// Takes in the folder's *.variant files, if it exists. They cannot take a name for which isReserved holds.
    Catalog(const std::filesystem::path& folder, const std::function<bool(std::string_view)>& isReserved);

    [[nodiscard]] std::vector<Heading> headings() const;
    /// By name or alias; null if there is none. The rules live as long as the catalog.
    [[nodiscard]] Result<const FairyRules*> find(std::string_view name);
    /// The rules that an engine or a record spells out; see variantOfMen. find gives them back for their id.
    [[nodiscard]] Result<const FairyRules*> define(std::string_view name, std::string_view men, std::string_view setup);
    /// See amendedVariant. find gives them back for their id.
    [[nodiscard]] Result<const FairyRules*> amend(std::string_view changes);
    /// Null if there is none of this name or alias.
    [[nodiscard]] const Heading* headingNamed(std::string_view name) const;
    /// What is wrong with the user's files.
    [[nodiscard]] std::vector<Error> faults();

private:
    struct Entry {
        DefinitionFile file;
        Heading heading;
        std::optional<Result<std::unique_ptr<FairyRules>>> rules;
    };

    void add(DefinitionFile file, const std::function<bool(std::string_view)>& isReserved);
    Result<const FairyRules*> rulesOf(Entry& entry);
    Result<const FairyRules*> rulesWithId(const std::string& id, const std::function<Result<Variant>()>& make);
    [[nodiscard]] FindDefinition fileFinder() const;

    std::mutex mutex_;
    std::deque<std::string> texts_;
    std::deque<Entry> entries_;
    std::map<std::string, Entry*, std::less<>> byName_;
    std::map<std::string, std::unique_ptr<FairyRules>, std::less<>> defined_;
    std::vector<Error> refusals_;
};

} // namespace kifolio::fairy
