#include "core/formats/sgf_outline.h"

#include "core/base/ascii.h"
#include "core/formats/limits.h"
#include "core/formats/sgf_scanner.h"
#include "core/text/lines.h"

namespace kifolio::sgf {
namespace {

/// Before FF[4], small letters in a name were for people: "AddBlack" is AB.
std::string shortName(std::string_view written)
{
    std::string name(written);
    if (std::ranges::any_of(name, isUpper))
        std::erase_if(name, isLower);
    else
        std::ranges::transform(name, name.begin(), toUpper);
    return name;
}

} // namespace

std::size_t Outline::addNode(std::size_t parent)
{
    nodes.push_back({parent, values.size()});
    return nodes.size() - 1;
}

void Outline::add(std::string name, std::string text, std::size_t place)
{
    values.push_back({std::move(name), std::move(text), place});
}

std::span<const Outline::Value> Outline::valuesOf(std::size_t node) const
{
    const std::size_t end = node + 1 < nodes.size() ? nodes[node + 1].firstValue : values.size();
    return std::span(values).subspan(nodes[node].firstValue, end - nodes[node].firstValue);
}

void Outline::remark(std::size_t place, std::string reason)
{
    constexpr std::size_t mostRemarks = 20;
    if (remarks.size() <= mostRemarks)
        remarks.push_back({place, remarks.size() < mostRemarks ? std::move(reason) : "further faults are not listed"});
}

std::size_t readOutline(std::string_view text, Outline& outline)
{
    outline.nodes.reserve(std::min<std::size_t>(text.size() / 6 + 1, 512));
    outline.values.reserve(outline.nodes.capacity());
    Scanner scanner(text);
    std::vector<std::size_t> forks;
    std::size_t current = 0;
    bool isInNode = false;
    std::string name;
    const auto enterNode = [&] {
        if (!std::exchange(isInNode, true))
            current = outline.addNode(current);
    };
    for (Token token; (token = scanner.next()).kind != Token::Kind::End;) {
        if (outline.refusal.empty() && !limits::allowsGame(outline.nodes.size() + outline.values.size(), forks.size()))
            outline.refusal = limits::gameRefusal(forks.size());
        if (!outline.refusal.empty())
            continue;
        const auto place = static_cast<std::size_t>(token.text.data() - text.data());
        switch (token.kind) {
        case Token::Kind::Open:
            forks.push_back(current);
            isInNode = false;
            break;
        case Token::Kind::Close:
            if (!forks.empty()) {
                current = forks.back();
                forks.pop_back();
            }
            isInNode = false;
            break;
        case Token::Kind::Node:
            current = outline.addNode(current);
            isInNode = true;
            break;
        case Token::Kind::Name: name = shortName(token.text); break;
        case Token::Kind::Value:
            enterNode();
            outline.add(name, unescaped(token.text), place);
            if (token.hasBareBracket)
                outline.remark(place, fmt::format("the value of {} has a \"]\" without a backslash", name));
            if (token.lacksBracket)
                outline.remark(place, fmt::format("{}[{} has no closing bracket", name, token.text));
            outline.missingEnd = token.isUnclosed ? " ]" : "";
            break;
        default:
            if (outline.nodes.empty())
                enterNode();
            outline.add(std::string(strayProperty), withLineFeeds(token.text), place);
            outline.remark(place, fmt::format("\"{}\" stands outside any property", excerpt(token.text)));
            outline.missingEnd = token.text.starts_with('[') && !token.text.ends_with(']') ? " ]" : "";
        }
    }
    if (outline.nodes.empty())
        enterNode();
    if (scanner.depth() > 0)
        outline.remark(scanner.offset(), "the game is cut short: a closing parenthesis is missing");
    outline.missingEnd.append(scanner.depth(), ')');
    return scanner.offset();
}

std::string excerpt(std::string_view text)
{
    std::size_t size = std::min<std::size_t>(firstLine(text).size(), 40);
    while (size > 0 && size < text.size() && (text[size] & 0xC0) == 0x80)
        --size;
    return std::string(text.substr(0, size)) + (size < text.size() ? "..." : "");
}

} // namespace kifolio::sgf
