#pragma once

#include "ui/looks/shipped_themes.h"
#include "ui/theme/fonts.h"

class QSettings;

// The settings of docs/looks.md. A value that makes no sense is read as the usual one.
namespace kifolio::ui {

[[nodiscard]] BoardTheme readBoardTheme(const QSettings& settings);
void writeBoardTheme(QSettings& settings, const BoardTheme& board);

[[nodiscard]] QList<NamedTheme> readOwnThemes(const QSettings& settings);
void writeOwnThemes(QSettings& settings, const QList<NamedTheme>& themes);

[[nodiscard]] std::optional<FontChoice> readFontChoice(const QSettings& settings, FontRole role);
void writeFontChoice(QSettings& settings, FontRole role, const std::optional<FontChoice>& choice);

} // namespace kifolio::ui
