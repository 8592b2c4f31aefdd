#pragma once

#include "ui/theme/board_theme.h"
#include "ui/theme/theme.h"

#include <QWidget>

#include <functional>

class QGridLayout;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace kifolio::ui {

class Looks;

/// The list of themes, and the settings of the one in use. Every change takes effect at once.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    explicit BoardPage(Looks& looks, QWidget* parent = nullptr);

private:
    [[nodiscard]] QLayout* makeList();
    void addSurface(QGridLayout& grid, const QString& name, BoardSurface BoardTheme::*surface, QColor Theme::*colour);
    void addPieces(QGridLayout& grid);
    void change(const std::function<void(BoardTheme&)>& how);
    void showThemes();
    void showCurrent();
    void showName();
    /// What cannot be found or read of the files that the theme names.
    [[nodiscard]] static QString trouble();

    Looks& looks_;
    QListWidget* list_;
    QLineEdit* name_;
    QPushButton* save_;
    QPushButton* delete_;
    QLabel* message_;
};

} // namespace kifolio::ui
