#pragma once

#include "ui/collection/browser.h"

namespace kifolio::ui {

class EditNotice;

/// The actions merge.here and merge.new, which merge the selected games in the background.
class MergeActions : public QObject {
    Q_OBJECT

public:
    using Selection = std::function<std::vector<db::GameId>()>;

    MergeActions(Browser& browser, Selection selection, EditNotice& notice, QObject* parent);

signals:
    void treeMade(const kifolio::Game& game);

private:
    void merge(bool intoNewTree);

    Browser& browser_;
    Selection selection_;
    EditNotice& notice_;
    JobSlot merging_;
};

} // namespace kifolio::ui
