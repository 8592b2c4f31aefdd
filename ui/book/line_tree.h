#pragma once

#include "core/openings/way.h"

#include <QTreeWidget>

#include <deque>

namespace kifolio::ui {

/// Moves from the usual start as a tree, which grows only where it is opened.
class LineTree : public QTreeWidget {
    Q_OBJECT

public:
    struct Twig {
        Move move;
        openings::PlacePtr next;
        QStringList cells; ///< Those after the move's.
    };
    using Source = std::function<std::vector<Twig>(const openings::Place&)>;

    LineTree(const char* name, const QString& purpose, const QStringList& headings);

    void setSource(const Rules& rules, Source source);

signals:
    void wayChosen(const kifolio::openings::Way& way);

private:
    struct Fork {
        openings::Way way;
        openings::PlacePtr place;
    };

    void grow(QTreeWidgetItem& parent, const Fork& fork);
    [[nodiscard]] const Fork& forkOf(const QTreeWidgetItem& item) const;

    Source source_;
    std::deque<Fork> forks_;
};

} // namespace kifolio::ui
