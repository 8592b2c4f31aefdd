#include "ui/graph/graph_panel.h"

#include "ui/commands/actions.h"
#include "ui/commands/switches.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/graph/course_text.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QSettings>

#include <cmath>

namespace kifolio::ui {
namespace {

double boundedZoom(double zoom)
{
    return qBound(1.0, zoom, GraphScale::largestZoom);
}

} // namespace

GraphPanel::GraphPanel(GameCursor& cursor, QSettings& settings, QWidget& parent)
    : QWidget(&parent), cursor_(cursor), settings_(settings), view_(new GraphView), text_(new ElidedLabel),
      title_(new QLabel), show_(addSwitch("graph.show", tr("Evaluation &Graph"), true)),
      blunders_(addSwitch("graph.blunders", tr("&Blunder Graph"), false)),
      clocks_(addSwitch("graph.clocks", tr("&Clock Use in the Graph"), false)),
      zoom_(boundedZoom(settings.value("graph/zoom", GraphScale::usualZoom).toDouble()))
{
    text_->setObjectName("graphText");
    title_->setObjectName("graphTitle");
    title_->setToolTip(tr("Right-click the graph to switch between evaluations and blunders. The wheel zooms."));
    setTextRole(title_, TextRole::Secondary);
    auto* line = new QHBoxLayout;
    line->addWidget(text_, 1);
    line->addWidget(title_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(2);
    layout->addWidget(view_, 1);
    layout->addLayout(line);
    view_->setMinimumHeight(1);

    const auto add = [this](const char* id, const QString& text, const char* key, auto run) {
        addAction(makeAction(this, id, text, {QKeySequence(key)}));
        connect(actions().back(), &QAction::triggered, this, run);
    };
    add("graph.zoomIn", tr("Zoom the Graph &In"), "", [this] { zoom(1); });
    add("graph.zoomOut", tr("Zoom the Graph &Out"), "", [this] { zoom(-1); });
    add("graph.previousFault", tr("&Previous Mistake"), "Shift+F4", [this] { goToFault(-1); });
    add("graph.nextFault", tr("&Next Mistake"), "F4", [this] { goToFault(1); });

    connect(view_, &GraphView::chosen, this, [this](std::size_t index) { cursor_.goTo(view_->course()[index].node); });
    connect(view_, &GraphView::modeSwitchRequested, blunders_, &QAction::toggle);
    connect(view_, &GraphView::zoomRequested, this, &GraphPanel::zoom);
    connect(view_, &GraphView::hovered, this, [this](std::optional<std::size_t> index) {
        hovered_ = index;
        showText();
    });
    connect(&cursor, &GameCursor::gameChanged, this, &GraphPanel::showGame);
    connect(&cursor, &GameCursor::gameEdited, this, &GraphPanel::showGame);
    connect(&cursor, &GameCursor::unaidedChanged, this, &GraphPanel::showGame);
    connect(&cursor, &GameCursor::positionChanged, this, &GraphPanel::showPosition);
    showGame();
}

QSize GraphPanel::sizeHint() const
{
    return {320, std::clamp(window()->height() / 9, 72, 144) + title_->sizeHint().height() + 6};
}

QAction* GraphPanel::addSwitch(const QString& id, const QString& text, bool isOn)
{
    QAction* action = makeSwitch(this, id, text, isOn, settings_);
    connect(action, &QAction::toggled, this, &GraphPanel::showGame);
    addAction(action);
    return action;
}

void GraphPanel::zoom(double steps)
{
    zoom_ = boundedZoom(zoom_ * std::exp2(steps / 2));
    settings_.setValue("graph/zoom", zoom_);
    showGame();
}

void GraphPanel::goToFault(int direction)
{
    const std::vector<CoursePoint>& course = view_->course();
    for (std::size_t index = currentIndex() + direction; index < course.size(); index += direction) {
        if (faultOf(course[index].loss.value_or(0)))
            return cursor_.goTo(course[index].node);
    }
}

void GraphPanel::showGame()
{
    std::vector<CoursePoint> course =
        cursor_.isUnaided() ? std::vector{CoursePoint{rootNode}} : courseOf(cursor_.game());
    const bool hasData = std::ranges::any_of(course, [this](const CoursePoint& point) {
        return point.evaluation || (point.secondsUsed && clocks_->isChecked());
    });
    const GraphMode mode = blunders_->isChecked() ? GraphMode::Blunders : GraphMode::Evaluation;
    const QStringList titles{tr("Evaluation"), tr("Score"), tr("Win rate")};
    title_->setText(blunders_->isChecked() ? tr("Blunders") : titles[static_cast<int>(GraphScale::measureOf(course))]);
    if (hovered_ >= course.size())
        hovered_.reset();
    view_->setCourse(std::move(course), sidesInOrder(cursor_.game().info.rules).front(),
                     {mode, zoom_, clocks_->isChecked()});
    setVisible(hasData && show_->isChecked());
    showPosition();
    showText();
}

void GraphPanel::showPosition()
{
    view_->setCurrent(currentIndex());
}

void GraphPanel::showText()
{
    QStringList parts;
    for (const Side side : sidesInOrder(cursor_.game().info.rules)) {
        if (const auto accuracy = accuracyOf(view_->course(), side))
            parts += tr("%1 %2%").arg(sideText(cursor_.game().info.rules, side)).arg(qRound(accuracy->percentage));
    }
    const QString summary = parts.isEmpty() ? QString() : tr("Accuracy: %1").arg(parts.join(", "));
    text_->setText(hovered_ ? pointText(cursor_, view_->course()[*hovered_]) : summary);
    view_->setAccessibleDescription(summary);
}

std::size_t GraphPanel::currentIndex() const
{
    const std::vector<CoursePoint>& course = view_->course();
    const std::vector<NodeId> path = cursor_.game().tree.pathTo(cursor_.node());
    const auto shared = std::ranges::mismatch(path, course, {}, {}, &CoursePoint::node).in1 - path.begin();
    return static_cast<std::size_t>(shared - 1);
}

} // namespace kifolio::ui
