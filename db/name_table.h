#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace kifolio::db {

class Connection;

/// A tag value that games share. 0 is the empty text. Two ids may have the same text.
enum class NameId : std::uint32_t {};

/// The names table in memory, with each name folded for matching when that is first asked for.
class NameTable {
public:
    /// Reads the names that were added since the last call.
    void catchUp(Connection& connection);

    [[nodiscard]] std::size_t size() const { return texts_.ends.size(); }
    /// An unknown id gives the empty text.
    [[nodiscard]] std::string_view text(NameId id) const { return texts_[id]; }
    [[nodiscard]] std::string_view foldedText(NameId id) const
    {
        if (!folded_->isWhole.load(std::memory_order_acquire)) [[unlikely]]
            fold();
        return folded_->pool[id];
    }

private:
    struct Pool {
        std::string bytes;
        std::vector<std::size_t> ends;

        void add(std::string_view text) { ends.push_back(bytes.append(text).size()); }
        std::string_view operator[](NameId id) const
        {
            const auto index = static_cast<std::size_t>(id);
            if (index == 0 || index >= ends.size())
                return {};
            return {bytes.data() + ends[index - 1], ends[index] - ends[index - 1]};
        }
    };

    struct Folded {
        std::atomic<bool> isWhole = false;
        std::mutex mutex;
        Pool pool;
    };

    void fold() const;

    Pool texts_;
    std::shared_ptr<Folded> folded_ = std::make_shared<Folded>(); ///< Shared by copies until they catch up.
};

} // namespace kifolio::db
