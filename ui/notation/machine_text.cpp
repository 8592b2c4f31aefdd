#include "ui/notation/machine_text.h"

#include "core/analysis/engine_comment.h"

#include <QRegularExpression>

namespace kifolio::ui {

ReadableComment readableComment(std::string_view prose, Side mover)
{
    ReadableComment readable;
    if (const auto figures = readEngineComment(prose, mover)) {
        if (figures->evaluation)
            readable.evaluation = QString::fromStdString(evaluationText(*figures->evaluation));
        prose.remove_prefix(figures->size);
    }
    static const QRegularExpression notes(
        R"(^WhiteEngineOptions: .*;|(Unfinished |xboard exit )?\(Clocks: -?\d+, -?\d+\))",
        QRegularExpression::DotMatchesEverythingOption);
    readable.prose = QString::fromUtf8(prose).remove(notes).trimmed().toStdString();
    return readable;
}

} // namespace kifolio::ui
