#pragma once

#include "core/rules/move.h"

#include <QString>

class QSettings;

namespace kifolio::ui {

/// A game file or a book that the user plays with this colour.
struct RepertoireMark {
    QString path;
    Side side = Side::White;
    bool operator==(const RepertoireMark&) const = default;
};

[[nodiscard]] std::vector<RepertoireMark> markedRepertoires(const QSettings& settings);
void setMarked(QSettings& settings, const RepertoireMark& mark, bool isMarked);

} // namespace kifolio::ui
