#include "core/formats/pgn_glyphs.h"

#include <algorithm>
#include <array>

namespace kifolio::pgn {
namespace {

// A sign stands before any shorter one that it starts with.
constexpr auto signGlyphs = std::to_array<Glyph>({
    {"!!", Nag{3}},   {"??", Nag{4}},   {"!?", Nag{5}},   {"?!", Nag{6}},   {"!", Nag{1}},    {"?", Nag{2}},
    {"‼", Nag{3}},    {"⁇", Nag{4}},    {"⁉", Nag{5}},    {"⁈", Nag{6}},    {"□", Nag{7}},    {"+/=", Nag{14}},
    {"=/+", Nag{15}}, {"+/-", Nag{16}}, {"-/+", Nag{17}}, {"+/−", Nag{16}}, {"−/+", Nag{17}}, {"+/–", Nag{16}},
    {"–/+", Nag{17}}, {"+--", Nag{20}}, {"--+", Nag{21}}, {"+-", Nag{18}},  {"-+", Nag{19}},  {"+−", Nag{18}},
    {"−+", Nag{19}},  {"+–", Nag{18}},  {"–+", Nag{19}},  {"+=", Nag{14}},  {"=+", Nag{15}},  {"=/∞", Nag{44}},
    {"=∞", Nag{44}},  {"~=", Nag{44}},  {"=", Nag{10}},   {"∞", Nag{13}},   {"~", Nag{13}},   {"⩲", Nag{14}},
    {"⩱", Nag{15}},   {"±", Nag{16}},   {"∓", Nag{17}},   {"⨀", Nag{22}},   {"⟳", Nag{32}},   {"↑", Nag{36}},
    {"→", Nag{40}},   {"⇆", Nag{132}},  {"⇄", Nag{132}},  {"⨁", Nag{138}},  {"∆", Nag{140}},  {"⌓", Nag{142}},
});

constexpr auto wordGlyphs =
    std::to_array<Glyph>({{"RR", Nag{145}}, {"N", Nag{146}}, {"TN", Nag{146}}, {"D", Nag{201}}});

} // namespace

std::optional<Glyph> glyphAt(std::string_view text)
{
    const auto found = std::ranges::find_if(
        signGlyphs, [&](const Glyph& g) { return text.starts_with(g.text.front()) && text.starts_with(g.text); });
    return found == signGlyphs.end() ? std::nullopt : std::optional(*found);
}

std::optional<Nag> nagOfWord(std::string_view word)
{
    const auto found = std::ranges::find(wordGlyphs, word, &Glyph::text);
    return found == wordGlyphs.end() ? std::nullopt : std::optional(found->nag);
}

} // namespace kifolio::pgn
