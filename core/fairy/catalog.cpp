#include "core/fairy/catalog.h"

#include "core/base/ascii.h"
#include "core/fairy/amendment.h"
#include "core/fairy/variant_men.h"

#include <fstream>

namespace kifolio::fairy {
std::string nameKey(std::string_view name)
{
    std::string key = lowered(name);
    std::erase_if(key, [](char c) { return isSpace(c) || c == '-' || c == '_' || c == '/' || c == '?'; });
    return key;
}

Catalog::Catalog(const std::filesystem::path& folder, const std::function<bool(std::string_view)>& isReserved)
{
    for (const DefinitionFile& file : builtInFiles())
        add(file, isReserved);
    std::vector<std::filesystem::path> paths;
    std::error_code error;
    for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (std::error_code ignored; at->path().extension() == ".variant" && at->is_regular_file(ignored))
            paths.push_back(at->path());
    }
    std::ranges::sort(paths);
    for (const std::filesystem::path& path : paths) {
        std::ifstream stream(path, std::ios::binary);
        if (!stream) {
            refusals_.push_back({fmt::format("{}: the file cannot be read", path.string())});
            continue;
        }
        const std::string& name = texts_.emplace_back(path.string());
        add({name, texts_.emplace_back(std::istreambuf_iterator<char>(stream), std::istreambuf_iterator<char>())},
            isReserved);
    }
}

void Catalog::add(DefinitionFile file, const std::function<bool(std::string_view)>& isReserved)
{
    Heading heading = headingOf(file.text);
    const std::string key = nameKey(heading.name);
    // Stored games name their rules, so a name never changes its meaning.
    if (!key.empty() && (byName_.contains(key) || isReserved(key))) {
        refusals_.push_back({fmt::format("{}: the name {} is taken", file.path, heading.name)});
        return;
    }
    Entry& entry = entries_.emplace_back(Entry{file, std::move(heading)});
    byName_.emplace(key, &entry);
    for (const std::string& alias : entry.heading.aliases)
        byName_.emplace(nameKey(alias), &entry);
}

std::vector<Heading> Catalog::headings() const
{
    std::vector<Heading> all;
    for (const Entry& entry : entries_) {
        if (!entry.heading.name.empty())
            all.push_back(entry.heading);
    }
    return all;
}

Result<const FairyRules*> Catalog::rulesOf(Entry& entry)
{
    const std::scoped_lock lock(mutex_);
    if (!entry.rules) {
        entry.rules = readDefinition(entry.file, fileFinder()).map([](Variant variant) {
            return std::make_unique<FairyRules>(std::move(variant));
        });
    }
    if (!*entry.rules)
        return passOn(*entry.rules);
    return (*entry.rules)->get();
}

Result<const FairyRules*> Catalog::find(std::string_view name)
{
    if (const auto parts = split(name, '|'); name.starts_with(definedPrefix) && parts.size() == 4)
        return define(parts[1], parts[2], parts[3]);
    if (name.starts_with(amendedPrefix))
        return amend(name.substr(amendedPrefix.size()));
    const auto found = byName_.find(nameKey(name));
    return found == byName_.end() ? nullptr : rulesOf(*found->second);
}

const Heading* Catalog::headingNamed(std::string_view name) const
{
    const auto found = byName_.find(nameKey(name));
    return found == byName_.end() ? nullptr : &found->second->heading;
}

FindDefinition Catalog::fileFinder() const
{
    return [this](std::string_view name) {
        const auto found = name.empty() ? byName_.end() : byName_.find(nameKey(name));
        return found == byName_.end() ? std::nullopt : std::optional(found->second->file);
    };
}

Result<const FairyRules*> Catalog::rulesWithId(const std::string& id, const std::function<Result<Variant>()>& make)
{
    const std::scoped_lock lock(mutex_);
    if (const auto found = defined_.find(id); found != defined_.end())
        return found->second.get();
    // Rules live for the whole run, and each record of a file could have its own.
    constexpr std::size_t mostDefined = 1000;
    if (defined_.size() == mostDefined)
        return failure("one run of Kifolio can take in {} such definitions, and no more", mostDefined);
    auto variant = make();
    if (!variant)
        return passOn(variant);
    variant->id = id;
    return defined_.emplace(id, std::make_unique<FairyRules>(std::move(*variant))).first->second.get();
}

Result<const FairyRules*> Catalog::define(std::string_view name, std::string_view men, std::string_view setup)
{
    const std::string plainName = name.empty() ? "fairy" : lowered(name);
    const std::string id = fmt::format("{}{}|{}|{}", definedPrefix, plainName, men, setup);
    if (std::ranges::count(id, '|') != 3 || id.find_first_of("\n#") != std::string::npos)
        return failure("it has a character that cannot be part of one");
    return rulesWithId(id, [&] {
        return variantOfMen(men, setup, fileFinder()).map([&](Variant variant) {
            // Rules of one family number their pieces alike.
            variant.name = plainName;
            variant.family =
                fmt::format("{}{}|{}x{}|", definedPrefix, plainName, variant.size.files, variant.size.ranks);
            for (const Kind& kind : variant.kinds)
                variant.family += fmt::format("{}:{};", kind.letter, kind.moves);
            return variant;
        });
    });
}

Result<const FairyRules*> Catalog::amend(std::string_view changes)
{
    return rulesWithId(fmt::format("{}{}", amendedPrefix, changes),
                       [&] { return amendedVariant(changes, fileFinder()); });
}

std::vector<Error> Catalog::faults()
{
    std::vector<Error> all = refusals_;
    for (std::size_t index = builtInFiles().size(); index < entries_.size(); ++index) {
        if (const auto rules = rulesOf(entries_[index]); !rules)
            all.push_back(rules.error());
    }
    return all;
}

} // namespace kifolio::fairy
