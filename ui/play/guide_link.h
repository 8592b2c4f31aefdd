#pragma once

#include "core/engines/ruling.h"

#include <QObject>

#include <functional>

namespace kifolio::ui {

class BoardView;

/// For as long as it lives, an engine hears what is done with the pieces, and its answers can reach the board.
class GuideLink : public QObject {
public:
    GuideLink(BoardView& board, const std::function<void(Gesture)>& tell);

    void show(const Guidance& guidance);

private:
    BoardView& board_;
};

} // namespace kifolio::ui
