#include "core/openings/recipe.h"

#include "core/base/ascii.h"
#include "core/openings/book_file.h"
#include "core/variants/registry.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>

namespace kifolio::openings {
namespace {

using Json = nlohmann::ordered_json;
namespace fs = std::filesystem;

constexpr int recipeVersion = 1;

/// What is wrong with a recipe. It is thrown only within this file, as the JSON library's own faults are.
struct RecipeFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file in or below the book's folder is named from there, so that they can be moved together.
std::string pathText(const fs::path& path, const fs::path& folder)
{
    const fs::path relative = path.lexically_relative(folder);
    return relative.empty() || *relative.begin() == ".." ? path : relative;
}

template <typename T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

Json editJson(const BookEdit& edit, const Rules& rules, const fs::path& folder)
{
    if (const auto* merge = std::get_if<MergeEdit>(&edit))
        return {{"merge", pathText(merge->file, folder)}, {"preferFirst", merge->rule == MergeRule::PreferFirst}};
    if (const auto* prune = std::get_if<PruneOptions>(&edit)) {
        return {
            {"prune",
             {{"minWeight", prune->leastWeight}, {"minShare", prune->leastShare}, {"maxPly", orNull(prune->plies)}}}};
    }
    const auto& [way, weight] = std::get<MoveEdit>(edit);
    const auto position = std::move(*rules.startPosition(way.start));
    std::string moves;
    for (const Move& move : way.moves) {
        moves += (moves.empty() ? "" : " ") + position->moveText(move);
        position->play(move);
    }
    Json json = way.start.empty() ? Json::object() : Json{{"start", way.start}};
    json.update({{"moves", moves}, {"weight", orNull(weight)}});
    return json;
}

Json recipeJson(const Recipe& recipe, const fs::path& folder)
{
    Json sources = Json::array();
    for (const GameSource& source : recipe.sources) {
        sources.push_back({{"path", pathText(source.path, folder)}, {"query", source.query}});
        if (source.reading != Reading{})
            sources.back()["encoding"] = source.reading.text();
    }
    Json edits = Json::array();
    for (const BookEdit& edit : recipe.edits) {
        const auto* move = std::get_if<MoveEdit>(&edit);
        edits.push_back(editJson(edit, move ? rulesOf(*recipe.rules, move->way) : *recipe.rules, folder));
    }
    const BuildOptions& options = recipe.options;
    return {{"version", recipeVersion},
            {"rules", recipe.rules->id()},
            {"sources", sources},
            {"options",
             {{"maxPly", orNull(options.plies)},
              {"side", !options.side                 ? "both"
                       : options.side == Side::White ? "white"
                                                     : "black"},
              {"minGames", options.leastGames},
              {"minShare", options.leastShare},
              {"minScore", options.leastScore},
              {"weighting", weightingNames[static_cast<std::size_t>(options.weighting)]},
              {"variations", options.countsVariations}}},
            {"edits", edits}};
}

template <typename T>
std::optional<T> numberIn(const Json& object, const char* name, double most = std::numeric_limits<T>::max())
{
    const Json value = object.value(name, Json());
    if (value.is_null())
        return std::nullopt;
    if (!(std::is_integral_v<T> ? value.is_number_integer() : value.is_number()) || value < 0 || value > most)
        throw RecipeFault(fmt::format("\"{}\" must be a number from 0 to {}, not {}", name, most, value.dump()));
    return value.get<T>();
}

std::size_t choiceIn(const Json& object, const char* name, std::span<const std::string_view> choices)
{
    const std::string value = object.value(name, std::string(choices.front()));
    const auto found = std::ranges::find(choices, value);
    if (found == choices.end())
        throw RecipeFault(fmt::format("there is no {} \"{}\"", name, value));
    return found - choices.begin();
}

BuildOptions optionsFrom(const Json& json)
{
    constexpr std::array<std::string_view, 3> sides{"both", "white", "black"};
    const std::size_t side = choiceIn(json, "side", sides);
    return {numberIn<std::uint32_t>(json, "maxPly"),
            side == 0 ? std::nullopt : std::optional(side == 1 ? Side::White : Side::Black),
            numberIn<std::uint32_t>(json, "minGames").value_or(BuildOptions{}.leastGames),
            numberIn<double>(json, "minShare", 100).value_or(0),
            numberIn<double>(json, "minScore", 100).value_or(0),
            static_cast<Weighting>(choiceIn(json, "weighting", weightingNames)),
            json.value("variations", false)};
}

BookEdit editFrom(const Json& json, const Rules& rules, const fs::path& folder)
{
    if (json.contains("merge")) {
        return MergeEdit{folder / json.at("merge").get<std::string>(),
                         json.value("preferFirst", false) ? MergeRule::PreferFirst : MergeRule::AddWeights};
    }
    if (json.contains("prune")) {
        const Json& prune = json.at("prune");
        return PruneOptions{numberIn<Weight>(prune, "minWeight").value_or(0),
                            numberIn<double>(prune, "minShare", 100).value_or(0),
                            numberIn<std::uint32_t>(prune, "maxPly")};
    }
    MoveEdit edit{{json.value("start", "")}, numberIn<Weight>(json, "weight")};
    const std::string moves = json.at("moves");
    const auto position = rulesOf(rules, edit.way).startPosition(edit.way.start);
    if (!position || words(moves).empty())
        throw RecipeFault(position ? "an edit has no moves" : position.error().message);
    for (const std::string_view text : words(moves)) {
        const auto move = (*position)->parseMove(text);
        if (!move)
            throw RecipeFault(fmt::format("in the edit of \"{}\": {}", moves, move.error().message));
        (*position)->play(*move);
        edit.way.moves.push_back(*move);
    }
    return edit;
}

Recipe recipeFrom(const Json& json, const fs::path& folder)
{
    if (const int version = json.at("version"); version > recipeVersion)
        throw RecipeFault(
            fmt::format("it is of version {}, and this Kifolio reads only up to {}", version, recipeVersion));
    const std::string rules = json.at("rules");
    Recipe recipe{findRules(rules), {}, optionsFrom(json.value("options", Json::object()))};
    if (!recipe.rules)
        throw RecipeFault(fmt::format("there are no rules \"{}\"", rules));
    for (const Json& source : json.at("sources"))
        recipe.sources.push_back({folder / source.at("path").get<std::string>(), source.value("query", ""),
                                  Reading::of(source.value("encoding", ""))});
    if (recipe.sources.empty())
        throw RecipeFault("it names no source");
    for (const Json& edit : json.value("edits", Json::array()))
        recipe.edits.push_back(editFrom(edit, *recipe.rules, folder));
    return recipe;
}

fs::path folderOf(const fs::path& file)
{
    std::error_code error;
    return absolute(file, error).lexically_normal().parent_path();
}

} // namespace

void Recipe::addSource(const GameSource& source)
{
    const auto known = std::ranges::find(sources, source.path, &GameSource::path);
    if (known == sources.end())
        sources.push_back(source);
    else if (trimmed(known->query).empty() || trimmed(source.query).empty())
        known->query.clear();
    else if (known->query != source.query)
        known->query = fmt::format("({}) or ({})", known->query, source.query);
}

void Recipe::addEdit(BookEdit edit)
{
    const auto* move = std::get_if<MoveEdit>(&edit);
    const auto* last = edits.empty() ? nullptr : std::get_if<MoveEdit>(&edits.back());
    if (move && move->weight && last && move->way == last->way)
        edits.pop_back();
    edits.push_back(std::move(edit));
}

fs::path recipePath(const fs::path& book)
{
    return book.string() + ".recipe";
}

Result<std::optional<Recipe>> readRecipe(const fs::path& book)
{
    const fs::path file = recipePath(book);
    if (std::error_code error; !exists(file, error))
        return std::nullopt;
    std::ifstream input(file);
    if (std::error_code error; !input || !is_regular_file(file, error))
        return failure("{}: the recipe cannot be read", file.string());
    try {
        return recipeFrom(Json::parse(input), folderOf(book));
    } catch (const Json::exception& fault) {
        const std::string_view reason = fault.what();
        return failure("{}: {}", file.string(), reason.substr(reason.find("] ") + 2));
    } catch (const RecipeFault& fault) {
        return failure("{}: {}", file.string(), fault.what());
    }
}

Result<> saveWithRecipe(const Book& book, const std::optional<Recipe>& recipe, const fs::path& file, IfExists ifExists,
                        const Job& job)
{
    if (!recipe) {
        return saveBook(book, file, ifExists, job).map([&] {
            std::error_code absent;
            remove(recipePath(file), absent);
        });
    }
    // The recipe is written first and put in place last, so that a failure leaves the old pair.
    const auto output = OutputFile::open(recipePath(file), IfExists::Replace);
    if (!output)
        return passOn(output);
    const std::string text = recipeJson(*recipe, folderOf(file)).dump(2, ' ', false, Json::error_handler_t::replace);
    return (*output)
        ->write(text + '\n')
        .and_then([&] { return (*output)->pause(); })
        .and_then([&] { return saveBook(book, file, ifExists, job); })
        .and_then([&] { return (*output)->commit(); });
}

} // namespace kifolio::openings
