#include "ui/play/time_control_editor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

#include <cmath>

namespace kifolio::ui {
namespace {

/// Shows no zeros after the decimal point.
class DurationBox : public QDoubleSpinBox {
public:
    DurationBox(const QString& prefix, const QString& suffix, double least, double usual)
    {
        setPrefix(prefix);
        setSuffix(suffix);
        setRange(least, 999);
        setValue(usual);
    }

    [[nodiscard]] QString textFromValue(double value) const override { return locale().toString(value, 'g', 5); }
};

Milliseconds durationIn(const QDoubleSpinBox& box, double unit)
{
    return Milliseconds(std::llround(box.value() * unit * 1000));
}

double secondsIn(Milliseconds time)
{
    return std::chrono::duration<double>(time).count();
}

} // namespace

TimeControlEditor::TimeControlEditor(QWidget* parent)
    : QWidget(parent), kind_(new QComboBox), moves_(new QSpinBox), minutes_(new DurationBox({}, tr(" min"), 0, 10)),
      increment_(new DurationBox("+ ", tr(" s a move"), 0, 5)), periods_(new QSpinBox),
      seconds_(new DurationBox({}, tr(" s"), 0.1, 30))
{
    kind_->addItems(
        {tr("No clock"), tr("Time for the game"), tr("Moves per period"), tr("Byo-yomi"), tr("Time for each move")});
    moves_->setRange(1, 999);
    moves_->setValue(40);
    const auto nameMoves = [this] { moves_->setSuffix(moves_->value() == 1 ? tr(" move in") : tr(" moves in")); };
    connect(moves_, &QSpinBox::valueChanged, this, nameMoves);
    nameMoves();
    periods_->setRange(1, 99);
    periods_->setValue(5);
    periods_->setPrefix(tr("then "));
    periods_->setSuffix(" ×");
    kind_->setAccessibleName(tr("Kind of clock"));
    // A label's mnemonic passes over a widget that takes no focus, whatever its proxy.
    setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(kind_);

    auto* numbers = new QHBoxLayout;
    const std::pair<QWidget*, QString> fields[] = {{moves_, tr("Moves per period")},
                                                   {minutes_, tr("Minutes")},
                                                   {increment_, tr("Increment")},
                                                   {periods_, tr("Periods")},
                                                   {seconds_, tr("Seconds")}};
    for (const auto& [field, meaning] : fields) {
        field->setAccessibleName(meaning);
        numbers->addWidget(field);
    }
    numbers->addStrut(minutes_->sizeHint().height());
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addWidget(kind_);
    rows->addLayout(numbers);
    connect(kind_, &QComboBox::currentIndexChanged, this, &TimeControlEditor::showKind);
    showKind();
}

TimeControlEditor::Kind TimeControlEditor::kind() const
{
    return static_cast<Kind>(kind_->currentIndex());
}

void TimeControlEditor::showKind()
{
    const bool hasIncrement = kind() == Kind::Increment || kind() == Kind::Periods;
    moves_->setVisible(kind() == Kind::Periods);
    minutes_->setVisible(hasIncrement || kind() == Kind::ByoYomi);
    minutes_->setMinimum(hasIncrement ? 0.01 : 0);
    increment_->setVisible(hasIncrement);
    periods_->setVisible(kind() == Kind::ByoYomi);
    seconds_->setVisible(kind() == Kind::ByoYomi || kind() == Kind::PerMove);
}

TimeControl TimeControlEditor::control() const
{
    const Milliseconds base = durationIn(*minutes_, 60);
    TimeControl shown;
    switch (kind()) {
    case Kind::None: break;
    case Kind::Increment: shown = {base, durationIn(*increment_, 1)}; break;
    case Kind::Periods: shown = {base, durationIn(*increment_, 1), moves_->value()}; break;
    case Kind::ByoYomi: shown = {.base = base, .byoYomi = ByoYomi{periods_->value(), durationIn(*seconds_, 1)}}; break;
    case Kind::PerMove: shown.perMove = durationIn(*seconds_, 1); break;
    }
    return shown == givenAsShown_ ? given_ : shown;
}

void TimeControlEditor::setControl(const TimeControl& control)
{
    Kind chosen = control.movesPerPeriod ? Kind::Periods : Kind::Increment;
    if (control.byoYomi)
        chosen = Kind::ByoYomi;
    if (control.perMove)
        chosen = Kind::PerMove;
    kind_->setCurrentIndex(static_cast<int>(control.isUnlimited() ? Kind::None : chosen));
    if (!control.isUnlimited() && !control.perMove) {
        minutes_->setValue(secondsIn(control.base) / 60);
        increment_->setValue(secondsIn(control.increment));
    }
    moves_->setValue(control.movesPerPeriod.value_or(moves_->value()));
    if (control.byoYomi)
        periods_->setValue(control.byoYomi->periods);
    if (control.byoYomi || control.perMove)
        seconds_->setValue(secondsIn(control.perMove ? *control.perMove : control.byoYomi->period));
    given_ = givenAsShown_ = {};
    givenAsShown_ = this->control();
    given_ = control;
}

} // namespace kifolio::ui
