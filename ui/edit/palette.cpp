#include "ui/edit/palette.h"

#include <QAction>
#include <QToolButton>

namespace kifolio::ui {

Palette::Palette(QWidget* parent) : QFrame(parent)
{
    setObjectName("palette");
    setAccessibleName(tr("Annotation palette"));
}

void Palette::addGroup(const QList<QAction*>& actions)
{
    std::vector<QToolButton*>& buttons = groups_.emplace_back();
    for (QAction* action : actions) {
        auto* button = new QToolButton(this);
        button->setObjectName(action->objectName() + ".button");
        button->setDefaultAction(action);
        button->setFocusPolicy(Qt::NoFocus);
        button->setIconSize({18, 18});
        button->setPopupMode(QToolButton::InstantPopup);
        connect(action, &QAction::visibleChanged, this, &Palette::arrange, Qt::QueuedConnection);
        buttons.push_back(button);
    }
    arrange();
}

void Palette::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Palette::arrange()
{
    constexpr int margin = 6;
    constexpr int gap = 8;
    const int side = std::max(24, fontMetrics().height() + 6);
    const auto widthOf = [&](const QToolButton* button) {
        const int text = button->icon().isNull() ? button->fontMetrics().horizontalAdvance(button->text()) + 6 : 0;
        return button->defaultAction()->isVisible() ? std::max(side, text) : 0;
    };
    QPoint place(margin, margin / 2);
    const auto makeRoom = [&](int needed) {
        if (place.x() > margin && place.x() + needed > width() - margin)
            place = {margin, place.y() + side};
    };
    for (const std::vector<QToolButton*>& group : groups_) {
        int groupWidth = 0;
        for (QToolButton* button : group) {
            groupWidth += widthOf(button);
            button->setVisible(widthOf(button) > 0);
            button->setAccessibleName(button->defaultAction()->text().remove('&'));
        }
        if (groupWidth == 0)
            continue;
        makeRoom(groupWidth);
        for (QToolButton* button : group) {
            makeRoom(widthOf(button));
            button->setGeometry(QRect(place, QSize(widthOf(button), side)));
            place.rx() += widthOf(button);
        }
        place.rx() += gap;
    }
    setFixedHeight(place.y() + side + margin / 2);
}

} // namespace kifolio::ui
