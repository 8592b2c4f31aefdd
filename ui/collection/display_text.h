#pragma once

#include "core/base/result.h"

#include <QString>

#include <filesystem>

namespace kifolio {
class Rules;
struct GameInfo;
struct GameTally;
} // namespace kifolio

// Values of core and db as the window shows them, and back.
namespace kifolio::ui {

[[nodiscard]] QString fromUtf8(std::string_view text);
[[nodiscard]] QString fromPath(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path toPath(const QString& path);

/// With the locale's group separators.
[[nodiscard]] QString countText(std::uint64_t count);
/// "1 game", "405,844 games".
[[nodiscard]] QString gamesText(std::uint64_t count);
/// "White won 2, drawn 1, Black won 0". The rules may be null.
[[nodiscard]] QString resultsText(const GameTally& games, const Rules* rules);
[[nodiscard]] QString capitalised(const QString& text);
/// "Ahorn – Birch", or else the game's own name or its event.
[[nodiscard]] QString gameTitle(const GameInfo& info, const QString& ifNameless);
/// "Ahorn – Birch (club.pgn)". The collection's name may be empty.
[[nodiscard]] QString gameInCollection(const GameInfo& info, const QString& collection);
/// With a dot before it, if it names something that has unsaved changes.
[[nodiscard]] QString markedAsUnsaved(const QString& name, bool isUnsaved);
/// The message, with a capital where it starts with a word.
[[nodiscard]] QString errorText(const Error& error);

/// Qt guesses whether a tool tip is rich text. This makes a user's text show as it is.
[[nodiscard]] QString plainToolTip(const QString& text);
/// Keeps an ampersand in a user's text from becoming a mnemonic on a button, tab or menu.
[[nodiscard]] QString withoutMnemonic(QString text);

} // namespace kifolio::ui
