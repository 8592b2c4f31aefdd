#pragma once

#include "ui/collection/browser.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QTreeView;
class QVBoxLayout;

namespace kifolio::ui {

/// A summary over a table that takes a moment to fill: what the dialogs about a whole collection have in common.
class ReviewDialog : public QDialog {
    Q_OBJECT

protected:
    ReviewDialog(Browser& browser, const QString& title, QWidget* parent);

    [[nodiscard]] Browser& browser() const { return browser_; }
    [[nodiscard]] QVBoxLayout& page() const { return *page_; }
    [[nodiscard]] QTreeView& table() const { return *table_; }
    [[nodiscard]] QDialogButtonBox& buttons() const { return *buttons_; }
    [[nodiscard]] JobSlot& loading() { return loading_; }
    void setSummary(const QString& text);

private:
    Browser& browser_;
    QVBoxLayout* page_;
    QLabel* summary_;
    QTreeView* table_;
    QDialogButtonBox* buttons_;
    JobSlot loading_;
};

} // namespace kifolio::ui
