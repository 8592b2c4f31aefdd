#pragma once

#include "core/formats/record.h"
#include "core/formats/sgf_writer.h"
#include "core/tree/reading_order.h"

#include <QStringList>

#include <random>

namespace kifolio::test {

/// The only game in the text. Any other number of games throws.
inline Game onlyGame(std::string_view text)
{
    std::vector<Game> games = readGames(text);
    if (games.size() != 1)
        throw std::runtime_error(fmt::format("{} games", games.size()));
    return std::move(games.front());
}

/// The game's SGF on one line, without the properties that every file begins with.
inline QString compactSgf(const Game& game)
{
    return QString::fromStdString(sgfText(game).value()).remove("GM[1]FF[4]CA[UTF-8]").remove('\n');
}

/// "line: reason" for each, joined by "|".
inline QString warningsOf(const Game& game)
{
    QStringList texts;
    for (const Warning& warning : game.info.warnings)
        texts << QString::fromStdString(fmt::format("{}: {}", warning.line, warning.reason));
    return texts.join('|');
}

/// Warnings tell of one file's text, so they differ once it is written anew.
inline Game withoutWarnings(Game game)
{
    game.info.warnings.clear();
    return game;
}

/// Makes SGF of every kind from a seed.
class SgfDice {
public:
    explicit SgfDice(std::uint32_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    std::string game()
    {
        std::string text = "(;GM[1]" + pick({"", "SZ[9]", "SZ[7:11]", "SZ[52]RU[NZ]"}) + "PB[" + prose() + "]" +
                           pick({"", "XT[joseki]XN[a][b]", "KM[6,5]RE[B+R]", "ZZ[1][2]"}) + extras();
        std::size_t depth = 1;
        for (std::size_t left = below(40); left > 0; --left) {
            const std::size_t turn = below(8);
            text += turn == 0 ? "(" : turn == 1 && depth > 1 ? ")(" : "";
            depth += turn == 0 ? 1 : 0;
            text += pick({";B[", ";W["}) + (below(12) == 0 ? "" : point()) + "]" + extras();
        }
        return text.append(depth, ')') + "\n";
    }

    std::string mutated(std::string text, int changes)
    {
        for (; changes > 0 && !text.empty(); --changes) {
            text.replace(below(text.size()), below(3),
                         pick({"", "(", ")", ";", "[", "]", "\\", "\r\n", "\x95\x5C", "\xBA\xDA", "\xFF", "\x1B$B",
                               "SZ[99]", "GM[2]", "CA[SJIS]", "\n(;GM[1]", "B[aa]", "x"}));
        }
        return text;
    }

private:
    std::string pick(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }
    std::string point() { return {static_cast<char>('a' + below(6)), static_cast<char>('a' + below(6))}; }

    std::string prose()
    {
        std::string text = "a";
        for (std::size_t left = below(6); left > 0; --left)
            text += pick({" ", "\n", "\\]", "[", "\\\\", ":", "(;", ")", "黑7", "é", "B"});
        return text;
    }

    std::string extras()
    {
        switch (below(14)) {
        case 0: return "C[" + prose() + "]";
        case 1: return "AB[" + point() + ":" + point() + "]AE[" + point() + "]AW[" + point() + "]PL[W]";
        case 2: return "LB[" + point() + ":" + prose() + "]TR[" + point() + "]";
        case 3: return "XF[clear][numbers]AW[" + point() + "]XH[2]";
        case 4: return "QQ[" + prose() + "][]";
        default: return {};
        }
    }

    std::mt19937 random_;
};

} // namespace kifolio::test
