#pragma once

#include <QObject>

namespace kifolio::ui {

/// On X11 Qt's text fields take Ctrl+E, K, U and others as Emacs does. This leaves those keys to the window's actions.
class EmacsKeyFilter : public QObject {
public:
    /// Watches over the window's text fields for as long as the window lives.
    explicit EmacsKeyFilter(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace kifolio::ui
