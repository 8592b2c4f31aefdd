#pragma once

#include "core/tree/game.h"

namespace kifolio::training {

/// How a collection marks its answers. XGF's flags count under all of them. See docs/training.md.
enum class Convention : std::uint8_t {
    Flags,
    Keywords,
    Plus,
    Correct,
    Chinese,
    WrongMarks,
    Judgements,
    MainLine,
};

/// As `kifolio-cli solve --marks` takes them, by Convention.
inline constexpr std::array<std::string_view, 8> conventionNames{"flags",   "keywords",    "plus",  "correct",
                                                                 "chinese", "wrong-marks", "te-bm", "main-line"};

[[nodiscard]] std::string_view nameOf(Convention convention);
[[nodiscard]] std::optional<Convention> conventionNamed(std::string_view name);

/// What one node says of itself.
struct NodeMarks {
    enum class Label : std::uint8_t { None, Good, Bad };

    bool isRight = false;
    bool isWrong = false;
    bool forces = false;
    bool isNotThis = false;
    bool isReference = false;
    Label label = Label::None; ///< It holds for the line from here on, which is judged at its end.

    NodeMarks& operator|=(const NodeMarks& other);
};

[[nodiscard]] NodeMarks marksOf(const Game& game, NodeId node, Convention convention);

/// A game without marks has its main line for an answer, unless it is from a set that marks only what is wrong.
[[nodiscard]] Convention detectConvention(const Game& game, std::optional<Convention> ofItsSet = std::nullopt);

/// The convention that most of the marked games have; nothing if fewer than a quarter of all have it.
[[nodiscard]] std::optional<Convention> conventionOfSet(std::span<const Game> games);

/// The node's name and comments without the words that mark answers.
[[nodiscard]] std::string proseForSolver(const Annotations& annotations, Convention convention);

} // namespace kifolio::training
