#pragma once

#include "ui/analysis/analysis_choice.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace kifolio::ui {

class EngineChooser;

/// Asks which games to analyse, and how.
class AnalysisDialog : public QDialog {
    Q_OBJECT

public:
    enum class Scope : std::uint8_t { Game, Selection, List };
    struct Counts {
        std::size_t selected = 0;
        std::size_t listed = 0;
        bool hasGame = true;
    };

    AnalysisDialog(const Rules& rules, const AnalysisChoice& choice, Counts counts, QWidget* parent = nullptr);

    [[nodiscard]] Scope scope() const;
    [[nodiscard]] AnalysisChoice choice() const;

private:
    [[nodiscard]] QLayout* makeLimitRow(const SearchLimits& limits);

    QComboBox* scope_;
    EngineChooser* engine_;
    QComboBox* limit_;
    QDoubleSpinBox* seconds_;
    QSpinBox* depth_;
    QCheckBox* marks_;
    QCheckBox* lines_;
    QCheckBox* startsOver_;
};

} // namespace kifolio::ui
