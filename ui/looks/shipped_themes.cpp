#include "ui/looks/shipped_themes.h"

#include <QCoreApplication>

namespace kifolio::ui {
namespace {

struct ThemeName {
    Q_DECLARE_TR_FUNCTIONS(ThemeName)
};

} // namespace

QList<NamedTheme> shippedThemes()
{
    const auto plain = [](QRgb colour) { return BoardSurface{QColor(colour)}; };
    const auto wood = [](QRgb colour) { return BoardSurface{QColor(colour), BoardSurface::Texture::Wood}; };
    const auto marble = [](QRgb colour) { return BoardSurface{QColor(colour), BoardSurface::Texture::Marble}; };
    const auto tinted = [](QRgb white, QRgb black) { return PieceLook{{}, false, QColor(white), QColor(black)}; };
    return {
        {ThemeName::tr("Kifolio"), {}},
        {ThemeName::tr("Walnut"), {wood(0xE2C595), wood(0x9C6B43), wood(0xD2A25A), tinted(0xF7E6BC, 0x3A2A22)}},
        {ThemeName::tr("Marble"), {marble(0xE4E2DA), marble(0x74897F), marble(0xD3D0C2), {}}},
        {ThemeName::tr("Tournament"), {plain(0xF0EED8), plain(0x5F8F62), wood(0xE6C888), {}}},
        {ThemeName::tr("Harbour"), {plain(0xDFE7EE), plain(0x7C9CB8), plain(0xB7C9D8), tinted(0xFAFCFF, 0x22334D)}},
        {ThemeName::tr("Barleycorn"), {wood(0xEAD9B5), wood(0xB39A72), wood(0xE3C79A), tinted(0xFFF9E8, 0x9E2420)}},
        {ThemeName::tr("Newsprint"), {plain(0xFFFFFF), plain(0xB9B9B9), plain(0xF2F0EA), tinted(0xFFFFFF, 0x141414)}},
    };
}

} // namespace kifolio::ui
