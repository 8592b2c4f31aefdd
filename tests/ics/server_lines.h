#pragma once

#include "core/variants/registry.h"
#include "tests/support/random_games.h"

namespace kifolio::test {

/// What a server says of a game, besides its moves.
struct ServerGame {
    int number = 7;
    std::string white = "Alder";
    std::string black = "Birch";
    std::optional<Side> user; ///< Nothing if the user does not play in it.
    int relation = 0;         ///< For such a user.
};

/// The line of style 12 after these moves, with times in milliseconds. Each move has cost a second.
inline std::string boardLine(const ServerGame& game, std::string_view moves)
{
    const std::vector<std::string_view> played = words(moves);
    const Setup setup = positionAfter(defaultRules(), {}, moves)->setup();
    const std::string fen = defaultRules().setupText(setup);
    const std::vector<std::string_view> fields = words(fen);
    std::string line = "<12> ";
    for (const char c : fields[0])
        line += c == '/' ? " " : isDigit(c) ? std::string(c - '0', '-') : std::string(1, c);
    line += fmt::format(" {} {}", toUpper(fields[1][0]), fields[3] == "-" ? -1 : fields[3][0] - 'a');
    for (const char right : {'K', 'Q', 'k', 'q'})
        line += fields[2].find(right) == std::string_view::npos ? " 0" : " 1";
    const int relation = !game.user ? game.relation : game.user == setup.turn ? 1 : -1;
    return line + fmt::format(" 0 {} {} {} {} 2 12 39 39 {} {} {} none (0:01.000) {} 0 {}\n\r", game.number, game.white,
                              game.black, relation, 120'000 - 1000 * ((played.size() + 1) / 2),
                              120'000 - 1000 * (played.size() / 2), setup.moveNumber,
                              played.empty() ? "none" : played.back(), played.size() >= 2 ? 1 : 0);
}

inline const std::string greeting = "\xFF\xFB\x01Welcome.\n\r\n\rlogin: ";
inline const std::string guestQuestion = "\n\rPress return to enter the server as \"GuestELMS\":\n\r";
inline const std::string guestStart = "\n\r**** Starting FICS session as GuestELMS(U) ****\n\r\n\rfics% ";
inline const std::string moveList = "\n\rMovelist for game 7:\n\r\n\rAlder (1500) vs. Birch ( 987) --- Fri Dec 25\n\r"
                                    "Rated blitz match, initial time: 2 minutes, increment: 12 seconds.\n\r\n\r"
                                    "Move  Alder              Birch\n\r----  ----------------   ----------------\n\r"
                                    "  1.  e4      (0:00)     e5      (0:02.500)\n\r  2.  Nf3     (1:05)\n\r"
                                    "      {Still in progress} *\n\r\n\rfics% ";

} // namespace kifolio::test
