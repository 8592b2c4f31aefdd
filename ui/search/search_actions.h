#pragma once

#include "core/query/position_terms.h"
#include "ui/collection/browser.h"

class QAction;
class QWidget;

namespace kifolio::ui {

/// The commands that change the query from outside the search box. They are this object's children, with the ids
/// search.form, .clear, .position, .pawns, .material and .pieces.
class SearchActions : public QObject {
    Q_OBJECT

public:
    SearchActions(Browser& browser, QWidget& window);

private:
    void findPosition(Likeness likeness);
    /// Puts these terms in place of the query's earlier position terms.
    void replacePositionTerms(const QString& terms);

    Browser& browser_;
    QWidget& window_;
};

} // namespace kifolio::ui
