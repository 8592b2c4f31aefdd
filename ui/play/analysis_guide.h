#pragma once

#include "core/engines/engine_spec.h"

#include <QObject>

namespace kifolio {
class EnginePlayer;
struct Gesture;
} // namespace kifolio

namespace kifolio::ui {

class BoardView;
class EngineReferee;
class GuideLink;
class LiveAnalysis;
class PlayControl;

/// While an engine analyses a game that an engine has defined, a second copy of it marks where a lifted piece
/// may go. It keeps quiet while a game's own engine does that.
class AnalysisGuide : public QObject {
public:
    AnalysisGuide(const LiveAnalysis& analysis, BoardView& board, const PlayControl& play, QObject* parent);
    ~AnalysisGuide() override;

private:
    void followAnalysis();
    void tell(Gesture gesture);
    void dismiss();

    const LiveAnalysis& analysis_;
    BoardView& board_;
    const PlayControl& play_;
    std::optional<EngineSpec> spec_;
    std::shared_ptr<EnginePlayer> engine_;
    std::unique_ptr<EngineReferee> referee_;
    std::unique_ptr<GuideLink> link_;
    bool isCurrent_ = false; ///< The last gesture was made in the position that is shown.
};

} // namespace kifolio::ui
