#include "ui/edit/markup_tools.h"

#include "core/edit/markup_edits.h"
#include "core/formats/record.h"
#include "ui/board/board_painter.h"
#include "ui/board/board_view.h"
#include "ui/edit/edit_notice.h"
#include "ui/edit/label_field.h"

#include <QActionGroup>
#include <QMouseEvent>
#include <QPainter>

namespace kifolio::ui {
namespace {

std::vector<Square> pointsBetween(Square one, Square other)
{
    std::vector<Square> points;
    for (std::uint8_t file = std::min(one.file, other.file); file <= std::max(one.file, other.file); ++file) {
        for (std::uint8_t rank = std::min(one.rank, other.rank); rank <= std::max(one.rank, other.rank); ++rank)
            points.push_back({file, rank});
    }
    return points;
}

std::string labelOn(const Markup& markup, Square point)
{
    const auto label = std::ranges::find(markup.labels, point, &Markup::Label::square);
    return label == markup.labels.end() ? std::string{} : label->text;
}

} // namespace

MarkupTools::MarkupTools(GameCursor& cursor, BoardView& board, EditNotice& notice, QWidget& parent)
    : ActionSet(cursor, &parent), board_(board), notice_(notice), group_(new QActionGroup(this))
{
    const QString area = tr("Click a point or drag over several. Esc goes back to playing.");
    const QString point = tr("Click a point. Esc goes back to playing.");
    const QString stroke = tr("Drag from one point to another. Esc goes back to playing.");
    // In the order of Tool.
    const std::tuple<QString, QString, QString> tools[] = {
        {"triangle", tr("&Triangle"), area},
        {"square", tr("&Square"), area},
        {"circle", tr("&Circle"), area},
        {"cross", tr("C&ross"), area},
        {"letter", tr("&Letter"), point},
        {"number", tr("&Number"), point},
        {"text", tr("Te&xt Label"), point},
        {"line", tr("L&ine"), stroke},
        {"arrow", tr("&Arrow"), stroke},
        {"selected", tr("Selected &Points"), area},
        {"black", tr("&Black's Territory"), area},
        {"white", tr("&White's Territory"), area},
        {"dim", tr("&Dim Points"), area},
        {"view", tr("Crop the &View"), tr("Drag over the part to show from here on. A click shows all again.")},
        {"erase", tr("&Erase Marks"), area}};
    group_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [name, text, hint] : tools) {
        QAction* action = makeAction(this, "mark." + name, text, {}, "mark-" + name);
        action->setCheckable(true);
        group_->addAction(action);
        add(action, [this, help = hint](bool isOn) {
            board_.setRegionTool(false);
            board_.setScoring(false);
            board_.setFocus();
            notice_.tell(isOn ? help : QString(), TextRole::Secondary);
        });
    }
    const auto offer = [this] {
        const bool isSgf = formatOf(this->cursor().game().info) != Format::Pgn;
        group_->setVisible(isSgf);
        if (!isSgf)
            putDown();
    };
    connect(&cursor, &GameCursor::gameChanged, this, offer);
    connect(&board_, &BoardView::toolChanged, this, [this] {
        if (board_.hasRegionTool() || board_.score())
            putDown();
    });
    offer();
    board_.addTool(*this);
}

QList<QAction*> MarkupTools::actions() const
{
    return group_->actions();
}

std::optional<MarkupTools::Tool> MarkupTools::chosen() const
{
    const qsizetype place = group_->actions().indexOf(group_->checkedAction());
    return place < 0 ? std::nullopt : std::optional(static_cast<Tool>(place));
}

void MarkupTools::putDown()
{
    gesture_.reset();
    if (QAction* action = group_->checkedAction()) {
        action->setChecked(false);
        notice_.tell({});
        board_.update();
    }
}

bool MarkupTools::press(const BoardPointer& pointer)
{
    if (!chosen() || pointer.event.button() != Qt::LeftButton)
        return false;
    gesture_ = pointer.square ? std::optional(Gesture{*pointer.square, *pointer.square}) : std::nullopt;
    return true;
}

void MarkupTools::move(const BoardPointer& pointer)
{
    if (gesture_ && pointer.square)
        gesture_->to = *pointer.square;
}

void MarkupTools::release(const BoardPointer& pointer)
{
    move(pointer);
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (gesture && chosen() == Tool::Text)
        askForLabel(gesture->to, pointer.places.rectOf(gesture->to).toRect());
    else if (gesture && chosen())
        use(*chosen(), *gesture);
}

bool MarkupTools::keyPress(const QKeyEvent& event)
{
    if (!chosen() || event.key() != Qt::Key_Escape)
        return false;
    putDown();
    return true;
}

void MarkupTools::paint(const BoardCanvas& canvas)
{
    if (!gesture_ || gesture_->from == gesture_->to)
        return;
    QColor colour = theme().accent;
    canvas.painter.save();
    canvas.painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
    const QRectF from = canvas.places.rectOf(gesture_->from);
    const QRectF to = canvas.places.rectOf(gesture_->to);
    colour.setAlpha(40);
    canvas.painter.setBrush(colour);
    if (chosen() == Tool::Line || chosen() == Tool::Arrow)
        canvas.painter.drawLine(from.center(), to.center());
    else if (chosen() != Tool::Letter && chosen() != Tool::Number && chosen() != Tool::Text)
        canvas.painter.drawRoundedRect(from.united(to), 3, 3);
    canvas.painter.restore();
}

void MarkupTools::use(Tool tool, Gesture gesture)
{
    const std::vector<Square> points = pointsBetween(gesture.from, gesture.to);
    const Markup markup = markupAt(cursor().game(), node());
    const bool isLabelled = !labelOn(markup, gesture.to).empty();
    editHere(group_->checkedAction(), [&](GameEditor& editor) {
        const auto toggle = [&](PointMark mark) { togglePointMarks(editor, node(), mark, points); };
        switch (tool) {
        case Tool::Triangle: return toggle(PointMark::Triangle);
        case Tool::Square: return toggle(PointMark::Square);
        case Tool::Circle: return toggle(PointMark::Circle);
        case Tool::Cross: return toggle(PointMark::Cross);
        case Tool::Selected: return toggle(PointMark::Selected);
        case Tool::Black: return toggle(PointMark::BlackTerritory);
        case Tool::White: return toggle(PointMark::WhiteTerritory);
        case Tool::Dim: return toggle(PointMark::Dimmed);
        case Tool::Letter: return setLabel(editor, node(), gesture.to, isLabelled ? "" : nextLetter(markup));
        case Tool::Number: return setLabel(editor, node(), gesture.to, isLabelled ? "" : nextNumber(markup));
        case Tool::Line: return toggleStroke(editor, node(), StrokeKind::Line, {gesture.from, gesture.to});
        case Tool::Arrow: return toggleStroke(editor, node(), StrokeKind::Arrow, {gesture.from, gesture.to});
        case Tool::View: return setView(editor, node(), gesture.from, gesture.to);
        case Tool::Erase: return eraseMarkup(editor, node(), points);
        case Tool::Text: return;
        }
    });
}

void MarkupTools::askForLabel(Square point, const QRect& place)
{
    auto* field = new LabelField(QString::fromStdString(labelOn(markupAt(cursor().game(), node()), point)),
                                 place.center(), board_);
    connect(field, &QLineEdit::textEdited, this, [this, point](const QString& text) {
        const auto change = [&](GameEditor& editor) {
            setLabel(editor, node(), point, text.trimmed().toStdString());
            return std::nullopt;
        };
        cursor().edit(tr("Label"), change,
                      QString("label %1 %2 %3").arg(indexOf(node())).arg(point.file).arg(point.rank));
    });
    connect(&cursor(), &GameCursor::positionChanged, field, &LabelField::finish);
}

} // namespace kifolio::ui
