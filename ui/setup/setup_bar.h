#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace kifolio {
class Rules;
}

namespace kifolio::ui {

class SetupDraft;

/// What a draft has besides its men: the turn, the rights, its text, and what is wrong with it.
class SetupBar : public QWidget {
    Q_OBJECT

public:
    explicit SetupBar(SetupDraft& draft, QWidget* parent = nullptr);

    /// Whether what is shown, typed text included, can be played on from.
    [[nodiscard]] bool canFinish() const;

signals:
    void finished();
    void cancelled();

private:
    void showDraft();
    /// Makes the fields that differ from one game to another.
    void suitRules();
    void showRights();
    void showMessage(const QString& typingError = {});
    void readText(const QString& text);

    SetupDraft& draft_;
    const Rules* rules_ = nullptr; ///< Those that the fields are for.
    QWidget* rightsRow_;
    QHBoxLayout* rights_;
    QList<QCheckBox*> rightBoxes_;
    QComboBox* enPassant_;
    QComboBox* turn_;
    QLineEdit* text_;
    QLabel* message_;
    QPushButton* cancel_;
    QPushButton* done_;
    bool isTyping_ = false;
};

} // namespace kifolio::ui
