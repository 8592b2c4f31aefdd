#pragma once

#include "ui/theme/fonts.h"

#include <QWidget>

class QAbstractItemModel;
class QGridLayout;

namespace kifolio::ui {

class Looks;

/// A row for each font. Every change takes effect at once.
class FontsPage : public QWidget {
    Q_OBJECT

public:
    FontsPage(Looks& looks, QAction& figurines, QWidget* parent = nullptr);

private:
    void addRow(QGridLayout& grid, FontRole role, QAbstractItemModel& families);
    [[nodiscard]] static QString nameOf(FontRole role);

    Looks& looks_;
};

} // namespace kifolio::ui
