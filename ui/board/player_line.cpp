#include "ui/board/player_line.h"

#include "core/base/ascii.h"
#include "core/formats/go_values.h"
#include "core/variants/definitions.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"

#include <QBoxLayout>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>

namespace kifolio::ui {
namespace {

/// The time that the side had left after its last move, without an empty hours field.
QString clockOf(const GameTree& tree, NodeId current, Side side)
{
    static const QRegularExpression noHours("^0+:0?(?=\\d+:)");
    for (std::optional node = current; node; node = tree.parent(*node)) {
        if (!tree.step(*node).move || tree.step(*node).move->side != side)
            continue;
        for (const Comment& comment : tree.annotations(*node).comments) {
            for (const CommentCommand& command : commandsIn(comment.text)) {
                if (command.name == "clk")
                    return QString::fromUtf8(command.value).remove(noHours);
            }
        }
    }
    return {};
}

/// A rating, or a rank in its short form.
QString strengthText(std::string_view written)
{
    if (const auto rating = toNumber(written))
        return *rating > 0 ? QString::number(*rating) : QString();
    return QString::fromStdString(rankText(parseRank(written)));
}

} // namespace

PlayerLine::PlayerLine(QWidget* parent)
    : QWidget(parent), name_(new ElidedLabel(TextRole::Heading)), rating_(new ElidedLabel(TextRole::Secondary)),
      note_(new ElidedLabel(TextRole::Warning)), points_(new ElidedLabel(TextRole::Secondary)), clock_(new ElidedLabel)
{
    bindFont(clock_, FontRole::Clock);
    bindFont(note_, FontRole::Messages);
    bindFont(points_, FontRole::Messages);
    const auto fit = [this] {
        setFixedHeight(std::max(
            {fontMetrics().height() + 6, note_->fontMetrics().height() + 6, clock_->fontMetrics().height() + 3}));
    };
    fit();
    onFontsChanged(this, fit);
    clock_->setContentsMargins(6, 0, 6, 0);
    clock_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    name_->setObjectName("name");
    rating_->setObjectName("rating");
    note_->setObjectName("note");
    points_->setObjectName("points");
    clock_->setObjectName("clock");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(name_);
    layout->addWidget(rating_);
    layout->addStretch();
    layout->addWidget(note_);
    layout->addWidget(points_);
    layout->addWidget(clock_);
}

void PlayerLine::showPlayer(const GameCursor& cursor, Side side, const Score* score,
                            const std::optional<ClockFace>& clock)
{
    const GameInfo& info = cursor.game().info;
    const bool white = side == Side::White;
    const QString colour = sideText(info.rules, side);
    side_ = side;
    isRed_ = white && info.rules && lookOf(*info.rules).style == VariantLook::Style::Xiangqi;
    toMove_ = cursor.position() && cursor.position()->turn() == side;
    setAccessibleName(toMove_ ? tr("%1, to move").arg(colour) : colour);
    // A sum needs the room of the name.
    name_->setText(score ? colour : playerText(info, side));
    rating_->setText(strengthText(info.header(white ? Header::WhiteStrength : Header::BlackStrength)));
    rating_->setHidden(score != nullptr);
    points_->setText(score ? sumText(*score, side) : holdingsText(cursor, side));
    points_->setVisible(!points_->text().isEmpty());
    clock_->setText(clock ? clock->text : clockOf(cursor.game().tree, cursor.node(), side));
    const ClockFace::State state = clock ? clock->state : ClockFace::State::Stopped;
    if (std::exchange(clockState_, state) != state)
        setTextRole(clock_, state == ClockFace::State::Short ? TextRole::Error : TextRole::Normal);
    clock_->setVisible(!clock_->text().isEmpty());
    update();
}

QString PlayerLine::holdingsText(const GameCursor& cursor, Side side)
{
    if (!cursor.position() || !cursor.position()->rules().handsArePrisoners())
        return {};
    QStringList parts;
    if (const auto komi = komiOf(cursor.game().info); komi && komi->hundredths != 0 && side == Side::White)
        parts.append(tr("Komi %1").arg(komi->points()));
    parts.append(tr("Prisoners %1").arg(std::ranges::count(cursor.position()->setup().hands, side, &Piece::side)));
    return parts.join(" · ");
}

QString PlayerLine::sumText(const Score& score, Side side)
{
    const Score::Count& count = side == Side::White ? score.white : score.black;
    const bool byArea = score.method == Score::Method::Area;
    const int added = byArea ? count.stones : count.prisoners;
    QString sum =
        (byArea ? tr("Territory %1 + stones %2") : tr("Territory %1 + prisoners %2")).arg(count.territory).arg(added);
    if (const double komi = count.total - count.territory - added; komi != 0)
        sum = tr("%1 + komi %2").arg(sum).arg(komi);
    return sum;
}

void PlayerLine::setNote(const QString& note)
{
    note_->setText(note);
}

void PlayerLine::mousePressEvent(QMouseEvent* /*event*/)
{
    emit clicked(side_);
}

void PlayerLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (clockState_ != ClockFace::State::Stopped) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().selection);
        painter.drawRoundedRect(clock_->geometry().adjusted(0, 1, 0, -1), 4, 4);
        painter.setBrush(Qt::NoBrush);
    }
    const QPointF centre(contentsRect().left() + 8, height() / 2.0);
    if (toMove_) {
        painter.setPen(QPen(theme().accent, 1.5));
        painter.drawEllipse(centre, 7, 7);
    }
    painter.setPen(theme().secondary);
    painter.setBrush(isRed_ ? Qt::darkRed : side_ == Side::White ? Qt::white : Qt::black);
    painter.drawEllipse(centre, 4.5, 4.5);
}

} // namespace kifolio::ui
