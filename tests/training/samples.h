#pragma once

#include "core/formats/record.h"
#include "core/study/problems/problem.h"

namespace kifolio::test {

inline Game gameOf(std::string_view text)
{
    return readGames(text).at(0);
}

/// Black's four stones in the upper left corner of a small board, and then these properties and nodes.
inline std::string cornerProblem(std::string_view rest)
{
    return fmt::format("(;GM[1]SZ[9]AB[ab][bb][cb][db]AW[ac][bc][cc][dc][ec][eb]{})", rest);
}

inline training::Problem problemOf(const Game& game)
{
    return training::Problem::from(game, training::detectConvention(game)).value();
}

/// Black's king steps into the corner, and either rook mates.
constexpr std::string_view puzzleTable =
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\r\n"
    "p1,6k1/5ppp/8/8/8/8/8/R3R1K1 b - - 0 1,g8h8 a1a8,500,80,90,10,mate mateIn1,,\r\n"
    "p2,4k3/8/8/3q4/4N3/8/7P/7K b - - 0 1,d5d7 e4f6 e8e7 f6d7,900,80,90,10,fork,,\r\n";

constexpr std::string_view whiteRepertoire =
    "[Event \"Mine\"]\n\n1. d4 (1. c4 e6 2. d4 Nf6 3. Nf3) (1. f3? {Too weakening.} e5 2. e4) "
    "1... Nf6 2. c4 e6 3. Nc3 *\n";

constexpr std::string_view smallDictionary =
    "(;GM[1]SZ[19]XT[joseki];B[pd](;W[qf]XJ[joseki]C[The approach.](;B[nc]XJ[joseki];W[qc])(;B[qe]BM[1]C[Heavy.])"
    "(;B[];W[nc]XJ[variation])(;B[pd]))(;W[qc]XJ[trick]))";

} // namespace kifolio::test
