#pragma once

#include "db/name_table.h"

#include <optional>

namespace kifolio::db {

/// Finds a name's id by its text. An import asks a dozen times a game, so this is one flat table and one pool of texts.
class NameIndex {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] std::optional<NameId> find(std::string_view text) const;
    /// A text that is there already keeps its id, and the empty text is passed over.
    void add(std::string_view text, NameId id);

private:
    struct Slot {
        std::uint32_t hash = 0;
        NameId id{};
        std::uint32_t offset = 0;
        std::uint32_t size = 0; ///< Zero while the slot is free.
    };

    /// The slot that has the text, or else the free one where it belongs.
    [[nodiscard]] std::size_t placeOf(std::string_view text, std::uint32_t hash) const;
    [[nodiscard]] std::string_view textIn(const Slot& slot) const { return {texts_.data() + slot.offset, slot.size}; }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::string texts_;
    std::size_t size_ = 0;
};

} // namespace kifolio::db
