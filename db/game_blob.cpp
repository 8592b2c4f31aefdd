#include "db/game_blob.h"

#include "core/variants/registry.h"

namespace kifolio::db {

std::string blobOf(const PackedGame& game)
{
    const GameInfo& info = game.info;
    std::string blob;
    appendText(blob, info.rules ? info.rules->id() : "");
    for (const std::string* text :
         {&info.variant, &info.start, &info.textBefore, &info.textAfter, &info.verbatim, &game.steps, &game.notes})
        appendText(blob, *text);
    appendNumber(blob, static_cast<std::uint64_t>(info.result));
    appendNumber(blob, info.tags.size());
    for (const Tag& tag : info.tags) {
        appendText(blob, tag.name);
        appendText(blob, tag.value);
    }
    appendNumber(blob, info.warnings.size());
    for (const Warning& warning : info.warnings) {
        appendNumber(blob, warning.line);
        appendText(blob, warning.reason);
    }
    return blob;
}

Result<PackedGame> gameFromBlob(std::string_view blob)
{
    ByteReader reader(blob);
    PackedGame game;
    GameInfo& info = game.info;
    const std::string_view rules = reader.text();
    for (std::string* text :
         {&info.variant, &info.start, &info.textBefore, &info.textAfter, &info.verbatim, &game.steps, &game.notes})
        *text = reader.text();
    info.result = static_cast<GameResult>(reader.number() & 3);
    info.tags.resize(reader.count());
    for (Tag& tag : info.tags)
        tag = {std::string(reader.text()), std::string(reader.text())};
    info.warnings.resize(reader.count());
    for (Warning& warning : info.warnings)
        warning = {reader.number(), std::string(reader.text())};
    if (reader.overran() || !reader.atEnd())
        return failure("the stored game is corrupted");
    info.rules = rules.empty() ? nullptr : findRules(rules);
    if (!rules.empty() && !info.rules)
        return failure("it is a game of \"{}\", which this Kifolio does not know", rules);
    return game;
}

} // namespace kifolio::db
