#include "ui/newgame/game_options.h"

#include "ui/collection/display_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSpinBox>

#include <climits>

namespace kifolio::ui {
namespace {

QWidget* optionRow(QWidget* first, QWidget* second, QWidget* third = nullptr)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(first, 1);
    layout->addWidget(second);
    if (third)
        layout->addWidget(third, 1);
    row->setFocusPolicy(Qt::StrongFocus);
    row->setFocusProxy(first);
    return row;
}

} // namespace

NewGameOptions::NewGameOptions(QWidget* parent)
    : QWidget(parent), form_(new QFormLayout(this)), shuffles_(new QCheckBox(tr("&Shuffle the back rank"))),
      fischer_(new QCheckBox(tr("Fischer &castling"))), position_(new QSpinBox), files_(new QSpinBox),
      ranks_(new QSpinBox), holdings_(new QSpinBox), lionTrade_(new QComboBox),
      unchecked_(new QCheckBox(tr("&Legality off"))), fen_(new QLineEdit)
{
    const auto describe = [](QWidget* field, const char* id, const QString& name, const QString& tip = {}) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setToolTip(tip);
    };
    describe(shuffles_, "shuffles", tr("Shuffle the back rank"));
    describe(fischer_, "fischerCastling", tr("Fischer castling"), tr("The king and the rooks are shuffled too"));
    describe(position_, "positionNumber", tr("Position number"));
    describe(files_, "boardFiles", tr("Files"), tr("Files"));
    describe(ranks_, "boardRanks", tr("Ranks"), tr("Ranks"));
    describe(holdings_, "holdings", tr("Holdings"), tr("How many kinds of piece can be dropped, from the weakest up"));
    describe(lionTrade_, "lionTrade", tr("Lion trading"));
    describe(unchecked_, "legalityOff", tr("Legality off"), tr("Any piece may go anywhere"));
    describe(
        fen_, "startFen", tr("Starting position"),
        plainToolTip(tr("A FEN. <…> around the back ranks shuffles them, and each ? is a piece out of the hand.")));
    fen_->setPlaceholderText(tr("The usual one, or a FEN"));
    fen_->setClearButtonEnabled(true);
    holdings_->setSpecialValueText(tr("No drops"));
    const std::array<std::array<QString, 3>, 5> trades{{
        {"chu", tr("As in Chu Shogi"), tr("A Lion may not take a protected Lion from afar")},
        {"okazaki", tr("Okazaki rule"), tr("As in Chu, but an unprotected Lion may always be taken")},
        {"mighty", tr("As engines play it"), tr("As in Chu, but a king does not protect")},
        {"strict", tr("Strict"), tr("No two Lions fall on successive moves")},
        {"free", tr("Unrestricted")},
    }};
    for (const auto& [key, title, tip] : trades) {
        lionTrade_->addItem(title, key);
        lionTrade_->setItemData(lionTrade_->count() - 1, tip, Qt::ToolTipRole);
    }
    auto* again = new QPushButton(tr("&Random"));
    again->setObjectName("randomPosition");
    again->setAutoDefault(false);
    positionRow_ = optionRow(position_, again);
    boardRow_ = optionRow(files_, new QLabel("×"), ranks_);

    form_->setContentsMargins({});
    form_->setSpacing(8);
    form_->addRow(shuffles_);
    form_->addRow(fischer_);
    form_->addRow(tr("&Number"), positionRow_);
    form_->addRow(tr("&Board"), boardRow_);
    form_->addRow(tr("&Holdings"), holdings_);
    form_->addRow(tr("Lion &trading"), lionTrade_);
    form_->addRow(tr("St&art"), fen_);
    form_->addRow(unchecked_);

    for (QCheckBox* box : {shuffles_, fischer_, unchecked_})
        connect(box, &QCheckBox::toggled, this, &NewGameOptions::edited);
    for (QSpinBox* spin : {files_, ranks_, holdings_})
        connect(spin, &QSpinBox::valueChanged, this, &NewGameOptions::edited);
    connect(position_, &QSpinBox::valueChanged, this, [this](int number) {
        number_ = static_cast<std::uint64_t>(number);
        emit edited();
    });
    connect(again, &QPushButton::clicked, this, &NewGameOptions::shuffleAgain);
    connect(lionTrade_, &QComboBox::currentIndexChanged, this, &NewGameOptions::edited);
    connect(fen_, &QLineEdit::textChanged, this, &NewGameOptions::edited);
}

void NewGameOptions::showGame(const Rules& rules)
{
    const QSignalBlocker quiet(this);
    rules_ = &rules;
    latitude_ = latitudeOf(rules);
    const GameChoice usual = usualChoice(rules);
    const BoardSize largest = latitude_.largestBoard.value_or(usual.board);
    shuffles_->setChecked(usual.shuffles);
    fischer_->setChecked(usual.isFischer);
    files_->setRange(2, largest.files);
    ranks_->setRange(2, largest.ranks);
    files_->setValue(usual.board.files);
    ranks_->setValue(usual.board.ranks);
    holdings_->setRange(0, std::max(latitude_.mostHoldings, usual.holdings));
    holdings_->setValue(usual.holdings);
    lionTrade_->setCurrentIndex(lionTrade_->findData(fromUtf8(usual.lionTrade)));
    unchecked_->setChecked(usual.isUnchecked);
    fen_->clear();
    shuffleAgain();

    form_->setRowVisible(shuffles_, latitude_.canShuffle);
    form_->setRowVisible(fischer_, latitude_.canChooseFischer || usual.isFischer);
    form_->setRowVisible(positionRow_, latitude_.canShuffle);
    form_->setRowVisible(boardRow_, latitude_.largestBoard.has_value());
    form_->setRowVisible(holdings_, latitude_.mostHoldings > 0);
    form_->setRowVisible(lionTrade_, !usual.lionTrade.empty());
    form_->setRowVisible(fen_, latitude_.takesFen);
    form_->setRowVisible(unchecked_, latitude_.canBeUnchecked);
}

GameChoice NewGameOptions::choice() const
{
    return {.rules = rules_,
            .board = {static_cast<std::uint8_t>(files_->value()), static_cast<std::uint8_t>(ranks_->value())},
            .holdings = holdings_->value(),
            .lionTrade = lionTrade_->currentData().toString().toStdString(),
            .shuffles = shuffles_->isChecked(),
            .isFischer = shuffles_->isChecked() && fischer_->isChecked(),
            .number = number_,
            .isUnchecked = unchecked_->isChecked(),
            .fen = fen_->text().simplified().toStdString()};
}

void NewGameOptions::setPositions(std::uint64_t count)
{
    const QSignalBlocker quiet(position_);
    const int last = static_cast<int>(std::min<std::uint64_t>(count - 1, INT_MAX));
    if (position_->maximum() != last) {
        position_->setRange(0, last);
        position_->setSuffix(last > 0 ? tr(" of %L1").arg(count) : QString());
    }
    if (const auto shown = static_cast<int>(number_ % count); position_->value() != shown)
        position_->setValue(shown);
    positionRow_->setEnabled(count > 1);
    fischer_->setEnabled(latitude_.canChooseFischer && shuffles_->isChecked());
    if (count > 1)
        form_->setRowVisible(positionRow_, true);
}

void NewGameOptions::shuffleAgain()
{
    number_ = QRandomGenerator::global()->bounded(INT_MAX);
    emit edited();
}

} // namespace kifolio::ui
