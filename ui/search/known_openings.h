#pragma once

#include <QString>

#include <span>

namespace kifolio::ui {

/// A chess opening that players ask for by name.
struct KnownOpening {
    const char* name;
    const char* moves; ///< The usual way to the position that defines it.

    /// The query term for that position, by any move order.
    [[nodiscard]] QString term() const { return QString("moves:\"%1\"").arg(moves); }
};

/// In the order of their names.
[[nodiscard]] std::span<const KnownOpening> knownOpenings();
/// Those in whose name each of these words begins a word, ignoring case, accents and apostrophes. Those that begin
/// with the first word come first, and then the broadest.
[[nodiscard]] QList<KnownOpening> openingsCalled(const QString& words);

} // namespace kifolio::ui
