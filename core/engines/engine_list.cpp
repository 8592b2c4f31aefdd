#include "core/engines/engine_list.h"

#include "core/engines/discovery.h"
#include "core/formats/output_file.h"

#include <nlohmann/json.hpp>

#include <fstream>

namespace kifolio {
namespace {

constexpr int engineListVersion = 1;

EngineSpec specFromJson(const nlohmann::json& json)
{
    return {.name = json.at("name").get<std::string>(),
            .command = json.at("command").get<std::string>(),
            .arguments = json.value("arguments", std::vector<std::string>()),
            .folder = json.value("folder", ""),
            .protocol = protocolNamed(json.value("protocol", "")),
            .options = json.value("options", std::map<std::string, std::string>()),
            .variants = json.value("variants", std::vector<std::string>())};
}

nlohmann::json specToJson(const EngineSpec& spec)
{
    return {{"name", spec.name},
            {"command", spec.command.string()},
            {"arguments", spec.arguments},
            {"folder", spec.folder.string()},
            {"protocol", spec.protocol ? protocolName(*spec.protocol) : ""},
            {"options", spec.options},
            {"variants", spec.variants}};
}

} // namespace

const EngineSpec* EngineList::named(std::string_view name) const
{
    const auto found = std::ranges::find(engines, name, &EngineSpec::name);
    return found == engines.end() ? nullptr : &*found;
}

std::string EngineList::freeName(const std::string& name) const
{
    std::string candidate = name;
    for (int number = 2; named(candidate); ++number)
        candidate = fmt::format("{} ({})", name, number);
    return candidate;
}

void EngineList::adopt(std::span<const EngineSpec> found)
{
    for (const EngineSpec& spec : found) {
        const auto namesake = std::ranges::find(engines, spec.name, &EngineSpec::name);
        if (namesake == engines.end()) {
            if (std::ranges::find(dismissed, spec.name) == dismissed.end())
                engines.push_back(spec);
        } else if (namesake->command == spec.command && namesake->variants.empty()) {
            namesake->variants = spec.variants;
        } else if (namesake->command.filename() == spec.command.filename() && !findProgram(namesake->command)) {
            namesake->command = spec.command;
            if (namesake->arguments.size() == 2 && namesake->arguments.front() == "--plugin")
                namesake->arguments = spec.arguments;
        }
    }
}

std::filesystem::path usualEngineListFile()
{
    const auto variable = [](const char* name) {
        const char* value = std::getenv(name);
        return std::filesystem::path(value ? value : "");
    };
    const std::filesystem::path chosen = variable("XDG_CONFIG_HOME");
    return (chosen.is_absolute() ? chosen : variable("HOME") / ".config") / "kifolio/engines.json";
}

Result<EngineList> readEngineList(const std::filesystem::path& file)
{
    if (std::error_code error; !exists(file, error) && !error)
        return EngineList{};
    std::ifstream stream(file);
    if (!stream)
        return failure("{}: {}", file.string(), std::generic_category().message(errno));
    try {
        const auto json = nlohmann::json::parse(stream);
        if (json.at("version").get<int>() > engineListVersion)
            return failure("{}: it was written by a later version of Kifolio", file.string());
        EngineList list{.dismissed = json.value("dismissed", std::vector<std::string>()),
                        .syzygyPath = json.value("syzygyPath", "")};
        for (const nlohmann::json& entry : json.at("engines")) {
            EngineSpec spec = specFromJson(entry);
            spec.name = list.freeName(spec.name);
            list.engines.push_back(std::move(spec));
        }
        return list;
    } catch (const std::exception& error) {
        const std::string_view reason = error.what();
        const std::size_t label = reason.starts_with('[') ? reason.find("] ") + 2 : 0;
        return failure("{}: {}", file.string(), reason.substr(label));
    }
}

Result<> writeEngineList(const EngineList& list, const std::filesystem::path& file)
{
    nlohmann::json json{{"version", engineListVersion},
                        {"engines", nlohmann::json::array()},
                        {"dismissed", list.dismissed},
                        {"syzygyPath", list.syzygyPath}};
    for (const EngineSpec& spec : list.engines)
        json["engines"].push_back(specToJson(spec));
    std::error_code ignored;
    create_directories(file.parent_path(), ignored);
    const auto output = OutputFile::open(file, IfExists::Replace);
    if (!output)
        return passOn(output);
    const std::string text = json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    return (*output)->write(text).and_then([&] { return (*output)->commit(); });
}

} // namespace kifolio
