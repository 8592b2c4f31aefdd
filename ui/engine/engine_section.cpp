#include "ui/engine/engine_section.h"

#include "ui/collection/display_text.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_chooser.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/engines_dialog.h"
#include "ui/engine/line_text.h"
#include "ui/engine/lines_view.h"
#include "ui/engine/live_analysis.h"
#include "ui/engine/log_dialog.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kifolio::ui {

EngineSection::EngineSection(LiveAnalysis& analysis, std::size_t index, QWidget* parent)
    : QWidget(parent), analysis_(analysis), index_(index), heading_(new QWidget), chooser_(new EngineChooser),
      status_(new ElidedLabel(TextRole::Secondary)), lines_(new LinesView(analysis.cursor())), message_(new QLabel)
{
    auto* heading = new QHBoxLayout(heading_);
    heading->setContentsMargins(4, 4, 4, 0);
    heading->setSpacing(4);
    heading->addWidget(chooser_);
    heading->addWidget(status_, 1);
    status_->setObjectName("engineState");
    status_->setIndent(4);
    chooser_->setFocusPolicy(Qt::TabFocus);
    message_->setObjectName("engineMessage");
    message_->setTextFormat(Qt::RichText);
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(8);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    message_->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    message_->setFocusPolicy(Qt::TabFocus);
    lines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(heading_);
    layout->addWidget(lines_, 1);
    layout->addWidget(message_, 1);

    connect(chooser_, &QComboBox::activated, this, [this] {
        if (const auto spec = chooser_->engine(); spec && engine())
            analysis_.replaceEngine(index_, spec->name);
    });
    connect(message_, &QLabel::linkActivated, this, &EngineSection::follow);
    connect(&analysis_, &LiveAnalysis::enginesChanged, this, &EngineSection::showEngine);
    connect(&analysis_, &LiveAnalysis::changed, this, &EngineSection::showOutput);
    connect(&analysis_, &LiveAnalysis::positionChanged, lines_, &LinesView::forgetPosition);
    showEngine();
}

void EngineSection::addTool(QToolButton* button, bool isFirst)
{
    static_cast<QBoxLayout*>(heading_->layout())->insertWidget(isFirst ? 0 : -1, button);
}

const LiveEngine* EngineSection::engine() const
{
    return index_ < analysis_.engines().size() ? analysis_.engines()[index_].get() : nullptr;
}

void EngineSection::showEngine()
{
    chooser_->setRules(analysis_.cursor().game().info.rules);
    chooser_->setEnabled(engine() != nullptr);
    if (engine())
        chooser_->choose(engine()->spec().name);
    showOutput();
}

QString EngineSection::statusText(const LiveEngine& live) const
{
    if (!analysis_.excluded().empty() && !live.canExclude())
        return tr("It cannot exclude moves");
    if (live.state() == LiveEngine::State::Starting)
        return tr("Starting…");
    if (live.lines().empty())
        return live.state() == LiveEngine::State::Thinking ? tr("Thinking…") : QString();
    return live.state() == LiveEngine::State::Finished ? tr("Done")
                                                       : figureText(live.lines().front(), LineColumn::Speed);
}

void EngineSection::showOutput()
{
    const LiveEngine* live = engine();
    QString message;
    if (!analysis_.cursor().position())
        message = tr("This game has no position to analyze.");
    else if (!live)
        message = tr("No engine for this game was found.") + "<p>" + panelLink("manage", tr("Add an engine…"));
    else if (live->state() == LiveEngine::State::Off)
        message = tr("The engine's best lines appear here.") + "<p>" + panelLink("start", tr("Start the analysis"));
    else if (live->state() == LiveEngine::State::Failed)
        message = live->message().toHtmlEscaped() + "<p>" + panelLink("restart", tr("Try again")) + " · " +
                  panelLink("log", tr("Show the log")) + " · " + panelLink("manage", tr("Engines…"));
    else if (live->state() == LiveEngine::State::Finished && live->lines().empty())
        message = analysis_.cursor().position()->outcome() ? tr("The game is over.") : tr("The engine has no line.");
    if (message != message_->text()) {
        setTextRole(message_,
                    live && live->state() == LiveEngine::State::Failed ? TextRole::Error : TextRole::Secondary);
        message_->setText(message);
    }
    message_->setVisible(!message.isEmpty());
    lines_->setVisible(message.isEmpty());
    lines_->setLines(live ? live->lines() : std::vector<EngineLine>(), analysis_.lineCount());
    status_->setText(live ? statusText(*live) : QString());
}

void EngineSection::follow(const QString& link)
{
    EngineRoster& roster = EngineRoster::instance();
    const std::string name = engine() ? engine()->spec().name : std::string();
    if (link == "start") {
        analysis_.setOn(true);
    } else if (link == "restart") {
        analysis_.restartEngine(index_);
    } else if (link == "log") {
        showEngineLog(name, roster.logOf(name), window());
    } else if (auto* dialog = showDialog<EnginesDialog>(roster, window()); !name.empty()) {
        dialog->select(name);
    }
}

QString panelLink(const QString& target, const QString& text)
{
    return QString("<a href='%1' style='text-decoration: none'>%2</a>").arg(target, text.toHtmlEscaped());
}

} // namespace kifolio::ui
