#include "ui/shell/welcome.h"

#include "ui/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace kifolio::ui {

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
    for (QAction* action : choices) {
        auto* button = new QPushButton(action->iconText().remove(u'…') + (action->text().endsWith(u'…') ? "…" : ""));
        button->setObjectName("welcome." + action->objectName());
        button->setDefault(action == choices.first());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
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
    (new QVBoxLayout(this))->addWidget(target, 0, Qt::AlignCenter);
}

} // namespace kifolio::ui
