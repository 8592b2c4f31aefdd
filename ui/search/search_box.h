#pragma once

#include "ui/collection/browser.h"

#include <QFrame>

class QHBoxLayout;
class QLineEdit;

namespace kifolio::ui {

class QueryCompleter;

/// The browser's query as chips, and a field for more. It searches as the user types; Enter turns the text into chips.
class SearchBox : public QFrame {
    Q_OBJECT

public:
    explicit SearchBox(Browser& browser, QWidget* parent = nullptr);

signals:
    /// What is wrong with the typed text; empty when nothing is.
    void mistakeChanged(const QString& message);
    /// Down or Escape was pressed with nothing left to do here.
    void leaveRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showState();
    void rebuildChips();
    /// Beside a bare word that may also mean a term, such as an opening's name. Returns whether it does.
    bool offerMeaning(qsizetype index);
    void setTerms(QStringList terms);
    /// Searches for the chips and the typed text, or says what is wrong with it.
    bool search(bool isConfirmed);
    void confirm();
    void editTerm(qsizetype index);
    [[nodiscard]] bool handleKey(int key);

    Browser& browser_;
    QHBoxLayout* chips_;
    QLineEdit* edit_;
    QueryCompleter* completer_;
    QStringList terms_;
    QString searched_; ///< The query that this box last gave the browser.
    bool showsBoardChip_ = false;
    QTimer pause_;
    QTimer longPause_;
};

} // namespace kifolio::ui
