#include "ui/setup/setup_bar.h"

#include "core/variants/definitions.h"
#include "core/variants/new_game.h"
#include "ui/document/game_text.h"
#include "ui/setup/setup_draft.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScopedValueRollback>

#include <algorithm>

namespace kifolio::ui {

SetupBar::SetupBar(SetupDraft& draft, QWidget* parent)
    : QWidget(parent), draft_(draft), rightsRow_(new QWidget), rights_(new QHBoxLayout), enPassant_(new QComboBox),
      turn_(new QComboBox), text_(new QLineEdit), message_(new ElidedLabel), cancel_(new QPushButton(tr("Cancel"))),
      done_(new QPushButton(tr("Done")))
{
    auto* clear = new QPushButton(tr("Clear"));
    const auto name = [](QWidget* widget, const char* id, const QString& meaning) {
        widget->setObjectName(id);
        widget->setAccessibleName(meaning);
        widget->setToolTip(meaning);
    };
    name(enPassant_, "setupEnPassant", tr("En passant square"));
    name(turn_, "setupTurn", tr("Side to move"));
    name(text_, "setupText", tr("The position as text"));
    name(clear, "setupClear", tr("Clear: empty board, piece palette, initial position, and back"));
    setObjectName("setupBar");
    message_->setObjectName("setupMessage");
    cancel_->setObjectName("setupCancel");
    done_->setObjectName("setupDone");
    done_->setDefault(true);
    turn_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bindFont(message_, FontRole::Messages);

    auto* top = new QHBoxLayout(rightsRow_);
    top->setContentsMargins(0, 0, 0, 0);
    top->addLayout(rights_);
    top->addStretch();
    top->addWidget(enPassant_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(turn_);
    buttons->addWidget(clear);
    buttons->addStretch();
    buttons->addWidget(cancel_);
    buttons->addWidget(done_);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(4, 0, 4, 4);
    rows->setSpacing(4);
    rows->addWidget(message_);
    rows->addWidget(rightsRow_);
    rows->addWidget(text_);
    rows->addLayout(buttons);

    connect(&draft, &SetupDraft::changed, this, &SetupBar::showDraft);
    connect(clear, &QPushButton::clicked, &draft, &SetupDraft::clear);
    connect(cancel_, &QPushButton::clicked, this, &SetupBar::cancelled);
    connect(done_, &QPushButton::clicked, this, &SetupBar::finished);
    connect(text_, &QLineEdit::textEdited, this, &SetupBar::readText);
    connect(turn_, &QComboBox::activated, this, [this](int index) { draft_.setTurn(static_cast<Side>(index)); });
    connect(enPassant_, &QComboBox::activated, this, [this] {
        draft_.setEnPassant(draft_.rules().parseSquare(enPassant_->currentData().toString().toStdString()));
    });
}

bool SetupBar::canFinish() const
{
    return done_->isEnabled();
}

void SetupBar::showDraft()
{
    const Rules& rules = draft_.rules();
    if (std::exchange(rules_, &rules) != &rules)
        suitRules();
    turn_->setCurrentIndex(static_cast<int>(draft_.setup().turn));
    if (!isTyping_) {
        text_->setText(QString::fromStdString(rules.setupText(draft_.setup())));
        text_->setCursorPosition(0);
    }
    // Where each change is an edit of the game, there is Undo, and a board of stones is no text to type.
    cancel_->setHidden(rules.allowsPlacements());
    text_->setHidden(rules.allowsPlacements());
    showRights();
    showMessage();
}

void SetupBar::suitRules()
{
    turn_->clear();
    for (const Side side : {Side::White, Side::Black})
        turn_->addItem(tr("%1 to move").arg(sideText(rules_, side)));

    rightBoxes_.clear();
    while (const std::unique_ptr<QLayoutItem> item{rights_->takeAt(0)})
        delete item->widget();
    const SetupChoices choices = rules_->choicesFor(draft_.setup());
    for (std::size_t i = 0; i < choices.rights.size(); ++i) {
        const SetupChoices::Right& right = choices.rights[i];
        const QString side = sideText(rules_, right.side);
        if (i == 0 || choices.rights[i - 1].side != right.side)
            rights_->addWidget(new QLabel(tr("%1:").arg(side.front())));
        auto* box = new QCheckBox(QString::fromStdString(right.name));
        box->setAccessibleName(tr("%1 may castle %2").arg(side, box->text()));
        box->setToolTip(box->accessibleName());
        box->setStyleSheet("spacing: 3px");
        rights_->addWidget(box);
        rightBoxes_.append(box);
        connect(box, &QCheckBox::clicked, this, [this, i](bool held) {
            draft_.setRight(*draft_.rules().choicesFor(draft_.setup()).rights[i].piece, held);
        });
    }
}

void SetupBar::showRights()
{
    const Setup& setup = draft_.setup();
    const SetupChoices choices = draft_.rules().choicesFor(setup);
    rightsRow_->setHidden(choices.rights.empty() && !choices.enPassant);
    for (std::size_t i = 0; i < choices.rights.size(); ++i) {
        const auto piece = choices.rights[i].piece;
        QCheckBox* box = rightBoxes_[static_cast<qsizetype>(i)];
        box->setEnabled(piece.has_value());
        box->setChecked(piece && std::ranges::binary_search(setup.unmoved, *piece));
    }
    enPassant_->clear();
    enPassant_->addItem(tr("No e.p."));
    for (const Square square : choices.enPassant.value_or(std::vector<Square>{})) {
        const QString name = QString::fromStdString(draft_.rules().squareName(square));
        enPassant_->addItem(tr("%1 e.p.").arg(name), name);
        if (square == setup.enPassant)
            enPassant_->setCurrentIndex(enPassant_->count() - 1);
    }
    enPassant_->setEnabled(enPassant_->count() > 1);
}

void SetupBar::showMessage(const QString& typingError)
{
    const bool isPlayable = typingError.isEmpty() && draft_.rules().positionFrom(draft_.setup());
    QString fault = typingError.isEmpty() ? withSideNames(draft_.fault(), rules_) : typingError;
    if (!fault.isEmpty())
        fault = fault.front().toUpper() + fault.mid(1) + '.';
    const QString hint = lookOf(draft_.rules()).hasHands
                             ? tr("Drag pieces into a hand. Right-click one there to remove it.")
                         : draft_.pawn() ? tr("Ctrl-drag copies. Drag off to remove. Right-click for a pawn.")
                                         : tr("Click to place or remove. Right-click for the other colour.");
    message_->setText(fault.isEmpty() ? hint : fault);
    setTextRole(message_, fault.isEmpty() ? TextRole::Secondary : isPlayable ? TextRole::Warning : TextRole::Error);
    done_->setEnabled(isPlayable);
    done_->setText(fault.isEmpty() || !isPlayable || draft_.rules().allowsPlacements() ? tr("Done") : tr("Use Anyway"));
}

void SetupBar::readText(const QString& text)
{
    const QScopedValueRollback typing(isTyping_, true);
    const Rules* rules = &draft_.gamesRules();
    std::string fen = text.toStdString();
    if (isMetaFen(*rules, fen)) {
        const auto dealt = dealtFromMetaFen(*rules, fen, QRandomGenerator::global()->generate64());
        if (!dealt)
            return showMessage(QString::fromStdString(dealt.error().message));
        rules = dealt->rules;
        fen = dealt->start.empty() ? rules->setupText(rules->initialSetup()) : dealt->start;
    }
    const auto read = rules->parseSetup(fen);
    if (read)
        rules == &draft_.rules() ? draft_.set(read->setup) : draft_.changeRules(*rules, read->setup);
    showMessage(read ? QString() : QString::fromStdString(read.error().message));
}

} // namespace kifolio::ui
