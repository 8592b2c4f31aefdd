#include "ui/book/repertoire_marks.h"

#include <QSettings>

namespace kifolio::ui {
namespace {

QString marksKey(Side side)
{
    return side == Side::White ? "repertoires/white" : "repertoires/black";
}

} // namespace

std::vector<RepertoireMark> markedRepertoires(const QSettings& settings)
{
    std::vector<RepertoireMark> marks;
    for (const Side side : {Side::White, Side::Black}) {
        for (const QString& path : settings.value(marksKey(side)).toStringList())
            marks.push_back({path, side});
    }
    return marks;
}

void setMarked(QSettings& settings, const RepertoireMark& mark, bool isMarked)
{
    QStringList paths = settings.value(marksKey(mark.side)).toStringList();
    paths.removeAll(mark.path);
    if (isMarked)
        paths += mark.path;
    settings.setValue(marksKey(mark.side), paths);
}

} // namespace kifolio::ui
