#include "ui/looks/colour_button.h"

#include "ui/commands/dialogs.h"
#include "ui/theme/theme.h"

#include <QColorDialog>
#include <QPainter>

namespace kifolio::ui {

ColourButton::ColourButton(const QString& meaning, QWidget* parent) : QPushButton(parent)
{
    setAccessibleName(meaning);
    setToolTip(meaning);
    setIconSize({32, 16});
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &QPushButton::clicked, this, [this] {
        auto* dialog = showDialog<QColorDialog>(colour_, this);
        dialog->setWindowTitle(accessibleName());
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            // Settings keep eight bits a channel, and a theme must equal what is read back.
            emit chosen(QColor(colour.rgb()));
        });
    });
}

void ColourButton::setColour(const QColor& colour)
{
    colour_ = colour;
    QPixmap swatch(iconSize());
    swatch.fill(theme().outline);
    QPainter(&swatch).fillRect(swatch.rect().adjusted(1, 1, -1, -1), colour);
    setIcon(swatch);
    setAccessibleDescription(colour.name());
}

} // namespace kifolio::ui
