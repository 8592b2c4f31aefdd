#pragma once

#include "core/base/result.h"
#include "core/ics/message.h"

#include <array>
#include <optional>
#include <vector>

namespace kifolio::ics {

/// Five chats: whom each is with, which have news, and where a message belongs.
class Chats {
public:
    static constexpr std::size_t count = 5;

    struct Delivery {
        std::size_t chat = 0;
        bool isBroadcast = false; ///< A copy, in the private chat with its sender.
        bool operator==(const Delivery&) const = default;
    };

    /// A player, a channel's number, or "shouts", "c-shouts", "kibitzes" or "whispers". Empty if the chat is idle.
    [[nodiscard]] const std::string& partner(std::size_t chat) const { return partners_.at(chat); }
    [[nodiscard]] Result<> assign(std::size_t chat, std::string_view partner);
    [[nodiscard]] std::optional<std::size_t> chatWith(std::string_view partner) const;
    /// The first without a partner, or else the last.
    [[nodiscard]] std::size_t idleChat() const;

    /// A message that has only broadcast copies, or none, belongs in the console.
    [[nodiscard]] std::vector<Delivery> deliveriesOf(const Message& message) const;
    /// The command that says this in the chat; nothing if it is idle.
    [[nodiscard]] std::optional<std::string> commandFor(std::size_t chat, std::string_view words) const;

    [[nodiscard]] bool isUnseen(std::size_t chat) const { return unseen_.at(chat); }
    void setUnseen(std::size_t chat, bool isUnseen) { unseen_.at(chat) = isUnseen; }
    /// The next with unseen news, or else the next with a partner.
    [[nodiscard]] std::optional<std::size_t> nextBusy(std::optional<std::size_t> after) const;

private:
    std::array<std::string, count> partners_;
    std::array<bool, count> unseen_{};
};

/// The partner of the chat that the message belongs in; empty for one from the server.
[[nodiscard]] std::string originOf(const Message& message);

} // namespace kifolio::ics
