#pragma once

#include "ui/collection/job_slot.h"
#include "ui/print/handout_output.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QProgressBar;
class QSettings;

namespace kifolio::ui {

class PagePreview;

/// Games that a handout can be made of.
struct HandoutScope {
    QString name; ///< "This game".

    std::size_t games = 1;
    GameFeed feed;
};

/// Options beside a live preview, and the ways to a printer and to a PDF file.
class HandoutDialog : public QDialog {
    Q_OBJECT

public:
    /// The first scope is the one chosen. The title is for the head of the pages.
    HandoutDialog(std::vector<HandoutScope> scopes, const QString& title, QSettings& settings,
                  QWidget* parent = nullptr);

    void savePdf(const QString& path);
    /// Stops the output that is under way, or else closes.
    void reject() override;

private:
    [[nodiscard]] QFormLayout* makeForm();
    void addNumber(QFormLayout& form, const QString& label, const char* name, int HandoutOptions::*member,
                   std::pair<int, int> range);
    void addSwitch(QFormLayout& form, const QString& label, const char* name, bool HandoutOptions::*member);
    [[nodiscard]] QLayout* makeButtons();
    [[nodiscard]] const HandoutScope& scope() const;
    void refresh();
    void suitFormTo(std::span<const Page> pages);
    void choosePdf();
    void choosePrinter();
    void produce(std::function<Result<HandoutReport>(const Job&)> work, const QString& doneText);
    void tell(const QString& text, bool isProblem = false);

    std::vector<HandoutScope> scopes_;
    QSettings& settings_;
    HandoutOptions options_;
    bool isFirstUse_;
    QComboBox* scope_;
    PagePreview* preview_;
    QLabel* status_;
    QProgressBar* progress_;
    JobSlot typesetting_;
    JobSlot output_;
};

} // namespace kifolio::ui
