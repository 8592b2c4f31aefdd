#pragma once

#include <QAction>
#include <QDialog>
#include <QPointer>

class QLabel;
class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace kifolio::ui {

/// Finds and runs any enabled action of a menu bar from a few typed words.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QMenuBar& menuBar, QWidget* parent = nullptr);

    /// Shows the palette near the top of the menu bar's window, with nothing typed.
    void popUp();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listMatches();
    void runCurrent();

    QMenuBar& menuBar_;
    QLineEdit* words_;
    QTreeWidget* list_;
    QLabel* noMatch_;
    QList<QPointer<QAction>> listed_;
};

} // namespace kifolio::ui
