#include "ui/play/play_bar.h"

#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace kifolio::ui {

PlayBar::PlayBar(const QList<QAction*>& commands, QWidget* parent) : QWidget(parent), status_(new ElidedLabel)
{
    setObjectName("playBar");
    setAccessibleName(tr("Game in progress"));
    status_->setObjectName("playStatus");
    status_->setAlignment(Qt::AlignCenter);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bindFont(status_, FontRole::Messages);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addStretch();
    for (QAction* command : commands) {
        auto* button = new QToolButton(this);
        button->setDefaultAction(command);
        button->setObjectName(command->objectName() + ".button");
        button->setFocusPolicy(Qt::TabFocus);
        buttons->addWidget(button);
        buttons_.append(button);
    }
    buttons->addStretch();
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 4);
    rows->setSpacing(3);
    rows->addWidget(status_);
    rows->addLayout(buttons);
}

void PlayBar::offer(const QList<QAction*>& commands)
{
    for (QToolButton* button : std::as_const(buttons_))
        button->setVisible(commands.contains(button->defaultAction()));
}

void PlayBar::setStatus(const QString& text, TextRole role)
{
    status_->setText(text);
    setTextRole(status_, role);
}

} // namespace kifolio::ui
