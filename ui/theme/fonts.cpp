#include "ui/theme/fonts.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPointer>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <map>
#include <memory>
#include <utility>
#include <vector>

namespace kifolio::ui {
namespace {

struct FontState {
    std::map<FontRole, FontChoice> choices;
    qreal scale = 1;
    bool figurines = false;
    std::vector<std::pair<QPointer<QObject>, std::function<void()>>> listeners;
};

FontState& fontState()
{
    static FontState state;
    return state;
}

void announceFonts()
{
    // A listener may add others.
    const auto listeners = fontState().listeners;
    for (const auto& [context, changed] : listeners) {
        if (context)
            changed();
    }
}

} // namespace

FontChoice usualFontChoice(FontRole role)
{
    QFont font = QApplication::font();
    const qreal points = font.pointSizeF();
    if (role == FontRole::Console) {
        font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        font.setPointSizeF(points);
    } else if (role == FontRole::Clock) {
        font.setPointSizeF(points + 1.5);
        font.setWeight(QFont::Medium);
    } else if (role == FontRole::Coordinates) {
        font.setWeight(QFont::Medium);
    }
    return {font, role == FontRole::Coordinates};
}

FontChoice fontChoice(FontRole role)
{
    const auto found = fontState().choices.find(role);
    return found == fontState().choices.end() ? usualFontChoice(role) : found->second;
}

QFont fontFor(FontRole role)
{
    auto [font, scales] = fontChoice(role);
    if (scales)
        font.setPointSizeF(std::max(font.pointSizeF() * fontState().scale, 6.0));
    return font;
}

void onFontsChanged(QObject* context, std::function<void()> changed)
{
    std::erase_if(fontState().listeners, [](const auto& listener) { return listener.first.isNull(); });
    fontState().listeners.emplace_back(context, std::move(changed));
}

void bindFont(QWidget* widget, FontRole role)
{
    widget->setFont(fontFor(role));
    onFontsChanged(widget, [widget, role, given = std::make_shared<QFont>(fontFor(role))] {
        if (const QFont font = fontFor(role); std::exchange(*given, font) != font)
            widget->setFont(font);
    });
}

void setFontChoice(FontRole role, std::optional<FontChoice> choice)
{
    if (choice)
        fontState().choices[role] = *choice;
    else
        fontState().choices.erase(role);
    announceFonts();
}

void setBoardExtent(int pixels)
{
    // In steps, so that dragging a splitter does not lay all text out again at every pixel.
    const qreal scale = std::clamp(std::round(pixels / 480.0 * 16) / 16, 0.5, 3.0);
    if (std::exchange(fontState().scale, scale) != scale)
        announceFonts();
}

bool showsFigurines()
{
    return fontState().figurines;
}

void setShowsFigurines(bool on)
{
    if (std::exchange(fontState().figurines, on) != on)
        announceFonts();
}

} // namespace kifolio::ui
