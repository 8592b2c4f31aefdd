#pragma once

#include <QObject>

class QSettings;
class QWidget;

namespace kifolio::ui {

class Browser;
struct MatchSetup;

/// The action match.new, and the matches that it starts. Each has a window of its own, and ends with this object.
class MatchActions : public QObject {
    Q_OBJECT

public:
    MatchActions(Browser& browser, QSettings& settings, QWidget& window);

    /// Opens the dialog, with the openings from this file if one is named.
    void ask(const QString& openings = {});
    void setOpenBook(const QString& file, bool isModified);

signals:
    void openRequested(const QString& file);

private:
    void start(const MatchSetup& setup);

    Browser& browser_;
    QSettings& settings_;
    QWidget& window_;
    QString book_;
    bool isBookModified_ = false;
};

} // namespace kifolio::ui
