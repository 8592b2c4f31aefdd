#include "db/name_index.h"

#include <xxhash.h>

#include <utility>

namespace kifolio::db {
namespace {

std::uint32_t slotHash(std::string_view text)
{
    return static_cast<std::uint32_t>(XXH3_64bits(text.data(), text.size()));
}

} // namespace

std::optional<NameId> NameIndex::find(std::string_view text) const
{
    const Slot& slot = slots_[placeOf(text, slotHash(text))];
    return slot.size == 0 ? std::nullopt : std::optional(slot.id);
}

void NameIndex::add(std::string_view text, NameId id)
{
    // A name that is not remembered is merely stored again.
    constexpr std::size_t mostBytes = std::size_t{128} << 20;
    const std::uint32_t hash = slotHash(text);
    Slot& slot = slots_[placeOf(text, hash)];
    if (text.empty() || slot.size != 0 || texts_.size() + text.size() > mostBytes)
        return;
    slot = {hash, id, static_cast<std::uint32_t>(texts_.size()), static_cast<std::uint32_t>(text.size())};
    texts_ += text;
    if (2 * ++size_ <= slots_.size())
        return;
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (old.size != 0)
            slots_[placeOf(textIn(old), old.hash)] = old;
    }
}

std::size_t NameIndex::placeOf(std::string_view text, std::uint32_t hash) const
{
    for (std::size_t place = hash;; ++place) {
        place &= slots_.size() - 1;
        const Slot& slot = slots_[place];
        if (slot.size == 0 || (slot.hash == hash && textIn(slot) == text))
            return place;
    }
}

} // namespace kifolio::db
