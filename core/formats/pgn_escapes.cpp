#include "core/formats/pgn_escapes.h"

#include "core/formats/pgn_syntax.h"

#include <algorithm>

namespace kifolio::pgn {
namespace {

struct CharacterReference {
    char character;
    std::string_view text;
};

constexpr CharacterReference characterReferences[] = {{'}', "&#125;"}, {'[', "&#91;"}, {'%', "&#37;"}, {'&', "&#38;"}};

const CharacterReference* referenceAt(std::string_view text)
{
    const auto* found = std::ranges::find_if(characterReferences,
                                             [&](const CharacterReference& one) { return text.starts_with(one.text); });
    return found == std::end(characterReferences) ? nullptr : found;
}

} // namespace

std::string escapedComment(std::string_view text)
{
    const bool misleads = crossesGames(text);
    std::string escaped;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const bool isOfCommand = text.substr(c == '%' && at > 0 ? at - 1 : at).starts_with("[%");
        if (c == '}' || (c == '&' && referenceAt(text.substr(at))) ||
            (misleads && (c == '[' || c == '%') && !isOfCommand))
            escaped += std::ranges::find(characterReferences, c, &CharacterReference::character)->text;
        else
            escaped += c;
    }
    return escaped;
}

std::string unescapedComment(std::string text)
{
    if (text.find("&#") == std::string::npos)
        return text;
    std::string plain;
    for (std::string_view rest = text; !rest.empty();) {
        const CharacterReference* reference = referenceAt(rest);
        plain += reference ? reference->character : rest.front();
        rest.remove_prefix(reference ? reference->text.size() : 1);
    }
    return plain;
}

} // namespace kifolio::pgn
