#pragma once

#include "ui/commands/actions.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QPushButton;
class QSettings;
class QTreeWidget;

namespace kifolio::ui {

/// Lists the keys of every action that makeAction made, and rebinds them. A change holds and is saved at once.
class KeysDialog : public QDialog {
    Q_OBJECT

public:
    KeysDialog(const QMenuBar& menuBar, QSettings& settings, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QLayout* makeEditRow();
    [[nodiscard]] QAction* currentAction() const;
    /// Binds the keys at once if they are free, and otherwise asks.
    void propose(const QList<QKeySequence>& keys);
    void bindProposed();
    void resetAll();
    void refresh();

    QSettings& settings_;
    QList<Command> commands_;
    QList<QKeySequence> menuKeys_;
    QList<QKeySequence> proposed_;
    QTreeWidget* list_;
    QLineEdit* edit_;
    QLabel* conflict_;
    QPushButton* reassign_;
};

} // namespace kifolio::ui
