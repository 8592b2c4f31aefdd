#include "core/edit/judgements.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

struct SgfJudgement {
    Nag nag;
    std::string_view property;
    std::string_view value;
};

constexpr SgfJudgement standardJudgements[] = {
    {Nag{1}, "TE", "1"},  {Nag{2}, "BM", "1"},  {Nag{3}, "TE", "2"},   {Nag{4}, "BM", "2"},  {Nag{5}, "IT", ""},
    {Nag{6}, "DO", ""},   {Nag{10}, "DM", "1"}, {Nag{13}, "UC", "1"},  {Nag{16}, "GW", "1"}, {Nag{17}, "GB", "1"},
    {Nag{18}, "GW", "2"}, {Nag{19}, "GB", "2"}, {diagramNag, "FG", ""}};

bool areRivals(Nag one, Nag other)
{
    const auto bothIn = [&](Nag first, Nag last) {
        return first <= std::min(one, other) && std::max(one, other) <= last;
    };
    return one == other || bothIn(Nag{1}, Nag{6}) || bothIn(Nag{10}, Nag{21});
}

} // namespace

bool hasJudgement(const Annotations& annotations, Nag nag)
{
    if (std::ranges::count(annotations.nags, nag) > 0)
        return true;
    const auto* standard = std::ranges::find(standardJudgements, nag, &SgfJudgement::nag);
    const auto values = standard == std::end(standardJudgements) ? std::span<const std::string>{}
                                                                 : annotations.values(standard->property);
    const bool hasDegrees =
        !values.empty() && std::ranges::count(standardJudgements, standard->property, &SgfJudgement::property) > 1;
    return hasDegrees ? (trimmed(values.front()) == "2") == (standard->value == "2") : !values.empty();
}

void setJudgement(Annotations& annotations, Nag nag, bool isSet, Format format)
{
    if (hasJudgement(annotations, nag) == isSet)
        return;
    std::erase_if(annotations.nags, [&](Nag other) { return isSet ? areRivals(nag, other) : nag == other; });
    for (const SgfJudgement& other : standardJudgements) {
        if (isSet ? areRivals(nag, other.nag) : nag == other.nag)
            annotations.setValues(other.property, {});
    }
    if (!isSet)
        return;
    if (format == Format::Pgn || !hasStandardJudgement(format, nag)) {
        annotations.nags.insert(std::ranges::find_if(annotations.nags, [&](Nag other) { return other > nag; }), nag);
        return;
    }
    const auto* standard = std::ranges::find(standardJudgements, nag, &SgfJudgement::nag);
    annotations.setValues(standard->property, {std::string(standard->value)});
}

bool hasStandardJudgement(Format format, Nag nag)
{
    return format == Format::Pgn || std::ranges::count(standardJudgements, nag, &SgfJudgement::nag) > 0;
}

void typeMoveMark(Annotations& annotations, char sign, Format format)
{
    constexpr std::array<std::string_view, 7> marks{"", "!", "?", "!!", "??", "!?", "?!"};
    std::size_t own = marks.size() - 1;
    while (own > 0 && !hasJudgement(annotations, static_cast<Nag>(own)))
        --own;
    const auto* typed = std::ranges::find(marks, std::string(marks.at(own)) + sign);
    if (typed == marks.end())
        setJudgement(annotations, static_cast<Nag>(own), false, format);
    else
        setJudgement(annotations, static_cast<Nag>(typed - marks.begin()), true, format);
}

} // namespace kifolio
