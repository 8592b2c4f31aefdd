#pragma once

#include "core/base/job.h"
#include "core/study/drills/card.h"

#include <unordered_map>

namespace kifolio::training {

/// The positions of some trees in which the student has a move to know, each once however it is reached.
/// Immutable, and safe on any thread.
class Drill {
public:
    /// The student plays one side, or without one both. What follows a move that they should not play is left out.
    Drill(std::vector<Game> trees, std::optional<Side> side, std::string source, const Job& job = {});

    [[nodiscard]] const std::string& source() const { return source_; }
    /// In the order of the trees, main lines first.
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] Key key(std::size_t index) const { return entries_[index].key; }
    [[nodiscard]] Card card(std::size_t index) const;

    /// The first position of the game's main line in which this side left the trees; for stones, the first in each
    /// corner. They are indexes for card.
    [[nodiscard]] std::vector<std::size_t> slipsIn(const Game& game, Side side) const;

private:
    struct Place {
        std::size_t tree = 0;
        NodeId node = rootNode;
        Side mover = Side::White;
    };
    struct Entry {
        Key key = 0;
        std::vector<Place> places;
    };
    struct Answer {
        Move move;
        bool isRight = false;
        std::string comment;
    };

    void addTree(std::size_t index, std::optional<Side> side, const Job& job);
    /// The moves of all the entry's places, as they lie on this board; none if that is another position.
    [[nodiscard]] std::vector<Answer> answersOn(const Entry& entry, const Setup& setup) const;
    [[nodiscard]] Setup setupAt(const Place& place) const;

    std::vector<Game> trees_;
    std::string source_;
    std::vector<Entry> entries_;
    std::unordered_map<Key, std::size_t> indexes_;
};

} // namespace kifolio::training
