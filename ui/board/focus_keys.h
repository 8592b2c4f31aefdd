#pragma once

#include <QObject>

namespace kifolio::ui {

/// Keeps a widget's window-wide shortcuts from taking the keys that the focused widget needs:
/// all plain keys in a text field, and Up, Down, Home and End in a list.
class FocusKeys : public QObject {
public:
    /// Watches over the owner's actions for as long as the owner lives.
    explicit FocusKeys(QWidget& owner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& owner_;
};

} // namespace kifolio::ui
