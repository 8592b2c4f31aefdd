#pragma once

#include <QObject>

class QSettings;
class QWidget;

namespace kifolio::ui {

class Browser;

/// The action match.new, and the matches that it starts. Each has a window of its own, and ends with this object.
class MatchActions : public QObject {
    Q_OBJECT

public:
    MatchActions(Browser& browser, QSettings& settings, QWidget& window);

signals:
    void openRequested(const QString& file);
};

} // namespace kifolio::ui
