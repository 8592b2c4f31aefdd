#include "ui/notation/game_heading.h"

#include "core/tree/game.h"
#include "ui/notation/symbols.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QRegularExpression>
#include <QToolButton>

namespace kifolio::ui {
namespace {

/// The tag's value, or nothing where it only says that the value is unknown.
QString knownTag(const GameInfo& info, std::string_view name)
{
    static const QRegularExpression unknown("^[-?.]*$|(\\.\\?\\?)+$");
    return QString::fromUtf8(info.tag(name)).simplified().remove(unknown);
}

} // namespace

GameHeading::GameHeading(QAction* allTags, QWidget* parent)
    : QFrame(parent), players_(new ElidedLabel(TextRole::Heading)), result_(new QLabel),
      occasion_(new ElidedLabel(TextRole::Secondary))
{
    setObjectName("notationHeading");
    setAccessibleName(tr("Game heading"));
    players_->setObjectName("players");
    occasion_->setObjectName("occasion");
    setTextRole(result_, TextRole::Heading);
    auto* tags = new QToolButton;
    tags->setDefaultAction(allTags);
    tags->setFocusPolicy(Qt::TabFocus);
    tags->setAccessibleName(tr("Show all tags"));

    auto* firstLine = new QHBoxLayout;
    firstLine->setSpacing(8);
    firstLine->addWidget(players_);
    firstLine->addWidget(result_);
    firstLine->addStretch();
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addLayout(firstLine);
    lines->addWidget(occasion_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addLayout(lines, 1);
    layout->addWidget(tags);
}

void GameHeading::showGame(const GameInfo& info)
{
    const QString white = knownTag(info, "White");
    const QString black = knownTag(info, "Black");
    players_->setText(tr("%1 – %2").arg(white.isEmpty() ? tr("White") : white, black.isEmpty() ? tr("Black") : black));
    result_->setText(resultSymbol(info.result));
    const QString date = knownTag(info, "Date");
    QStringList parts{knownTag(info, "Event"), knownTag(info, "Site"),
                      date.isEmpty() ? knownTag(info, "UTCDate") : date, knownTag(info, "ECO")};
    parts.removeAll(QString());
    parts.removeDuplicates();
    occasion_->setText(parts.join(" · "));
    occasion_->setVisible(!parts.empty());
    setHidden(info.tags.empty());
}

} // namespace kifolio::ui
