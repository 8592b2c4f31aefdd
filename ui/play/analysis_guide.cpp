#include "ui/play/analysis_guide.h"

#include "core/variants/engine_games.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/live_analysis.h"
#include "ui/play/engine_referee.h"
#include "ui/play/guide_link.h"
#include "ui/play/play_control.h"

#include <QThreadPool>

namespace kifolio::ui {

AnalysisGuide::AnalysisGuide(const LiveAnalysis& analysis, BoardView& board, const PlayControl& play, QObject* parent)
    : QObject(parent), analysis_(analysis), board_(board), play_(play)
{
    connect(&analysis, &LiveAnalysis::changed, this, &AnalysisGuide::followAnalysis);
    connect(&analysis, &LiveAnalysis::positionChanged, this, [this] { isCurrent_ = false; });
}

AnalysisGuide::~AnalysisGuide()
{
    dismiss();
}

void AnalysisGuide::followAnalysis()
{
    const Rules* rules = analysis_.cursor().game().info.rules;
    const bool isWanted = analysis_.isOn() && !analysis_.engines().empty() && rules && isDefinedByEngine(*rules);
    const auto wanted = isWanted ? std::optional(analysis_.engines().front()->spec()) : std::nullopt;
    if (std::exchange(spec_, wanted) == wanted)
        return;
    dismiss();
    if (!wanted)
        return;
    engine_ =
        std::make_shared<EnginePlayer>(Contestant{wanted->name, wanted}, EngineRoster::instance().settingsFor(*wanted));
    referee_ = std::make_unique<EngineReferee>(engine_);
    link_ = std::make_unique<GuideLink>(board_, [this](Gesture gesture) { tell(gesture); });
    connect(referee_.get(), &EngineReferee::guided, this, [this](const Guidance& guidance) {
        if (isCurrent_)
            link_->show(guidance);
    });
}

void AnalysisGuide::tell(Gesture gesture)
{
    isCurrent_ = !play_.isGuiding();
    if (isCurrent_)
        referee_->tell(enginePosition(analysis_.cursor().game(), analysis_.cursor().node()), gesture);
}

void AnalysisGuide::dismiss()
{
    link_.reset();
    referee_.reset();
    // An engine is given a moment to quit, which the window must not wait for.
    if (engine_)
        QThreadPool::globalInstance()->start([engine = std::move(engine_)]() mutable { engine.reset(); });
}

} // namespace kifolio::ui
