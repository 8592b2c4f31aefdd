#include "core/text/fold.h"

#include "core/base/ascii.h"
#include "core/text/unicode.h"

#include <unicode/normalizer2.h>
#include <unicode/unistr.h>

namespace kifolio {
namespace {

/// For the letters that Unicode does not take apart into a base and an accent.
std::u16string_view plainSpelling(char16_t letter)
{
    switch (letter) {
    case u'ø': return u"o";
    case u'ł': return u"l";
    case u'đ':
    case u'ð': return u"d";
    case u'ħ': return u"h";
    case u'ı': return u"i";
    case u'ŧ': return u"t";
    case u'æ': return u"ae";
    case u'œ': return u"oe";
    case u'þ': return u"th";
    case u'‘':
    case u'’': return u"'";
    default: return {};
    }
}

// The marks of other blocks, such as the voicing of kana, make a different letter and stay.
bool isAccent(char16_t unit)
{
    return unit >= 0x300 && unit <= 0x36F;
}

} // namespace

std::string folded(std::string_view utf8)
{
    if (isAscii(utf8))
        return lowered(utf8);
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* decomposer = icu::Normalizer2::getNFKDInstance(status);
    const icu::Normalizer2* composer = icu::Normalizer2::getNFCInstance(status);
    if (U_FAILURE(status))
        return lowered(utf8);
    const icu::UnicodeString parts = decomposer->normalize(icu::UnicodeString::fromUTF8(utf8), status).foldCase();
    icu::UnicodeString plain;
    for (int i = 0; i < parts.length(); ++i) {
        if (const auto spelling = plainSpelling(parts[i]); !spelling.empty())
            plain.append(spelling.data(), static_cast<int>(spelling.size()));
        else if (!isAccent(parts[i]))
            plain.append(parts[i]);
    }
    std::string result;
    composer->normalize(plain, status).toUTF8String(result);
    return result;
}

} // namespace kifolio
