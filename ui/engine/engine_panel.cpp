#include "ui/engine/engine_panel.h"

#include "core/edit/lines.h"
#include "ui/board/board_panel.h"
#include "ui/board/board_view.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/switches.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/analysis_tool.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/engine_section.h"
#include "ui/engine/engines_dialog.h"
#include "ui/engine/evaluation_bar.h"
#include "ui/engine/line_text.h"
#include "ui/engine/lines_view.h"
#include "ui/engine/live_analysis.h"
#include "ui/engine/log_dialog.h"
#include "ui/theme/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolButton>

namespace kifolio::ui {
namespace {

QToolButton* headingButton(const QString& iconName, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(name);
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace

EnginePanel::EnginePanel(GameCursor& cursor, BoardPanel& board, QSettings& settings, QWidget* parent)
    : QFrame(parent), settings_(settings), analysis_(*new LiveAnalysis(cursor, settings, this)),
      tool_(new AnalysisTool(analysis_, board.board(), this)), bar_(new EvaluationBar(board.board())),
      layout_(new QVBoxLayout), excluded_(new QLabel), options_(new QMenu(tr("Analysis &Options"), this)),
      columns_(new QMenu(tr("&Columns"), this))
{
    setObjectName("enginePanel");
    setAccessibleName(tr("Engine"));
    board.addBeside(bar_);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addLayout(layout_, 1);
    whole->addWidget(excluded_);
    excluded_->setObjectName("excludedMoves");
    excluded_->setTextFormat(Qt::RichText);
    excluded_->setWordWrap(true);
    excluded_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    excluded_->setFocusPolicy(Qt::TabFocus);
    connect(excluded_, &QLabel::linkActivated, this, [this](const QString& link) {
        const std::vector<Move> all = analysis_.excluded();
        analysis_.toggleExcluded(link == "all" ? all : std::vector{all.at(link.toUInt())});
    });
    makeActions();
    makeOptions();
    connect(&analysis_, &LiveAnalysis::enginesChanged, this, &EnginePanel::matchSections);
    connect(&analysis_, &LiveAnalysis::changed, this, &EnginePanel::showAnalysis);
    matchSections();
}

void EnginePanel::makeActions()
{
    const auto add = [this](const char* id, const QString& text, const QList<QKeySequence>& keys, auto run) {
        connect(makeAction(this, id, text, keys), &QAction::triggered, this, run);
    };
    QAction* toggle = makeAction(this, "engine.toggle", tr("&Live Analysis"), {QKeySequence("F2")}, "engine");
    toggle->setCheckable(true);
    connect(toggle, &QAction::toggled, this, [this](bool isOn) {
        if (isOn != analysis_.isOn())
            analysis_.setOn(isOn);
        if (isOn)
            emit started();
    });
    const auto firstMove = [this] {
        const std::vector<Move> line = chosenLine();
        return line.empty() ? line : std::vector{line.front()};
    };
    add("engine.play", tr("Play the Engine's &Move"), {QKeySequence("Space")}, [=, this] { play(firstMove()); });
    add("engine.addLine", tr("Add the Engine's Line as a &Variation"), {QKeySequence("Shift+F2")},
        [this] { addVariation(chosenLine()); });
    add("engine.exclude", tr("E&xclude the Engine's Move"), {}, [=, this] { analysis_.toggleExcluded(firstMove()); });
    add("engine.includeAll", tr("&Include All Moves"), {}, [this] { analysis_.toggleExcluded(analysis_.excluded()); });
    add("engine.another", tr("Use Ano&ther Engine Too"), {}, [this] {
        const std::size_t before = analysis_.engines().size();
        analysis_.addEngine();
        if (analysis_.engines().size() == before)
            action("engine.manage")->trigger();
    });
    add("engine.log", tr("Engine Lo&g…"), {}, [this] {
        for (const auto& engine : analysis_.engines())
            showEngineLog(engine->spec().name, EngineRoster::instance().logOf(engine->spec().name), window());
    });
    add("engine.manage", tr("Manage &Engines…"), {},
        [this] { showDialog<EnginesDialog>(EngineRoster::instance(), window()); });
}

void EnginePanel::makeOptions()
{
    options_->setObjectName("engine.options");
    const auto addCount = [this](QAction* change, int step) {
        options_->addAction(change);
        connect(change, &QAction::triggered, this,
                [this, step] { analysis_.setLineCount(analysis_.lineCount() + step); });
    };
    addCount(makeAction(this, "engine.moreLines", tr("&More Lines"), {}, "add"), 1);
    addCount(makeAction(this, "engine.fewerLines", tr("&Fewer Lines"), {}, "subtract"), -1);
    options_->addSeparator();
    addSwitch(*options_, "engine.bar", tr("Evaluation &Bar"), true);
    addSwitch(*options_, "engine.arrows", tr("Best Moves on the B&oard"), true);
    addSwitch(*options_, "engine.autoExtend", tr("&Auto-Extend: Play as Far as Walked"), false);
    options_->addMenu(columns_);
    for (const LineColumnSpec& spec : lineColumns) {
        if (spec.column != LineColumn::Depth && spec.column != LineColumn::Moves)
            addSwitch(*columns_, QString("engine.column.") + spec.id,
                      QCoreApplication::translate("LineColumn", spec.name), spec.column == LineColumn::Score)
                ->setData(static_cast<int>(spec.column));
    }
}

QAction* EnginePanel::addSwitch(QMenu& menu, const QString& id, const QString& text, bool byDefault)
{
    QAction* made = makeSwitch(this, id, text, byDefault, settings_);
    connect(made, &QAction::toggled, this, &EnginePanel::applyOptions);
    menu.addAction(made);
    return made;
}

QAction* EnginePanel::action(const QString& id) const
{
    return findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

void EnginePanel::addSection()
{
    const auto index = static_cast<std::size_t>(sections_.size());
    auto* section = new EngineSection(analysis_, index);
    layout_->addWidget(section, 1);
    sections_.append(section);
    if (index == 0) {
        for (const QString id : {"engine.toggle", "engine.fewerLines", "engine.moreLines"}) {
            QToolButton* button = headingButton({}, action(id)->iconText());
            button->setDefaultAction(action(id));
            section->addTool(button, id == "engine.toggle");
        }
        QToolButton* more = headingButton("more", tr("More"));
        auto* menu = new QMenu(more);
        menu->addActions(
            {action("engine.another"), options_->menuAction(), action("engine.log"), action("engine.manage")});
        more->setMenu(menu);
        more->setPopupMode(QToolButton::InstantPopup);
        section->addTool(more, false);
    } else {
        QToolButton* remove = headingButton("close", tr("Stop Using This Engine"));
        remove->setObjectName("removeEngine");
        connect(remove, &QToolButton::clicked, this, [this, index] { analysis_.removeEngine(index); });
        section->addTool(remove, false);
    }

    LinesView* lines = &section->lines();
    connect(lines, &LinesView::walked, tool_, &AnalysisTool::walk);
    connect(lines, &LinesView::played, this, &EnginePanel::play);
    lines->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(lines, &QWidget::customContextMenuRequested, this,
            [this, lines](QPoint point) { showLineMenu(lines->lineAt(point), lines->viewport()->mapToGlobal(point)); });
    lines->header()->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(lines->header(), &QWidget::customContextMenuRequested, this,
            [this, lines](QPoint point) { columns_->popup(lines->header()->mapToGlobal(point)); });
}

void EnginePanel::matchSections()
{
    const qsizetype wanted = std::max<qsizetype>(std::ssize(analysis_.engines()), 1);
    while (sections_.size() < wanted)
        addSection();
    while (sections_.size() > wanted) {
        sections_.last()->hide();
        sections_.takeLast()->deleteLater();
    }
    arrangeSections();
    applyOptions();
}

void EnginePanel::resizeEvent(QResizeEvent* /*event*/)
{
    arrangeSections();
}

void EnginePanel::arrangeSections()
{
    // Wider than a section has to be, so that the panel can still be narrowed until they stack.
    const int roomyWidth = sections_.first()->minimumSizeHint().width() + 40;
    const bool isWide = width() > height() && width() >= roomyWidth * sections_.size();
    layout_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    layout_->setSpacing(isWide ? 8 : 0);
}

void EnginePanel::applyOptions()
{
    for (const EngineSection* section : sections_) {
        section->lines().setAutoExtends(action("engine.autoExtend")->isChecked());
        for (const QAction* column : columns_->actions())
            section->lines().showFigure(static_cast<LineColumn>(column->data().toInt()), column->isChecked());
    }
    tool_->setShowsMoves(action("engine.arrows")->isChecked());
    showAnalysis();
}

void EnginePanel::showAnalysis()
{
    action("engine.toggle")->setChecked(analysis_.isOn());
    action("engine.toggle")->setEnabled(!analysis_.cursor().isUnaided());
    for (const char* id : {"engine.play", "engine.addLine", "engine.exclude"})
        action(id)->setEnabled(!analysis_.bestLine().empty());
    action("engine.includeAll")->setEnabled(!analysis_.excluded().empty());
    action("engine.log")->setEnabled(!analysis_.engines().empty());
    action("engine.moreLines")->setEnabled(analysis_.lineCount() < LiveAnalysis::mostLines);
    action("engine.fewerLines")->setEnabled(analysis_.lineCount() > 1);

    bar_->setVisible(analysis_.isOn() && !analysis_.engines().empty() && action("engine.bar")->isChecked());
    // The bar stays where it was until an engine has spoken of the new position.
    const bool isAwaited = std::ranges::count(analysis_.engines(), LiveEngine::State::Thinking, &LiveEngine::state) > 0;
    if (const LiveEngine* leader = analysis_.leader(); leader || !isAwaited)
        bar_->setEvaluation(leader ? leader->evaluation() : std::nullopt);
    showExcluded();
}

void EnginePanel::showExcluded()
{
    const GameCursor& cursor = analysis_.cursor();
    QStringList links;
    for (const Move& move : analysis_.excluded())
        links.append(
            panelLink(QString::number(links.size()), cursor.shownLabel(move, *cursor.position()) + u'\u00A0' + u'×'));
    excluded_->setVisible(!links.isEmpty());
    excluded_->setText(tr("Excluded: %1").arg(links.join("&nbsp; ")) +
                       (links.size() > 1 ? " · " + panelLink("all", tr("Include all")) : QString()));
}

void EnginePanel::showLineMenu(const std::vector<Move>& line, QPoint where)
{
    if (line.empty())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("engineLineMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&analysis_, &LiveAnalysis::positionChanged, menu, &QWidget::close);
    const GameCursor& cursor = analysis_.cursor();
    const QString first = cursor.shownLabel(line.front(), *cursor.position());
    menu->addAction(tr("Add as a &Variation"), this, [this, line] { addVariation(line); });
    menu->addAction(tr("&Play %1").arg(first), this, [this, line] { play({line.front()}); });
    menu->addAction(tr("E&xclude %1").arg(first), this, [this, line] { analysis_.toggleExcluded({line.front()}); });
    menu->addAction(tr("&Copy"), this, [text = moveTexts(line, cursor, false).join(' ').replace(u'…', "...")] {
        QApplication::clipboard()->setText(text);
    });
    menu->popup(where);
}

std::vector<Move> EnginePanel::chosenLine() const
{
    for (const EngineSection* section : sections_) {
        if (section->lines().hasFocus() && !section->lines().currentLine().empty())
            return section->lines().currentLine();
    }
    return analysis_.bestLine();
}

void EnginePanel::play(const std::vector<Move>& moves)
{
    GameCursor& cursor = analysis_.cursor();
    if (moves.size() == 1) {
        cursor.play(moves.front());
        return;
    }
    NodeId last = cursor.node();
    cursor.edit(tr("Engine Line"), [&](GameEditor& editor) { return last = addLine(editor, last, moves); });
    cursor.goTo(last);
}

void EnginePanel::addVariation(const std::vector<Move>& moves)
{
    GameCursor& cursor = analysis_.cursor();
    cursor.edit(tr("Engine Line"), [&](GameEditor& editor) {
        addLine(editor, cursor.node(), moves);
        return std::nullopt;
    });
}

} // namespace kifolio::ui
