#pragma once

#include <QPageSize>
#include <QString>

class QSettings;

namespace kifolio::ui {

/// Letter where the locale measures in inches, and otherwise A4.
[[nodiscard]] QPageSize::PageSizeId usualPaper();

struct HandoutOptions {
    QString title; ///< At the head of every page.
    QPageSize::PageSizeId paper = usualPaper();
    int columns = 2;
    int pointSize = 10;
    int movesPerFigure = 50;
    bool isForStudents = false; ///< Each diagram is an exercise, and what follows it is held back to the end.
    bool comments = true;
    bool variations = true;
    bool figurines = true;
    bool coordinates = true;
    bool finalDiagram = false;
    bool isFlipped = false;
    bool countsVariationsFromOne = true; ///< In figures.
    bool startsGamesOnNewPages = false;
    bool operator==(const HandoutOptions&) const = default;

    static constexpr std::pair pointSizes{7, 16};
    static constexpr std::pair figureLengths{1, 999};
};

/// The title is not kept.
[[nodiscard]] HandoutOptions savedHandoutOptions(const QSettings& settings);
void saveHandoutOptions(const HandoutOptions& options, QSettings& settings);

} // namespace kifolio::ui
