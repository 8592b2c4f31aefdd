#pragma once

#include "ui/collection/browser.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;

namespace kifolio::ui {

/// The query as a form, for those who would rather not type one. Terms that it has no field for are kept.
class SearchForm : public QDialog {
    Q_OBJECT

public:
    SearchForm(Browser& browser, QWidget* parent);

    void accept() override;

private:
    /// One field of the query language, as it stands in the form.
    struct Row {
        QString field;
        std::function<QString()> value;
        std::function<bool(const QString&)> setValue; ///< False if the form cannot show this value.
    };

    void addText(QFormLayout& form, const QString& label, const QString& field, const QString& hint);
    void addRange(QFormLayout& form, const QString& label, const QString& field, const QString& from,
                  const QString& to);
    void addChoice(QFormLayout& form, const QString& label, const QString& field,
                   const QList<std::pair<QString, QString>>& choices);
    void fillFrom(const QString& query);
    [[nodiscard]] QString query() const;
    void showQuery();

    Browser& browser_;
    std::vector<Row> rows_;
    QStringList otherTerms_;
    QCheckBox* unique_;
    QLabel* preview_;
};

} // namespace kifolio::ui
