#pragma once

#include <string>
#include <string_view>

namespace kifolio {

/// What a user says about how a file is to be read.
struct Reading {
    /// In place of a variant's name: a PGN record that cannot be read otherwise is read with legality off.
    static constexpr std::string_view legalityOff = "legality-off";

    std::string encoding; ///< An ICU name, for bytes that are not UTF-8; empty to detect it.
    std::string variant;  ///< For PGN records without a Variant tag.

    bool operator==(const Reading&) const = default;

    /// The stored form is one text, in the manner of a MIME type's parameters: "Big5;variant=xiangqi".
    [[nodiscard]] static Reading of(std::string_view text)
    {
        const std::size_t at = text.find(separator);
        return {std::string(text.substr(0, at)),
                at == std::string_view::npos ? std::string() : std::string(text.substr(at + separator.size()))};
    }

    [[nodiscard]] std::string text() const
    {
        return variant.empty() ? encoding : encoding + std::string(separator) + variant;
    }

private:
    static constexpr std::string_view separator = ";variant=";
};

} // namespace kifolio
