#include "core/text/encode.h"

#include "core/text/unicode.h"

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>

namespace kifolio {

std::optional<std::string> encodedIn(std::string_view text, const std::string& encoding)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer converter(ucnv_open(encoding.c_str(), &status));
    ucnv_setFromUCallBack(converter.getAlias(), UCNV_FROM_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status))
        return std::nullopt;
    const auto wide = icu::UnicodeString::fromUTF8({text.data(), static_cast<int>(text.size())});
    std::string bytes(UCNV_GET_MAX_BYTES_FOR_STRING(wide.length(), ucnv_getMaxCharSize(converter.getAlias())), '\0');
    const int size = wide.extract(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(), status);
    if (U_FAILURE(status))
        return std::nullopt;
    bytes.resize(size);
    return bytes;
}

std::string firstUnencodable(std::string_view text, const std::string& encoding)
{
    while (!text.empty()) {
        const std::string_view character = text.substr(0, std::max<std::size_t>(utf8Length(text), 1));
        if (!isAscii(character) && !encodedIn(character, encoding))
            return std::string(character);
        text.remove_prefix(character.size());
    }
    return {};
}

} // namespace kifolio
