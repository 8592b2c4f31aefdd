#pragma once

#include <QDialog>

class QSettings;

namespace kifolio::ui {

/// Makes the command that seeks a game with anyone, or challenges one player.
class SeekDialog : public QDialog {
    Q_OBJECT

public:
    SeekDialog(QSettings& settings, QWidget* parent);

signals:
    void chosen(const QString& command);
};

} // namespace kifolio::ui
