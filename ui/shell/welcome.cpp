#include "ui/shell/welcome.h"

#include "ui/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace kifolio::ui {

namespace {

QPushButton* welcomeButton(QAction& action)
{
    auto* button = new QPushButton(action.iconText().remove(u'…') + (action.text().endsWith(u'…') ? "…" : ""));
    button->setObjectName("welcome." + action.objectName());
    QObject::connect(button, &QPushButton::clicked, &action, &QAction::trigger);
    return button;
}

void addSamples(QGridLayout& grid, const QList<QAction*>& samples)
{
    constexpr int columns = 3;
    auto* heading = new QLabel(Welcome::tr("Or try a sample"));
    setTextRole(heading, TextRole::Secondary);
    grid.addWidget(heading, 0, 0, 1, columns, Qt::AlignHCenter);
    for (int at = columns; QAction * sample : samples) {
        QPushButton* button = welcomeButton(*sample);
        button->setFlat(true);
        grid.addWidget(button, at / columns, at % columns);
        grid.setColumnStretch(at++ % columns, 1);
    }
}

} // namespace

Welcome::Welcome(const QList<QAction*>& choices, QWidget* parent) : QFrame(parent)
{
    auto* logo = new QLabel;
    logo->setPixmap(QApplication::windowIcon().pixmap({88, 88}, devicePixelRatioF()));
    auto* title = new QLabel(tr("Drop a game file here"));
    title->setObjectName("welcomeTitle");
    auto* detail = new QLabel(tr("Chess or Go: a file of any size, an archive, a folder or a library."));
    setTextRole(detail, TextRole::Secondary);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    auto* samples = new QGridLayout;
    for (QAction* action : choices) {
        if (const QMenu* menu = action->menu()) {
            addSamples(*samples, menu->actions());
            continue;
        }
        QPushButton* button = welcomeButton(*action);
        button->setDefault(action == choices.first());
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* target = new QFrame;
    target->setObjectName("dropTarget");
    auto* column = new QVBoxLayout(target);
    column->setContentsMargins(64, 56, 64, 56);
    column->setSpacing(8);
    for (QLabel* label : {logo, title, detail})
        column->addWidget(label, 0, Qt::AlignHCenter);
    column->addSpacing(16);
    column->addLayout(buttons);
    column->addSpacing(24);
    column->addLayout(samples);
    (new QVBoxLayout(this))->addWidget(target, 0, Qt::AlignCenter);
}

} // namespace kifolio::ui
