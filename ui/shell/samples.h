#pragma once

#include <QMenu>

namespace kifolio::ui {

/// The files that ship with the program, an action each. The id of the menu's own action is file.samples, and theirs
/// are file.sample. and the file's name.
class Samples : public QMenu {
    Q_OBJECT

public:
    explicit Samples(QWidget* parent);

signals:
    /// The path is that of a copy in the user's cache.
    void chosen(const QString& path);
};

} // namespace kifolio::ui
