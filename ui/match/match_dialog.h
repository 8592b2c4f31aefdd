#pragma once

#include "ui/match/match_run.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSettings;
class QSpinBox;

namespace kifolio::ui {

class Browser;
class EngineChooser;

/// Asks who is to play what, and remembers the answers.
class MatchDialog : public QDialog {
    Q_OBJECT

public:
    MatchDialog(Browser& browser, QSettings& settings, QWidget* parent);

    /// Follows a book's lines to their ends.
    void useOpenings(const QString& file);
    /// The book in the editor is what the field for a file starts with, and is refused while it has unsaved changes.
    void setOpenBook(const QString& file, bool isModified);
    void accept() override;

signals:
    void agreed(const kifolio::ui::MatchSetup& setup);

private:
    void addPlayers(QFormLayout& form);
    void addOpenings(QFormLayout& form);
    void addTablebases(QFormLayout& form);
    void restore();
    void remember() const;
    void showRules();
    void showChoices();
    [[nodiscard]] const Rules& rules() const;
    [[nodiscard]] QString fileEnding() const;
    /// What keeps the match from starting; empty if nothing does.
    [[nodiscard]] QString objection() const;
    [[nodiscard]] decltype(MatchSetup::findOpenings) openingFinder() const;

    Browser& browser_;
    QSettings& settings_;
    QFormLayout* form_;
    std::vector<const Rules*> offeredRules_;
    QComboBox* game_;
    std::array<EngineChooser*, 2> engines_;
    QSpinBox* games_;
    QComboBox* time_;
    QLabel* timeMeaning_;
    QComboBox* openings_;
    QSpinBox* plies_;
    QLineEdit* openingFile_;
    QWidget* openingFileRow_;
    QComboBox* tables_;
    QSpinBox* drawDepth_;
    QLineEdit* path_;
    QLabel* objection_;
    QString unsavedBook_;
};

} // namespace kifolio::ui
