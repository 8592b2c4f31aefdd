#include "app/cli/book_commands.h"

#include "app/cli/console.h"
#include "app/cli/matches.h"
#include "core/base/ascii.h"
#include "core/openings/book_file.h"
#include "core/query/position_terms.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "db/book_build.h"

#include <nlohmann/json.hpp>

namespace kifolio::cli {
namespace {

using BookJson = nlohmann::ordered_json;
using openings::Book;

Result<> checkVacant(const BookOutput& output)
{
    if (std::error_code error; !output.force && exists(output.file, error))
        return failure("{} exists; add --force to replace it", output.file.string());
    return {};
}

Exit saveAndTell(const Book& book, const std::optional<openings::Recipe>& recipe, const BookOutput& output)
{
    const IfExists ifExists = output.force ? IfExists::Replace : IfExists::Refuse;
    if (const Result<> saved = saveWithRecipe(book, recipe, output.file, ifExists, consoleJob()); !saved)
        return fail(saved.error());
    warn("Wrote " + output.file.string());
    return Exit::Done;
}

bool passedOverAll(const Result<openings::BuiltBook>& built)
{
    return built && built->games == 0 && built->passedOver > 0;
}

/// Those of the first game that has any. Null if there is none, or if the source cannot be read a second time.
const Rules* firstRulesIn(const openings::GameSource& source, Query query)
{
    if (std::error_code error; source.path == "-" || is_other(source.path, error))
        return nullptr;
    const Rules* rules = nullptr;
    const auto look = [&](const std::vector<FoundGame>& games) -> Result<> {
        for (const FoundGame& found : games)
            rules = rules ? rules : found.game.info.rules;
        return rules ? cancelled() : Result<>();
    };
    std::ignore = Matches::in({.source = source.path, .reading = source.reading}, std::move(query), {})
                      .and_then([&](const Matches& matches) { return matches.read(look, consoleJob()); });
    return rules;
}

Exit saveBuilt(const Result<openings::BuiltBook>& built, const openings::Recipe& recipe, const BookOutput& output,
               bool json)
{
    if (!built)
        return fail(built.error());
    if (passedOverAll(built)) {
        return fail(
            {fmt::format("a book of {} would be empty, since it passes over {} of other rules, boards or starts; "
                         "`book make --variant` names the game",
                         recipe.rules->id(), gamesText(built->passedOver))});
    }
    if (built->passedOver > 0)
        warn(fmt::format("Passed over {} of other rules, boards or starts", gamesText(built->passedOver)));
    // Standard input cannot be read again, and a pipe or a device has no place beside it.
    std::error_code error;
    const bool keepsRecipe = recipe.sources.front().path != "-" && output.file != "-" && !is_other(output.file, error);
    if (const Exit status = saveAndTell(built->book, keepsRecipe ? std::optional(recipe) : std::nullopt, output);
        status != Exit::Done)
        return status;
    const auto [positions, moves] = sizeOf(built->book);
    if (json)
        printLine(BookJson{{"games", built->games}, {"positions", positions}, {"moves", moves}}.dump());
    else
        warn(fmt::format("{} moves in {} positions, from {}", moves, positions, gamesText(built->games)));
    return Exit::Done;
}

openings::GameSource lasting(openings::GameSource source)
{
    if (std::error_code error; source.path != "-")
        source.path = absolute(source.path, error).lexically_normal();
    return source;
}

/// A position does not show a pawn's double step if a pin forbids the capture, but Polyglot's key does.
Result<openings::PlacePtr> placeIn(const Book& book, const PositionOptions& options)
{
    const auto position = rulesOf(book.rules(), openings::Way{options.fen}).startPosition(options.fen);
    if (!position)
        return passOn(position);
    openings::PlacePtr place = openings::placeOf(**position, options.fen);
    for (const std::string_view word : words(options.moves)) {
        if (const Result<> played = playMoves(**position, word); !played)
            return passOn(played);
        // What is left of "1.e4" or "1..." without the number.
        const std::string_view text = word.substr(word.rfind('.') + 1);
        const auto move = place->position()->parseMove(text.substr(0, text.find_first_of("!?")));
        place = move ? place->after(*move) : text.empty() ? place : openings::placeOf(**position);
    }
    return place;
}

} // namespace

Exit run(const MakeBookCommand& command)
{
    const auto query = readQuery(command.source.query);
    if (!query)
        return fail(query.error(), Exit::Usage);
    const Rules* usual = formatByName(command.output.file) == Format::Sgf ? rulesWithShapes() : &defaultRules();
    const Result<const Rules*> named = command.variant.empty() ? usual : namedRules(command.variant);
    if (!named)
        return fail(named.error(), Exit::Usage);
    openings::Recipe recipe{*named, {lasting(command.source)}, command.options};
    if (const Result<> fits = openings::checkEnding(*recipe.rules, command.output.file); !fits)
        return fail(fits.error(), Exit::Usage);
    if (const Result<> vacant = checkVacant(command.output); !vacant)
        return fail(vacant.error());
    if (std::error_code error; equivalent(command.source.path, command.output.file, error))
        return fail({"the book would replace the games that it is built from"}, Exit::Usage);
    auto built = db::buildBook(recipe, {}, consoleJob(), warn);
    if (const Rules* own =
            command.variant.empty() && passedOverAll(built) ? firstRulesIn(command.source, *query) : nullptr) {
        if (const Result<> fits = openings::checkEnding(*own, command.output.file); !fits)
            return fail(fits.error(), Exit::Usage);
        recipe.rules = own;
        built = db::buildBook(recipe, {}, consoleJob());
        if (built && built->games > 0)
            warn(fmt::format("This is a book of {}, as the first game is", own->variant()));
    }
    return saveBuilt(built, recipe, command.output, command.json);
}

Exit run(const RebuildBookCommand& command)
{
    if (const auto query = readQuery(command.added.query); !query)
        return fail(query.error(), Exit::Usage);
    if (command.added.path == "-")
        return fail({"a recipe cannot name standard input"}, Exit::Usage);
    auto recipe = openings::readRecipe(command.book);
    if (!recipe)
        return fail(recipe.error());
    if (!*recipe)
        return fail({fmt::format("there is no recipe {}", openings::recipePath(command.book).string())});
    if (openings::isTreePath(command.book)) {
        if (const auto old = openings::openBook(command.book); old && !old->isRewritable)
            return fail({fmt::format("{} has notes or games that rebuilding would lose", command.book.string())});
    }
    if (!command.added.path.empty())
        (*recipe)->addSource(lasting(command.added));
    return saveBuilt(db::buildBook(**recipe, {}, consoleJob(), warn), **recipe, {command.book, true}, command.json);
}

Exit run(const ProbeBookCommand& command)
{
    const auto file = openings::openBook(command.book, consoleJob());
    if (!file)
        return fail(file.error());
    const auto place = placeIn(file->book, command.position);
    if (!place)
        return fail(place.error(), Exit::Usage);
    const auto position = (*place)->position();
    BookJson json{{"key", fmt::format("{:016x}", (*place)->key())}, {"moves", BookJson::array()}};
    constexpr std::string_view layout = "{:<8}{:>7}{:>9}{:>12}";
    if (!command.json)
        printLine(fmt::format(layout, "Move", "Weight", "Share", "Learn"));
    for (const auto& [entry, move, share] : file->book.moves(**place)) {
        const std::string text = move ? position->moveText(*move) : (*place)->rawText(entry.code);
        BookJson row{{"move", text}, {"weight", entry.weight}};
        if (entry.learn != 0)
            row["learn"] = entry.learn;
        json[move ? "moves" : "illegal"].push_back(row);
        if (!command.json)
            printLine(fmt::format(layout, text, entry.weight, move ? fmt::format("{:.1f}%", 100 * share) : "illegal",
                                  entry.learn));
    }
    if (command.json)
        printLine(json.dump());
    return Exit::Done;
}

Exit run(const MergeBooksCommand& command)
{
    const auto rule = command.prefersFirst ? openings::MergeRule::PreferFirst : openings::MergeRule::AddWeights;
    Result<Book> book = checkVacant(command.output)
                            .and_then([&] { return openings::openBook(command.books.front(), consoleJob()); })
                            .map([](const openings::BookFile& file) { return file.book; });
    for (std::size_t i = 1; book && i < command.books.size(); ++i)
        book = edited(*book, openings::MergeEdit{command.books[i], rule}, consoleJob());
    return book ? saveAndTell(*book, std::nullopt, command.output) : fail(book.error());
}

Exit run(const DiffBooksCommand& command)
{
    const auto first = openings::openBook(command.first, consoleJob());
    const auto second = openings::openBook(command.second, consoleJob());
    if (!first || !second)
        return fail(first ? second.error() : first.error());
    const auto found = compared(first->book, second->book, command.limit, consoleJob());
    if (!found)
        return fail(found.error());
    BookJson json{{"same", found->same},
                  {"reweighted", found->reweighted},
                  {"onlyFirst", found->onlyFirst},
                  {"onlySecond", found->onlySecond},
                  {"differences", BookJson::array()}};
    const auto jsonOf = [](std::optional<openings::Weight> weight) { return weight ? BookJson(*weight) : BookJson(); };
    const auto textOf = [](std::optional<openings::Weight> weight) { return weight ? std::to_string(*weight) : "-"; };
    for (const auto& [way, one, other] : found->differences) {
        const std::string line = wayText(first->book.rules(), way);
        json["differences"].push_back({{"line", line}, {"first", jsonOf(one)}, {"second", jsonOf(other)}});
        if (!command.json)
            printLine(fmt::format("{:>6}{:>7}  {}", textOf(one), textOf(other), line));
    }
    printLine(command.json
                  ? json.dump()
                  : fmt::format("Moves: {} the same, {} of another weight, {} only in the first, {} only in the second",
                                found->same, found->reweighted, found->onlyFirst, found->onlySecond));
    return Exit::Done;
}

Exit run(const ExportBookCommand& command)
{
    const auto book = checkVacant(command.output)
                          .and_then([&] { return openings::openBook(command.book, consoleJob()); })
                          .and_then([&](const openings::BookFile& file) {
                              return command.pruning ? pruned(file.book, *command.pruning, consoleJob()) : file.book;
                          });
    if (!book)
        return fail(book.error());
    if (openings::isTreePath(command.output.file)) {
        const auto reached = pruned(*book, {}, consoleJob());
        if (const auto lost = reached ? sizeOf(*book).moves - sizeOf(*reached).moves : 0)
            warn(fmt::format("Left out {} moves that are illegal or cannot be reached from the start", lost));
    }
    return saveAndTell(*book, std::nullopt, command.output);
}

} // namespace kifolio::cli
