#include "db/checksum.h"

#include <xxhash.h>

namespace kifolio::db {

std::int64_t checksumOf(const PackedGame& game)
{
    const GameInfo& info = game.info;
    auto hash = static_cast<XXH64_hash_t>(info.result);
    const auto add = [&](std::string_view text) { hash = XXH3_64bits_withSeed(text.data(), text.size(), hash); };
    for (const std::string* text :
         {&info.variant, &info.start, &game.steps, &game.notes, &info.textBefore, &info.textAfter, &info.verbatim})
        add(*text);
    for (const Tag& tag : info.tags) {
        add(tag.name);
        add(tag.value);
    }
    return static_cast<std::int64_t>(hash >> 33 | 1);
}

} // namespace kifolio::db
