#include "ui/theme/style_sheet.h"

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QFile>
#include <QProxyStyle>

namespace kifolio::ui {
namespace {

class BaseStyle : public QProxyStyle {
public:
    BaseStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut: return 0;
        default: return QProxyStyle::styleHint(hint, option, widget, result);
        }
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize plain = QProxyStyle::sizeFromContents(type, option, size, widget);
        return type == CT_ItemViewItem ? plain + QSize(8, 8) : plain;
    }

    QIcon standardIcon(StandardPixmap name, const QStyleOption* option, const QWidget* widget) const override
    {
        return name == SP_LineEditClearButton ? icon("close") : QProxyStyle::standardIcon(name, option, widget);
    }
};

} // namespace

QStyle* makeBaseStyle()
{
    return new BaseStyle;
}

QString styleSheetFor(const Theme& colours)
{
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::pair<const char*, QColor> names[] = {
        {"@background", colours.background},
        {"@surface", colours.surface},
        {"@hover", colours.hover},
        {"@selection", colours.selection},
        {"@divider", colours.divider},
        {"@outline", colours.outline},
        {"@text", colours.text},
        {"@secondary", colours.secondary},
        {"@disabled", colours.disabled},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@warning", colours.warning},
        {"@error", colours.error},
        {"@pressedAccent", colours.accent.darker(115)},
    };
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet.replace("@shade", colours.isDark ? "dark" : "light");
}

} // namespace kifolio::ui
