#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

namespace kifolio::db {

/// A game's place in its store, from 0, in the order of import. It never changes.
enum class GameId : std::uint32_t {};

constexpr std::uint32_t numberOf(GameId id)
{
    return static_cast<std::uint32_t>(id);
}

constexpr std::uint32_t mostGames = 2'000'000'000;

/// The games from `first` up to, but not including, `end`.
struct GameRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// A set of games, a bit each. It grows as needed.
class GameSet {
public:
    GameSet() = default;
    explicit GameSet(std::span<const GameId> games)
    {
        for (const GameId id : games)
            insert(id);
    }

    void insert(GameId id) { addWord(numberOf(id) / 64, std::uint64_t{1} << (numberOf(id) % 64)); }

    [[nodiscard]] bool contains(GameId id) const { return (word(numberOf(id) / 64) >> (numberOf(id) % 64)) & 1; }

    [[nodiscard]] std::size_t size() const
    {
        return std::accumulate(words_.begin(), words_.end(), std::size_t{0}, [](std::size_t sum, std::uint64_t bits) {
            return bits ? sum + std::popcount(bits) : sum;
        });
    }

    void add(const GameSet& other)
    {
        makeRoomFor(other);
        for (std::size_t i = 0; i < other.words_.size(); ++i)
            words_[i] |= other.words_[i];
    }

    void remove(const GameSet& other)
    {
        for (std::size_t i = 0; i < words_.size(); ++i)
            words_[i] &= ~other.word(i);
    }

    void intersect(const GameSet& other)
    {
        for (std::size_t i = 0; i < words_.size(); ++i)
            words_[i] &= other.word(i);
    }

    template <typename Test>
    [[nodiscard]] GameSet where(Test test) const
    {
        GameSet kept;
        kept.words_.resize(words_.size());
        for (std::size_t i = 0; i < words_.size(); ++i) {
            std::uint64_t passed = 0;
            for (std::uint64_t bits = words_[i]; bits; bits &= bits - 1) {
                const int place = std::countr_zero(bits);
                passed |= std::uint64_t{test(static_cast<GameId>(i * 64 + place))} << place;
            }
            kept.words_[i] = passed;
        }
        return kept;
    }

    /// Keeps the games whose bits are set in test(the first of 64 games). Only words that hold a game are tested.
    template <typename Test>
    [[nodiscard]] GameSet whereWords(Test test) const
    {
        GameSet kept = *this;
        for (std::size_t i = 0; i < words_.size(); ++i) {
            if (words_[i] != 0)
                kept.words_[i] &= test(static_cast<GameId>(i * 64));
        }
        return kept;
    }

    /// In ascending order.
    [[nodiscard]] std::vector<GameId> ids(GameRange range = {0, UINT32_MAX}) const
    {
        std::vector<GameId> found;
        for (std::size_t i = range.first / 64; i < words_.size() && i <= range.end / 64; ++i) {
            for (std::uint64_t bits = words_[i]; bits; bits &= bits - 1) {
                if (const std::size_t id = i * 64 + std::countr_zero(bits); id >= range.first && id < range.end)
                    found.push_back(static_cast<GameId>(id));
            }
        }
        return found;
    }

    /// A bit for each of the 64 games from 64 * index on.
    [[nodiscard]] std::uint64_t word(std::size_t index) const { return index < words_.size() ? words_[index] : 0; }

    void addWord(std::size_t index, std::uint64_t bits)
    {
        if (index >= words_.size())
            words_.resize(index + 1);
        words_[index] |= bits;
    }

    /// Makes room for every game of the other set, which is quicker than growing.
    void makeRoomFor(const GameSet& other) { words_.resize(std::max(words_.size(), other.words_.size())); }

private:
    std::vector<std::uint64_t> words_;
};

} // namespace kifolio::db
