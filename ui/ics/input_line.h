#pragma once

#include <QLineEdit>

namespace kifolio::ui {

/// A line to type commands in. Up and Down go through the earlier ones.
class InputLine : public QLineEdit {
    Q_OBJECT

public:
    explicit InputLine(QWidget* parent = nullptr);

    /// Whether the command would change a password, and so is neither remembered nor shown.
    [[nodiscard]] static bool isSecret(const QString& command);

signals:
    void entered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QStringList history_;
    qsizetype place_ = 0; ///< Past the end while a new line is typed.
    QString draft_;
};

} // namespace kifolio::ui
