#include "ui/engine/evaluation_bar.h"

#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace kifolio::ui {

EvaluationBar::EvaluationBar(const BoardView& board, QWidget* parent) : QWidget(parent), board_(board)
{
    setObjectName("evaluationBar");
    setAccessibleName(tr("Evaluation"));
    whiteShare_.setDuration(200);
    whiteShare_.setStartValue(0.5);
    whiteShare_.setEndValue(0.5);
    connect(&whiteShare_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&board, &BoardView::boardGeometryChanged, this, [this] { update(); });
}

void EvaluationBar::setEvaluation(const std::optional<Evaluation>& evaluation)
{
    setToolTip(evaluation ? fromUtf8(evaluationText(*evaluation)) : QString());
    setAccessibleDescription(toolTip());
    const double share = evaluation ? winningChances(*evaluation, Side::White) : 0.5;
    if (share == whiteShare_.endValue().toDouble())
        return;
    const QVariant now = whiteShare_.currentValue();
    whiteShare_.stop();
    whiteShare_.setStartValue(now);
    whiteShare_.setEndValue(share);
    whiteShare_.start();
}

void EvaluationBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    QPainterPath outline;
    outline.addRoundedRect(whole, 3, 3);
    painter.fillPath(outline, theme().blackWins);
    const qreal white = whole.height() * whiteShare_.currentValue().toDouble();
    painter.setClipRect(QRectF(0, board_.isFlipped() ? whole.top() : whole.bottom() - white, width(), white));
    painter.fillPath(outline, theme().whiteWins);
    painter.setClipping(false);
    painter.strokePath(outline, theme().outline);
    painter.fillRect(QRectF(0, whole.center().y() - 1, width(), 2), theme().accent);
}

} // namespace kifolio::ui
