#pragma once

#include "core/play/time_control.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QSpinBox;

namespace kifolio::ui {

/// The kind of a time control, and the numbers which that kind has.
class TimeControlEditor : public QWidget {
    Q_OBJECT

public:
    explicit TimeControlEditor(QWidget* parent = nullptr);

    [[nodiscard]] TimeControl control() const;
    void setControl(const TimeControl& control);

private:
    enum class Kind { None, Increment, Periods, ByoYomi, PerMove };

    [[nodiscard]] Kind kind() const;
    void showKind();

    QComboBox* kind_;
    QSpinBox* moves_;
    QDoubleSpinBox* minutes_;
    QDoubleSpinBox* increment_;
    QSpinBox* periods_;
    QDoubleSpinBox* seconds_;
    TimeControl given_;
    TimeControl givenAsShown_; ///< The fields round, and an untouched control must stay as it was.
};

} // namespace kifolio::ui
