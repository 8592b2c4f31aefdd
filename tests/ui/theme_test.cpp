#include "core/variants/registry.h"
#include "tests/support/test_main.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/icons.h"

#include <QSvgRenderer>

#include <cmath>

using namespace kifolio;
using namespace kifolio::ui;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& one, const QColor& other)
{
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const auto light = [&](const QColor& colour) {
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF()) +
               0.05;
    };
    return std::max(light(one) / light(other), light(other) / light(one));
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { applyAppearance(Appearance::Light); }

    void textIsReadable()
    {
        for (const Appearance appearance : {Appearance::Light, Appearance::Dark}) {
            applyAppearance(appearance);
            const Theme& t = theme();
            std::vector<std::pair<QColor, QColor>> pairs{{t.onAccent, t.accent},
                                                         {t.onWhiteWins, t.whiteWins},
                                                         {t.onDraws, t.draws},
                                                         {t.onBlackWins, t.blackWins},
                                                         {t.boardInk, t.lightSquare}};
            for (const QColor& ink : {t.text, t.secondary, t.comment, t.accent, t.warning, t.error}) {
                for (const QColor& paper : {t.background, t.surface, t.selection})
                    pairs.emplace_back(ink, paper);
            }
            for (const auto& [ink, paper] : pairs)
                QVERIFY2(contrast(ink, paper) >= 4.5, qPrintable(ink.name() + " on " + paper.name()));
        }
    }

    void iconsAndLabelsFollowAChange()
    {
        const QIcon add = icon("add");
        ElidedLabel label(TextRole::Error);
        label.show();
        for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
            applyAppearance(appearance);
            QCOMPARE(add.pixmap(48).toImage().pixelColor(24, 24), theme().secondary);
            QCOMPARE(label.palette().color(label.foregroundRole()), theme().error);
        }
        QVERIFY(icon("no such icon").isNull());
    }

    void everyChessPieceIsDrawn()
    {
        for (const PieceKind& kind : defaultRules().pieces()) {
            for (const char* side : {"white", "black"})
                QVERIFY(QSvgRenderer(QString(":/pieces/staunton/%1-%2.svg").arg(side, kind.name.c_str())).isValid());
        }
    }
};

KIFOLIO_TEST(ThemeTest)
#include "theme_test.moc"
