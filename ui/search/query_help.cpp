#include "ui/search/query_help.h"

#include "core/query/fields.h"
#include "ui/collection/display_text.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QLabel>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace kifolio::ui {

QueryHelp::QueryHelp(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Search Terms"));
    auto* intro =
        new QLabel(tr("A bare word looks in players, event and site. Terms side by side must all hold; “or”, “not” and "
                      "brackets combine them. A colon matches part of a text, whatever its case and accents; “=” "
                      "matches the whole. Ranges are a..b, a.. or ..b."));
    intro->setWordWrap(true);
    auto* terms = new QTreeWidget;
    terms->setAccessibleName(windowTitle());
    terms->setHeaderLabels({tr("Example"), tr("Matches")});
    terms->setRootIsDecorated(false);
    for (const QueryField& field : queryFields())
        new QTreeWidgetItem(terms,
                            {fromUtf8(field.example), QCoreApplication::translate("QueryField", field.meaning.data())});
    terms->resizeColumnToContents(0);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{intro, terms, buttons})
        page->addWidget(part);
    resize(760, 620);
}

} // namespace kifolio::ui
