#include "ui/document/game_text.h"

#include "core/variants/side_names.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace kifolio::ui {

QString sideText(const Rules* rules, Side side)
{
    const char* usual = side == Side::White ? QT_TRANSLATE_NOOP("Side", "White") : QT_TRANSLATE_NOOP("Side", "Black");
    return QCoreApplication::translate("Side", rules ? sideName(*rules, side) : usual);
}

QString withSideNames(QString text, const Rules* rules)
{
    for (const Side side : {Side::White, Side::Black})
        text.replace(sideText(nullptr, side), sideText(rules, side));
    return text;
}

QString toPlayText(const Rules* rules, Side side)
{
    return QCoreApplication::translate("Side", "%1 to play").arg(sideText(rules, side));
}

std::array<Side, 2> sidesInOrder(const Rules* rules)
{
    const Side first = rules ? rules->initialSetup().turn : Side::White;
    return {first, opponent(first)};
}

QString knownValue(std::string_view value)
{
    static const QRegularExpression unknown(R"(^[-?.]*$|(\.\?\?)+$)");
    return QString::fromUtf8(value).simplified().remove(unknown);
}

QString playerText(const GameInfo& info, Side side)
{
    const QString name = knownValue(info.header(side == Side::White ? Header::White : Header::Black));
    return name.isEmpty() ? sideText(info.rules, side) : name;
}

} // namespace kifolio::ui
