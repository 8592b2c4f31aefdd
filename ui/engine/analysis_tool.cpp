#include "ui/engine/analysis_tool.h"

#include "ui/board/board_painter.h"
#include "ui/board/board_view.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/live_analysis.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace kifolio::ui {
namespace {

constexpr qreal pixelsPerWalkedMove = 24;

QColor withOpacity(QColor colour, qreal opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace

AnalysisTool::AnalysisTool(LiveAnalysis& analysis, BoardView& board, QObject* parent)
    : QObject(parent), analysis_(analysis), board_(board)
{
    board.addTool(*this);
    connect(&analysis, &LiveAnalysis::changed, &board, [&analysis, &board, wasOn = false]() mutable {
        if (std::exchange(wasOn, analysis.isOn()) || analysis.isOn())
            board.update();
    });
    connect(&analysis, &LiveAnalysis::positionChanged, this, [this] {
        walk_.reset();
        ghost_.reset();
        walk({});
    });
}

void AnalysisTool::setShowsMoves(bool shows)
{
    showsMoves_ = shows;
    board_.update();
}

void AnalysisTool::walk(const std::vector<Move>& moves)
{
    if (std::exchange(walked_, moves) == moves)
        return;
    if (moves.empty()) {
        board_.showSetup(std::nullopt);
        return;
    }
    const auto position = analysis_.cursor().position()->clone();
    std::vector<Leg> lastMove;
    for (const Move& step : moves) {
        lastMove = position->gestures(step).front();
        position->play(step);
    }
    board_.showSetup(ShownSetup{position->setup(), lastMove, position->checkedSquares()});
}

bool AnalysisTool::isActive() const
{
    return analysis_.isOn() && !board_.shownSetup();
}

bool AnalysisTool::press(const BoardPointer& pointer)
{
    if (!isActive() || pointer.event.modifiers() != Qt::AltModifier)
        return false;
    if (pointer.event.button() != Qt::RightButton)
        return liftGhost(pointer);
    walk_ = Walk{analysis_.bestLine(), pointer.event.position()};
    move(pointer);
    return true;
}

bool AnalysisTool::doubleClick(const BoardPointer& pointer)
{
    // Where moves are placements, the first click has already played one.
    const bool isOnPiece = pointer.square && analysis_.cursor().position()->setup().at(*pointer.square);
    return press(pointer) || (isActive() && isOnPiece && liftGhost(pointer));
}

bool AnalysisTool::liftGhost(const BoardPointer& pointer)
{
    if (pointer.event.button() != Qt::LeftButton || !pointer.square)
        return false;
    for (const Move& legal : analysis_.cursor().position()->legalMoves()) {
        if (!legal.legs.empty() && legal.legs.front().from.value_or(legal.legs.front().to) == pointer.square) {
            ghost_ = Ghost{legal.legs.front().from, pointer.event.position()};
            return true;
        }
    }
    return false;
}

void AnalysisTool::move(const BoardPointer& pointer)
{
    if (ghost_)
        ghost_->at = pointer.event.position();
    if (!walk_)
        return;
    const qreal distance = QLineF(walk_->start, pointer.event.position()).length();
    const auto count =
        std::min(1 + static_cast<std::ptrdiff_t>(distance / pixelsPerWalkedMove), std::ssize(walk_->line));
    walk({walk_->line.begin(), walk_->line.begin() + count});
}

void AnalysisTool::release(const BoardPointer& pointer)
{
    if (std::exchange(walk_, std::nullopt))
        walk({});
    const auto ghost = std::exchange(ghost_, std::nullopt);
    if (!ghost || !pointer.square)
        return;
    const Position& position = *analysis_.cursor().position();
    std::vector<Move> moves = position.legalMoves();
    std::erase_if(moves, [&](const Move& legal) {
        return std::ranges::count(position.gestures(legal), std::vector{Leg{ghost->from, *pointer.square}}) == 0;
    });
    analysis_.toggleExcluded(moves);
}

std::optional<Leg> AnalysisTool::legOf(const Move& shown) const
{
    if (shown.legs.empty())
        return std::nullopt;
    return analysis_.cursor().position()->gestures(shown).front().front();
}

void AnalysisTool::paint(const BoardCanvas& canvas)
{
    if (!walked_.empty() && board_.shownSetup())
        paintWalkedStones(canvas);
    if (!isActive())
        return;
    if (showsMoves_)
        paintLines(canvas);
    for (const Move& excluded : analysis_.excluded()) {
        const auto leg = legOf(excluded);
        if (!leg)
            continue;
        if (leg->from)
            canvas.board.drawArrow(*leg->from, leg->to, withOpacity(theme().badMove, 0.4), 0.5);
        const QRectF square = canvas.places.rectOf(leg->to);
        const qreal arm = (leg->from ? 0.14 : 0.25) * square.width();
        canvas.painter.setPen(QPen(theme().badMove, arm / 2, Qt::SolidLine, Qt::RoundCap));
        for (const qreal slope : {-1, 1})
            canvas.painter.drawLine(square.center() - QPointF(arm, slope * arm),
                                    square.center() + QPointF(arm, slope * arm));
    }
    if (const auto piece =
            ghost_ && ghost_->from ? analysis_.cursor().position()->setup().at(*ghost_->from) : std::nullopt) {
        QRectF rect = canvas.places.rectOf(*ghost_->from);
        rect.moveCenter(ghost_->at);
        canvas.board.drawFaintPiece(*piece, rect);
    }
}

void AnalysisTool::paintLines(const BoardCanvas& canvas) const
{
    const LiveEngine* leader = analysis_.leader();
    // The first moves of the other engines go under the leader's.
    for (const auto& engine : analysis_.engines()) {
        const auto leg = engine.get() == leader || engine->lines().empty()
                             ? std::nullopt
                             : legOf(engine->lines().front().moves.front());
        if (leg && leg->from && (leader->lines().empty() || leg != legOf(leader->lines().front().moves.front())))
            canvas.board.drawArrow(*leg->from, leg->to, withOpacity(theme().trickyMove, 0.6), 0.8);
    }
    for (std::size_t rank = leader ? leader->lines().size() : 0; rank-- > 0;) {
        const EngineLine& line = leader->lines()[rank];
        const auto leg = legOf(line.moves.front());
        if (leg && leg->from)
            canvas.board.drawArrow(*leg->from, leg->to, withOpacity(theme().otherMove, rank == 0 ? 0.8 : 0.35),
                                   rank == 0 ? 1.1 : 0.6);
        else if (leg)
            paintCandidate(canvas, leg->to, line, rank == 0);
    }
}

void AnalysisTool::paintCandidate(const BoardCanvas& canvas, Square square, const EngineLine& line, bool isBest) const
{
    constexpr qreal roomForTwoFigures = 23;
    const Side mover = line.moves.front().side;
    QStringList figures;
    if (const auto* prospects = line.evaluation ? std::get_if<Prospects>(&*line.evaluation) : nullptr) {
        if (prospects->winRate)
            figures.append(QString::number(qRound(100 * winningChances(*line.evaluation, mover))));
        if (prospects->points) {
            const double lead = mover == Side::White ? *prospects->points : -*prospects->points;
            const bool hasRoom = canvas.places.squareSize() >= roomForTwoFigures && std::abs(lead) < 9.95;
            figures.append(QString::asprintf("%+.*f", hasRoom ? 1 : 0, lead));
        }
    }
    if (canvas.places.squareSize() < roomForTwoFigures)
        figures = figures.mid(0, 1);
    canvas.board.drawBadge(square, figures.join('\n'),
                           isBest ? theme().accent : QColor::fromHsl(theme().goodMove.hslHue(), 100, 190),
                           isBest ? theme().onAccent : theme().boardInk);
}

void AnalysisTool::paintWalkedStones(const BoardCanvas& canvas) const
{
    std::map<Square, int> numbers;
    int number = 0;
    for (const Move& step : walked_) {
        ++number;
        if (step.legs.size() == 1 && !step.legs.front().from)
            numbers[step.legs.front().to] = number;
    }
    QFont font = canvas.painter.font();
    font.setPixelSize(std::max(7, qRound(0.52 * canvas.places.squareSize())));
    font.setWeight(QFont::DemiBold);
    canvas.painter.setFont(font);
    for (const auto& [square, label] : numbers) {
        if (const auto stone = board_.shownSetup()->setup.at(square)) {
            canvas.painter.setPen(stone->side == Side::White ? Qt::black : Qt::white);
            canvas.painter.drawText(canvas.places.rectOf(square), Qt::AlignCenter, QString::number(label));
        }
    }
}

} // namespace kifolio::ui
