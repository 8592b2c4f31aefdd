#include "core/edit/tags.h"

#include "core/base/ascii.h"
#include "core/edit/commands.h"
#include "core/formats/game_writer.h"
#include "core/formats/sgf_game.h"

namespace kifolio {
namespace {

Result<> checkTagName(std::string_view name, Format format)
{
    const auto suitsPgn = [](char c) { return isLetter(c) || isDigit(c) || c == '_'; };
    if (format == Format::Pgn && (name.empty() || !isLetter(name.front()) || !std::ranges::all_of(name, suitsPgn)))
        return failure("\"{}\" cannot name a tag: start with a letter, and use letters, digits and _", name);
    if (format == Format::Pgn || headerNamed(name))
        return {};
    if (name.empty() || !std::ranges::all_of(name, isUpper))
        return failure("\"{}\" cannot name a property: SGF's names are capital letters", name);
    if (sgf::isNodeProperty(name) || name == "GM" || name == "FF" || name == "CA")
        return failure("{} means something else in SGF: choose another name", name);
    return {};
}

std::string faultOf(const GameInfo& damaged)
{
    return damaged.warnings.empty() ? "the game cannot be read" : damaged.warnings.back().reason;
}

} // namespace

void setTag(std::vector<Tag>& tags, std::string_view name, std::string_view value)
{
    const auto found = std::ranges::find(tags, name, &Tag::name);
    if (value.empty())
        std::erase_if(tags, [&](const Tag& tag) { return tag.name == name; });
    else if (found == tags.end())
        tags.push_back({std::string(name), std::string(value)});
    else
        found->value = value;
}

Result<> setTags(GameEditor& editor, std::vector<Tag> tags)
{
    const Game& game = editor.game();
    if (tags == game.info.tags)
        return {};
    if (!game.info.rules)
        return failure("this game has no board, so it can only be edited as text");
    const Format format = formatOf(game.info);
    for (const Tag& tag : tags) {
        const bool isNew = std::ranges::count(game.info.tags, tag.name, &Tag::name) == 0;
        if (Result<> checked = isNew ? checkTagName(tag.name, format) : Result<>{}; !checked)
            return checked;
    }
    // What tags mean is the readers' knowledge, so a game with nothing else is written and read.
    Game bare = newGame(*game.info.rules, format == Format::Pgn ? game.info.start : "");
    bare.info.tags = std::move(tags);
    if (bare.info.tag("SZ") != game.info.tag("SZ"))
        return failure("SZ is the size of the board, which cannot change");
    bare.info.result = game.info.header(Header::Result).empty() ? game.info.result : GameResult::Unknown;
    const Result<std::string> text = gameText(pack(bare), format);
    if (!text)
        return passOn(text);
    const std::vector<Game> read = readGames(*text);
    if (read.size() > 1)
        return failure("a game can have only one Event, Site, Date, Round, White, Black and Result");
    GameInfo info = game.info;
    info.tags = bare.info.tags;
    info.result = bare.info.result;
    if (!read.empty()) {
        const GameInfo& meant = read.front().info;
        if (meant.isDamaged())
            return failure("{}", faultOf(meant));
        const bool changesStart = format == Format::Pgn &&
                                  (meant.rules != info.rules ||
                                   positionAt(read.front(), rootNode)->setup() != positionAt(game, rootNode)->setup());
        if (changesStart && game.tree.firstChild(rootNode))
            return failure("the moves belong to this variant and start, so neither can change");
        info.start = changesStart ? meant.start : info.start;
        info.rules = meant.rules;
        info.variant = meant.variant;
        info.result = meant.result;
    }
    editor.setInfo(std::move(info));
    return salvageDamaged(editor);
}

Result<> salvageDamaged(GameEditor& editor)
{
    GameInfo info = editor.game().info;
    if (!info.isDamaged())
        return {};
    if (!info.rules)
        return failure("this game has no board, so it can only be edited as text");
    editor.annotate(editor.tree().mainLine().back(), [&](Annotations& last) {
        insertComment(last, {.text = "The damaged record was:\n" + std::string(trimmed(info.verbatim))});
    });
    info.verbatim.clear();
    info.warnings.clear();
    editor.setInfo(std::move(info));
    return {};
}

Result<> replaceWithText(GameEditor& editor, std::string_view text)
{
    std::vector<Game> games = readGames(text);
    if (games.size() != 1)
        return failure("the text holds {} games, and must hold one", games.size());
    GameInfo& info = games.front().info;
    if (info.isDamaged())
        return failure("line {}: {}", info.warnings.empty() ? 1 : info.warnings.back().line, faultOf(info));
    if (formatOf(info) != formatOf(editor.game().info))
        return failure("the text is in another format than this game");
    editor.setInfo(std::move(info));
    editor.setTree(std::move(games.front().tree));
    return {};
}

} // namespace kifolio
