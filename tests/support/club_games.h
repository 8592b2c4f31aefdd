#pragma once

#include <string>

namespace kifolio::test {

// A small collection with one of everything that searches tell apart, saved as carelessly as real files are.
inline const std::string najdorf =
    "[Event \"Spring Open\"]\r\n[Site \"Bergen\"]\r\n[Date \"1994.03.12\"]\r\n[Round \"1\"]\r\n"
    "[White \"Ahorn, \xC5sa\"]\r\n[Black \"Birch, Ben\"]\r\n[Result \"1-0\"]\r\n"
    "[WhiteElo \"2610\"]\r\n[BlackElo \"2655\"]\r\n[ECO \"B90\"]\r\n\r\n"
    "1.e4   c5 2.Nf3 d6 3.d4 cxd4 4.Nxd4 Nf6 5.Nc3 a6  1-0";
inline const std::string clubGames = "Club games\n\n" + najdorf + R"(

[Event "Spring Open"] [Site "Bergen"] [Date "1994.??.??"] [Round "2"]
[White "Birch, Ben"] [Black "Cedar, Cy"] [Result "1/2-1/2"] [WhiteElo "2655"] [ECO "B22"] [Annotator "Elm"]

1. e4 c5 2. c3 {A quiet
way to play.} (2. Nc3 Nc6) d5 1/2-1/2

[Event "Winter Cup"] [Site "Oslo"] [Date "2024.11.30"] [Round "10"]
[White "Cedar, Cy"] [Black "Ahorn, Åsa"] [Result "0-1"] [WhiteElo "2400"] [BlackElo "2590"] [ECO "D02"]

1. Nf3 d5 2. d4 Nf6 0-1

[Event "Winter Cup"] [Date "2024.??.??"] [White "Cedar,C"] [Black "Ahorn,A"] [Result "0-1"]

1. Nf3 d5 2. d4 0-1

[Event "Study"] [White "Dogwood, Di"] [Black "?"] [FEN "4k3/r7/8/8/8/8/4P3/R3K3 w Q - 0 1"]

1. Rxa7 Kd8 *

[Event "Blitz"] [White "Birch, Ben"] [Black "Dogwood, Di"] [Result "1-0"]

1. e4 e5 2. Ke3 {never mind} Nc6 1-0

[Event "Blitz"] [Variant "Bughouse"] [White "Elm, Ed"] [Black "Fir, Fay"]

1. e4 P@e5 *
)";

} // namespace kifolio::test
