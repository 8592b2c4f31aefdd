#pragma once

#include <QLineEdit>

namespace kifolio::ui {

/// A small field over a point of the board. It deletes itself at Enter or Escape, or when it loses the focus.
class LabelField : public QLineEdit {
    Q_OBJECT

public:
    LabelField(const QString& text, QPoint centre, QWidget& board);

    void finish();

protected:
    bool event(QEvent* event) override;
};

} // namespace kifolio::ui
