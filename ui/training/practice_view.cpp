#include "ui/training/practice_view.h"

#include "ui/board/board_view.h"
#include "ui/board/hand_panel.h"
#include "ui/board/move_typing.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/switches.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"
#include "ui/training/action_button.h"
#include "ui/training/practice.h"
#include "ui/training/progress_keeper.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>

namespace kifolio::ui {
namespace {

/// By Convention.
QStringList conventionTitles()
{
    return {PracticeView::tr("Right and Wrong flags"), PracticeView::tr("RIGHT in comments"),
            PracticeView::tr("+ in comments"),         PracticeView::tr("“Correct” in comments"),
            PracticeView::tr("正解 and 失败"),         PracticeView::tr("WV and triangles"),
            PracticeView::tr("Good and bad moves"),    PracticeView::tr("Main line")};
}

QString scoreText(const Practice& practice)
{
    QString text = PracticeView::tr("%1 right, %2 missed.").arg(practice.solved()).arg(practice.missed());
    if (const auto due = practice.nextReview()) {
        const auto days = (*due - today()).count();
        text += ' ' + (days <= 0   ? PracticeView::tr("This one is due again today.")
                       : days == 1 ? PracticeView::tr("This one is due tomorrow.")
                                   : PracticeView::tr("This one is due in %1 days.").arg(days));
    }
    return text;
}

} // namespace

PracticeView::PracticeView(Practice& practice, QSettings& settings, QWidget* parent)
    : QWidget(parent), practice_(practice), board_(new BoardView(practice.cursor())),
      course_(new ElidedLabel(TextRole::Heading)), place_(new ElidedLabel(TextRole::Secondary)),
      headline_(new ElidedLabel), time_(new QLabel), detail_(new QLabel), comment_(new QPlainTextEdit),
      score_(new ElidedLabel(TextRole::Secondary)), typed_(new QLineEdit), marks_(new QComboBox)
{
    setObjectName("practice");
    setAccessibleName(tr("Practice"));
    setFocusProxy(board_);
    board_->setOptions({.nextMoves = false});
    board_->addTool(*this);
    makeActions(settings);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 8, 16, 16);
    row->setSpacing(24);
    row->addWidget(board_, 1);
    row->addWidget(new HandPanel(practice.cursor(), *board_));
    row->addWidget(makeSide());

    connect(&practice, &Practice::changed, this, &PracticeView::refresh);
    connect(&practice, &Practice::hinted, board_, &BoardView::setHintMove);
    connect(&practice, &Practice::posed, this, [this] {
        typed_->clear();
        const Rules& rules = *practice_.cursor().game().info.rules;
        board_->setFlipped(!rules.hasShapes() && practice_.attempt()->problem().solver() != rules.initialSetup().turn);
    });
    auto* ticks = new QTimer(this);
    ticks->setInterval(200);
    connect(ticks, &QTimer::timeout, this, &PracticeView::showTime);
    connect(action("timer"), &QAction::toggled, ticks, [ticks](bool isOn) { isOn ? ticks->start() : ticks->stop(); });
    if (action("timer")->isChecked())
        ticks->start();
    applyOptions();
    refresh();
}

QAction* PracticeView::action(const QString& name) const
{
    return findChild<QAction*>("practice." + name);
}

void PracticeView::makeActions(QSettings& settings)
{
    const auto add = [this](const QString& name, const QString& text, const QString& key) {
        QAction* made = makeAction(this, "practice." + name, text, {QKeySequence(key)});
        addAction(made);
        return made;
    };
    const auto offer = [&](const QString& name, const QString& text, const QString& key, void (Practice::*run)()) {
        connect(add(name, text, key), &QAction::triggered, &practice_, run);
    };
    offer("hint", tr("&Hint"), "H", &Practice::hint);
    offer("takeBack", tr("Take &Back"), "B", &Practice::takeBack);
    offer("retry", tr("&Retry"), "R", &Practice::retry);
    offer("solution", tr("Show &Solution"), "S", &Practice::showSolution);
    offer("next", tr("&Next Problem"), "N", &Practice::next);
    offer("previous", tr("&Previous Problem"), "P", &Practice::previous);
    offer("dismiss", tr("Remove from the &Queue"), {}, &Practice::dismiss);
    add("navigate", tr("&Free Navigation"), "F");
    add("playOn", tr("Play On Against an &Engine"), "E");
    connect(add("type", tr("Type a &Move"), "M"), &QAction::triggered, typed_, qOverload<>(&QWidget::setFocus));
    connect(add("pass", tr("Pass in the Pr&oblem"), {}), &QAction::triggered, this,
            [this] { practice_.cursor().play({practice_.attempt()->problem().solver()}); });

    for (QAction* option : {add("timer", tr("&Timer"), "T"), add("turn", tr("T&urn at Random"), {}),
                            add("recolour", tr("Re&colour at Random"), {})}) {
        option->setCheckable(true);
        rememberSwitch(*option, settings);
    }
    connect(action("timer"), &QAction::toggled, this, &PracticeView::showTime);
    for (const char* name : {"turn", "recolour"})
        connect(action(name), &QAction::toggled, this, &PracticeView::applyOptions);
}

QWidget* PracticeView::makeSide()
{
    auto* side = new QWidget;
    side->setFixedWidth(fontMetrics().averageCharWidth() * 48);
    headline_->setObjectName("practice.headline");
    place_->setObjectName("practice.place");
    time_->setObjectName("practice.time");
    bindFont(time_, FontRole::Clock);
    detail_->setObjectName("practice.detail");
    detail_->setTextFormat(Qt::PlainText);
    detail_->setWordWrap(true);
    detail_->setAlignment(Qt::AlignTop);
    detail_->setMinimumHeight(2 * fontMetrics().lineSpacing());
    comment_->setObjectName("practice.comment");
    comment_->setAccessibleName(tr("The author's comment"));
    comment_->setReadOnly(true);
    comment_->setFocusPolicy(Qt::NoFocus);
    comment_->setStyleSheet("QPlainTextEdit { background: transparent; }");
    comment_->document()->setDocumentMargin(0);
    bindFont(comment_, FontRole::Comments);

    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 8, 0, 0);
    column->setSpacing(8);
    column->addWidget(course_);
    column->addWidget(place_);
    column->addSpacing(8);
    auto* state = new QHBoxLayout;
    state->addWidget(headline_, 1);
    state->addWidget(time_);
    column->addLayout(state);
    column->addWidget(detail_);
    column->addWidget(comment_, 1);
    column->addWidget(score_);
    addButtons(*column);
    addOptions(*column);
    return side;
}

void PracticeView::addButtons(QVBoxLayout& column)
{
    const std::pair<const char*, QString> buttons[] = {
        {"hint", tr("Hint")},         {"solution", tr("Solution")}, {"takeBack", tr("Take back")},
        {"retry", tr("Retry")},       {"playOn", tr("Play on")},    {"navigate", tr("Free navigation")},
        {"previous", tr("Previous")}, {"next", tr("Next")}};
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (int at = 0; const auto& [name, text] : buttons) {
        grid->addWidget(makeActionButton(*action(name), text), at / 2, at % 2);
        ++at;
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    column.addLayout(grid);

    typed_->setObjectName("practice.typed");
    typed_->setAccessibleName(tr("Move"));
    typed_->setPlaceholderText(tr("Type a move (%1)").arg(keysText(*action("type"))));
    connect(typed_, &QLineEdit::returnPressed, this, &PracticeView::playTyped);
    column.addWidget(typed_);
}

void PracticeView::addOptions(QVBoxLayout& column)
{
    auto* switches = new QHBoxLayout;
    for (const auto& [name, text] :
         {std::pair("timer", tr("Timer")), {"turn", tr("Turn")}, {"recolour", tr("Recolour")}}) {
        QAction* option = action(name);
        auto* box = new QCheckBox(text);
        box->setObjectName(option->objectName() + ".box");
        box->setToolTip(option->toolTip());
        box->setFocusPolicy(Qt::TabFocus);
        box->setChecked(option->isChecked());
        connect(box, &QCheckBox::clicked, option, &QAction::setChecked);
        connect(option, &QAction::toggled, box, &QCheckBox::setChecked);
        connect(option, &QAction::enabledChanged, box, &QWidget::setEnabled);
        switches->addWidget(box);
    }
    switches->addStretch();
    column.addLayout(switches);

    marks_->setObjectName("practice.marks");
    marks_->setAccessibleName(tr("How the answers are marked"));
    marks_->addItem({});
    for (const QString& title : conventionTitles())
        marks_->addItem(tr("Answers: %1").arg(title));
    connect(marks_, &QComboBox::activated, this, [this](int row) {
        Practice::Options options = practice_.options();
        options.convention = row > 0 ? std::optional(static_cast<training::Convention>(row - 1)) : std::nullopt;
        practice_.setOptions(options);
        setFocus();
    });
    column.addWidget(marks_);
}

void PracticeView::applyOptions()
{
    practice_.setOptions(
        {action("turn")->isChecked(), action("recolour")->isChecked(), practice_.options().convention});
}

void PracticeView::playTyped()
{
    const std::vector<Completion> moves = practice_.takesMoves()
                                              ? completionsOf(typed_->text().trimmed(), practice_.cursor())
                                              : std::vector<Completion>{};
    if (moves.empty() || (moves.size() > 1 && !moves.front().isWhole)) {
        if (const QString text = typed_->text().trimmed(); practice_.takesMoves() && !text.isEmpty())
            detail_->setText(
                (moves.empty() ? tr("%1 is not a legal move here.") : tr("%1 is not a whole move.")).arg(text));
        return typed_->selectAll();
    }
    typed_->clear();
    practice_.cursor().play(moves.front().move);
}

void PracticeView::refresh()
{
    const Exercise* exercise = practice_.exercise();
    const QString place = tr("%1 of %2").arg(countText(practice_.place() + 1), countText(practice_.length()));
    course_->setText(practice_.course().title);
    place_->setText(exercise && !exercise->card.title.empty() ? place + "  ·  " + fromUtf8(exercise->card.title)
                                                              : place);

    const auto& [tone, headline, detail] = practice_.message();
    using Tone = Practice::Tone;
    headline_->setText((tone == Tone::Right ? "✓ " : tone == Tone::Wrong ? "✗ " : "") + headline);
    const QColor colour = tone == Tone::Wrong ? theme().error : tone == Tone::Right ? theme().accent : theme().text;
    headline_->setStyleSheet(QString("color: %1; font-size: %2pt; font-weight: 600;")
                                 .arg(colour.name())
                                 .arg(qRound(font().pointSizeF() * 1.8)));
    detail_->setText(detail);
    comment_->setPlainText(practice_.comment());
    score_->setText(scoreText(practice_));

    const std::optional<training::Convention> chosen = practice_.options().convention;
    marks_->setVisible(practice_.course().kind == Course::Kind::Problems);
    marks_->setItemText(
        0, exercise && !chosen
               ? tr("Answers found: %1").arg(conventionTitles().at(static_cast<int>(exercise->problem.convention())))
               : tr("Answers: detect"));
    marks_->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
    // A drill goes on by itself. Otherwise the next key is a command.
    if (typed_->hasFocus() && practice_.course().kind != Course::Kind::Drill && practice_.attempt() &&
        !practice_.attempt()->goesOn())
        setFocus();
    showTime();
    enableActions();
}

void PracticeView::enableActions()
{
    const training::Attempt* attempt = practice_.attempt();
    const Position* position = practice_.cursor().position();
    const bool hasStones = position && position->rules().hasShapes();
    const bool hasMoved = attempt && (!attempt->isAtStart() || practice_.showsSolution());
    const std::pair<const char*, bool> conditions[] = {
        {"hint", practice_.takesMoves()},
        {"takeBack", hasMoved},
        {"retry", hasMoved},
        {"solution", attempt && attempt->problem().hasSolution()},
        {"next", true},
        {"previous", practice_.place() > 0},
        {"dismiss", attempt != nullptr},
        {"navigate", attempt != nullptr},
        {"playOn", attempt && (attempt->status() != training::Status::Open || !attempt->problem().hasSolution()) &&
                       position && !position->outcome()},
        {"type", true},
        {"pass", practice_.takesMoves() && position && position->isLegal({position->turn()})},
        {"timer", true},
        {"turn", hasStones},
        {"recolour", hasStones}};
    // Elsewhere in the window their letters are for typing moves.
    for (const auto& [name, applies] : conditions)
        action(name)->setEnabled(applies && isVisible());
}

void PracticeView::showTime()
{
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(practice_.elapsed()).count();
    time_->setVisible(action("timer")->isChecked());
    time_->setText(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
}

bool PracticeView::takesClicks() const
{
    return !practice_.takesMoves();
}

bool PracticeView::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::Hide)
        enableActions();
    if (event->type() == QEvent::PaletteChange && isVisible())
        refresh();
    return QWidget::event(event);
}

void PracticeView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (practice_.showsSolution() && (key == Qt::Key_Left || key == Qt::Key_Right))
        key == Qt::Key_Left ? practice_.cursor().back() : practice_.cursor().forward();
    else if (key == Qt::Key_Left || key == Qt::Key_Backspace)
        action("takeBack")->trigger();
    else if (key == Qt::Key_Period)
        board_->setFlipped(!board_->isFlipped());
    else if (key == Qt::Key_Escape)
        setFocus();
    else
        event->ignore();
}

} // namespace kifolio::ui
