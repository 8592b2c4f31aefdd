#include "core/query/fields.h"

#include "core/base/ascii.h"

#include <numeric>

namespace kifolio {
namespace {

using Values = QueryField::Values;

constexpr QueryField allFields[] = {
    {"player", "player:carlsen", "Either player", Values::Players},
    {"white", "white:tal", "The player of White", Values::Players},
    {"black", "black:petrosian", "The player of Black", Values::Players},
    {"winner", "winner:fischer", "The player who won", Values::Players},
    {"event", "event:olympiad", "The event", Values::Events},
    {"site", "site:moscow", "The place", Values::Sites},
    {"date", "date:1990..1999", "Years, months or days"},
    {"elo", "elo:2600..", "Both players' ratings"},
    {"whiteelo", "whiteelo:2700..", "White's rating"},
    {"blackelo", "blackelo:..2400", "Black's rating"},
    {"rank", "rank:5d..", "Both players' ranks, from 30k to 9p"},
    {"result", "result:1-0", "The result", Values::Other, "1-0 0-1 draw *"},
    {"eco", "eco:B90..B99", "The ECO tag"},
    {"moves", "moves:\"e4 c5\"", "The position after these moves, by any move order"},
    {"fen", "fen:\"8/8/4k3/8/4K3/4P3/8/8 w\"", "This position"},
    {"material", "material:KRPvKR", "Exactly these men, White's first"},
    {"pawns", "pawns:8/pp3ppp/4p3/8/3P4/8/PP3PPP/8", "Exactly these pawns"},
    {"has", "has:\"Bh7 Nf3 kg8\"", "These men on these squares; capitals are White"},
    {"corner", "corner:..../.XO./....", "Go stones in a corner: X black, O white, . empty, * anything"},
    {"side", "side:..../..../X..X", "Go stones by an edge"},
    {"pattern", "pattern:.X./X.X/.X.", "Go stones anywhere"},
    {"size", "size:19", "The size of the board"},
    {"pieces", "pieces:..7", "Men in the final position"},
    {"plies", "plies:..40", "Half-moves in the main line"},
    {"comment", "comment:zugzwang", "Text in a comment"},
    {"tag", "tag:\"Annotator=Nunn\"", "Text in any tag"},
    {"variant", "variant:chess960", "The kind of game"},
    {"is", "is:annotated", "Annotated, damaged or duplicate games", Values::Other, "annotated damaged duplicate"},
    {"in", "in:variations", "Look for positions in side lines too", Values::Other, "variations mainline"},
    {"colours", "colours:any", "Whether positions count with the colours flipped", Values::Other, "any fixed"},
};

constexpr std::pair<std::string_view, std::string_view> fieldSynonyms[] = {
    {"year", "date"},    {"rating", "elo"},   {"name", "player"},      {"opening", "eco"},
    {"position", "fen"}, {"round", "tag"},    {"tournament", "event"}, {"annotator", "tag"},
    {"place", "site"},   {"length", "plies"}, {"text", "comment"}};

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::span<const QueryField> queryFields()
{
    return allFields;
}

const QueryField* findQueryField(std::string_view name)
{
    const std::string lower = lowered(name);
    const auto* field = std::ranges::find(allFields, lower == "colors" ? "colours" : lower, &QueryField::name);
    return field == std::end(allFields) ? nullptr : field;
}

std::string_view nearestField(std::string_view name)
{
    const std::string lower = lowered(name);
    for (const auto& [synonym, field] : fieldSynonyms) {
        if (synonym == lower)
            return field;
    }
    // Among equally distant names, prefer one with the same letters: swapping two is the commonest slip.
    const auto distance = [&](const QueryField& field) {
        return std::pair(editDistance(lower, field.name), !std::ranges::is_permutation(lower, field.name));
    };
    return std::ranges::min_element(allFields, {}, distance)->name;
}

std::string quotedValue(std::string_view value)
{
    if (!value.empty() && value.find_first_of(" \t\n\"()") == std::string_view::npos)
        return std::string(value);
    std::string text = "\"";
    for (const char c : value) {
        if (c == '"' || c == '\\')
            text += '\\';
        text += c;
    }
    return text + '"';
}

} // namespace kifolio
