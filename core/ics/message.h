#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace kifolio::ics {

struct Message {
    enum class Kind : std::uint8_t {
        Other,
        Tell,
        Say,
        Channel,
        Shout,
        ChessShout,
        Kibitz,
        Whisper,
        Offer, ///< A challenge, or an offer in a game.
        Seek,
        Game, ///< One starts or ends.
        Refusal,
        Sent, ///< What the user sent, and what this program has to say.
    };
    Kind kind = Kind::Other;
    std::string line;       ///< As the server wrote it.
    std::string sender;     ///< Without its tags; empty if it is the server's own.
    std::string channel;    ///< Its number.
    std::string words;      ///< What the sender said.
    bool continues = false; ///< The line and the words are more of the last message's.
    bool operator==(const Message&) const = default;
};

[[nodiscard]] Message messageIn(std::string_view line);

/// Whether the text can be a player's name.
[[nodiscard]] bool isHandle(std::string_view text);

} // namespace kifolio::ics
