#include "core/ics/chats.h"

#include "core/base/ascii.h"

namespace kifolio::ics {
namespace {

struct Broadcast {
    Message::Kind kind;
    std::string_view partner;
    std::string_view command;
};

constexpr Broadcast broadcasts[] = {{Message::Kind::Shout, "shouts", "shout"},
                                    {Message::Kind::ChessShout, "c-shouts", "cshout"},
                                    {Message::Kind::Kibitz, "kibitzes", "kibitz"},
                                    {Message::Kind::Whisper, "whispers", "whisper"}};

} // namespace

Result<> Chats::assign(std::size_t chat, std::string_view partner)
{
    partner = trimmed(partner);
    if (!partner.empty() && !isHandle(partner) && !toNumber<std::uint16_t>(partner))
        return failure("give a player's name, a channel's number, or shouts, c-shouts, kibitzes or whispers");
    if (const auto other = chatWith(partner); other && other != chat)
        return failure("chat {} is with {} already", *other + 1, partner);
    partners_.at(chat) = partner;
    return {};
}

std::optional<std::size_t> Chats::chatWith(std::string_view partner) const
{
    const auto* found =
        std::ranges::find(partners_, lowered(partner), [](const std::string& one) { return lowered(one); });
    return partner.empty() || found == partners_.end() ? std::nullopt
                                                       : std::optional<std::size_t>(found - partners_.begin());
}

std::size_t Chats::idleChat() const
{
    return std::min<std::size_t>(std::ranges::find(partners_, "") - partners_.begin(), count - 1);
}

std::vector<Chats::Delivery> Chats::deliveriesOf(const Message& message) const
{
    std::vector<Delivery> deliveries;
    const std::optional<std::size_t> own = chatWith(originOf(message));
    if (own)
        deliveries.push_back({*own});
    if (const auto personal = chatWith(message.sender); personal && personal != own)
        deliveries.push_back({*personal, true});
    return deliveries;
}

std::optional<std::string> Chats::commandFor(std::size_t chat, std::string_view words) const
{
    const std::string& to = partner(chat);
    if (to.empty())
        return std::nullopt;
    const auto* broadcast = std::ranges::find(broadcasts, lowered(to), &Broadcast::partner);
    if (broadcast != std::end(broadcasts))
        return fmt::format("{} {}", broadcast->command, words);
    // With xtell, "." in the console goes on meaning the player who was last told there.
    return fmt::format("{} {} {}", isDigit(to.front()) ? "tell" : "xtell", to, words);
}

std::optional<std::size_t> Chats::nextBusy(std::optional<std::size_t> after) const
{
    for (const bool wantsNews : {true, false}) {
        for (std::size_t step = 0; step < count; ++step) {
            const std::size_t chat = (step + (after ? *after + 1 : 0)) % count;
            if (!partner(chat).empty() && (!wantsNews || isUnseen(chat)))
                return chat;
        }
    }
    return std::nullopt;
}

std::string originOf(const Message& message)
{
    const auto* broadcast = std::ranges::find(broadcasts, message.kind, &Broadcast::kind);
    if (broadcast != std::end(broadcasts))
        return std::string(broadcast->partner);
    return message.kind == Message::Kind::Channel ? message.channel : message.sender;
}

} // namespace kifolio::ics
