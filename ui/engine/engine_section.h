#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace kifolio::ui {

class EngineChooser;
class LinesView;
class LiveAnalysis;
class LiveEngine;

/// The part of the engine panel for the engine at one place in the analysis: its chooser, and its lines or its trouble.
class EngineSection : public QWidget {
    Q_OBJECT

public:
    EngineSection(LiveAnalysis& analysis, std::size_t index, QWidget* parent = nullptr);

    [[nodiscard]] LinesView& lines() const { return *lines_; }
    /// Puts a button in the heading.
    void addTool(QToolButton* button, bool isFirst);

private:
    [[nodiscard]] const LiveEngine* engine() const;
    void showEngine();
    void showOutput();
    [[nodiscard]] QString statusText(const LiveEngine& live) const;
    void follow(const QString& link);

    LiveAnalysis& analysis_;
    std::size_t index_;
    QWidget* heading_;
    EngineChooser* chooser_;
    QLabel* status_;
    LinesView* lines_;
    QLabel* message_;
};

/// A link for rich text. The text is taken as plain.
[[nodiscard]] QString panelLink(const QString& target, const QString& text);

} // namespace kifolio::ui
