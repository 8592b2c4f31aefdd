#pragma once

#include "core/engines/evaluation.h"

#include <QVariantAnimation>
#include <QWidget>

namespace kifolio::ui {

class BoardView;

/// Shares its height between White and Black by their winning chances. Each is at its own side of the board.
class EvaluationBar : public QWidget {
    Q_OBJECT

public:
    explicit EvaluationBar(const BoardView& board, QWidget* parent = nullptr);

    void setEvaluation(const std::optional<Evaluation>& evaluation);
    [[nodiscard]] QSize sizeHint() const override { return {12, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const BoardView& board_;
    QVariantAnimation whiteShare_;
};

} // namespace kifolio::ui
