#pragma once

#include "core/ai/request.h"
#include "core/ai/transpositions.h"
#include "core/base/result.h"

#include <memory>

namespace kifolio::ai {

class Searcher;

/// The built-in chess engine. One thread at a time may use it. It looks up whatever tablebases are open.
class Engine {
public:
    static constexpr int fullSkill = 20;
    static constexpr int usualMegabytes = 32;

    Engine();
    ~Engine();

    /// A size that the machine cannot give is refused, and the table stays as it was.
    Result<> setTableSize(int megabytes);
    void setThreads(int count);
    /// Below fullSkill the engine looks less far ahead and misjudges positions, differently in each game.
    void setSkill(int skill);
    void newGame();

    /// Nothing if there is no legal move. With one thread and full skill, a search by depth or nodes is repeatable.
    std::optional<ChessMove> search(const Request& request);

private:
    Transpositions table_{usualMegabytes};
    std::vector<std::unique_ptr<Searcher>> searchers_;
    int skill_ = fullSkill;
    Key noiseSeed_;
    bool isFresh_ = true;
};

} // namespace kifolio::ai
