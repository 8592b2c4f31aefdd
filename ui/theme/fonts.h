#pragma once

#include <QFont>

#include <array>
#include <functional>
#include <optional>

class QObject;
class QWidget;

namespace kifolio::ui {

enum class FontRole { Clock, Messages, Coordinates, Tags, Comments, Notation, EngineOutput, GameList, Console };

inline constexpr std::array allFontRoles{FontRole::Clock,        FontRole::Messages, FontRole::Coordinates,
                                         FontRole::Tags,         FontRole::Comments, FontRole::Notation,
                                         FontRole::EngineOutput, FontRole::GameList, FontRole::Console};

struct FontChoice {
    QFont font;
    bool scalesWithBoard = false; ///< Then the font's size is the one for a board of 480 pixels.
    bool operator==(const FontChoice&) const = default;
};

/// The font to draw with now.
[[nodiscard]] QFont fontFor(FontRole role);
/// Gives the widget the role's font, now and whenever it changes. The widget gets QEvent::FontChange.
void bindFont(QWidget* widget, FontRole role);
/// Calls back when a font or the figurine setting may have changed, for as long as the context lives.
void onFontsChanged(QObject* context, std::function<void()> changed);

[[nodiscard]] FontChoice usualFontChoice(FontRole role);
[[nodiscard]] FontChoice fontChoice(FontRole role);
/// Nothing returns to the usual one.
void setFontChoice(FontRole role, std::optional<FontChoice> choice);
/// Tells the fonts that scale how many pixels the board may fill.
void setBoardExtent(int pixels);

/// Whether moves are written with pictures of the pieces in place of their letters.
[[nodiscard]] bool showsFigurines();
void setShowsFigurines(bool on);

} // namespace kifolio::ui
