#include "ui/search/search_actions.h"

#include "core/query/parser.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/document/game_cursor.h"
#include "ui/search/piece_picker.h"
#include "ui/search/query_terms.h"
#include "ui/search/search_form.h"

namespace kifolio::ui {

SearchActions::SearchActions(Browser& browser, QWidget& window) : QObject(&window), browser_(browser), window_(window)
{
    connect(makeAction(this, "search.form", tr("Search with a &Form…"), {QKeySequence("Ctrl+Shift+F")}, "filter"),
            &QAction::triggered, this, [this] { showDialog<SearchForm>(browser_, &window_); });
    connect(makeAction(this, "search.clear", tr("&Clear Search"), {QKeySequence("Ctrl+Shift+X")}), &QAction::triggered,
            this, [this] {
                browser_.setQuery({});
                browser_.setFollowsBoard(false);
            });
    QAction* unique = makeAction(this, "search.unique", tr("Leave Out &Duplicates"));
    unique->setCheckable(true);
    connect(unique, &QAction::triggered, this,
            [this](bool isOn) { browser_.setQuery(leavingOutDuplicates(browser_.state().query, isOn)); });
    connect(&browser, &Browser::stateChanged, this,
            [this, unique] { unique->setChecked(queryTerms(browser_.state().query).contains(withoutDuplicates)); });
    const auto addFind = [this](Likeness likeness, QAction* action) {
        connect(action, &QAction::triggered, this, [this, likeness] { findPosition(likeness); });
    };
    addFind(Likeness::Exact, makeAction(this, "search.position", tr("Find This &Position"),
                                        {QKeySequence("Ctrl+Shift+B")}, "find-position"));
    addFind(Likeness::SamePawns, makeAction(this, "search.pawns", tr("Find the Same P&awns")));
    addFind(Likeness::SameMaterial, makeAction(this, "search.material", tr("Find the Same &Material")));
    addFind(Likeness::ThesePieces, makeAction(this, "search.pieces", tr("Find &These Pieces…")));

    const auto enable = [this] {
        const Rules* rules = browser_.cursor().game().info.rules;
        for (QAction* action : findChildren<QAction*>()) {
            const bool needsMen =
                QStringList{"search.pawns", "search.material", "search.pieces"}.contains(action->objectName());
            action->setEnabled(browser_.collection() && (!needsMen || (rules && !rules->hasShapes())));
        }
    };
    connect(&browser.cursor(), &GameCursor::gameChanged, this, enable);
    connect(&browser, &Browser::collectionChanged, this, enable);
    enable();
}

void SearchActions::findPosition(Likeness likeness)
{
    const Position* position = browser_.cursor().position();
    if (!position)
        return;
    if (likeness == Likeness::Exact)
        return replacePositionTerms(fromUtf8(browser_.boardTerm()));
    if (likeness != Likeness::ThesePieces)
        return replacePositionTerms(fromUtf8(termFor(position->rules(), position->setup(), likeness)));
    connect(showDialog<PiecePicker>(position->rules(), position->setup(), &window_), &PiecePicker::chosen, this,
            &SearchActions::replacePositionTerms);
}

void SearchActions::replacePositionTerms(const QString& terms)
{
    QStringList kept;
    for (const std::string& part : queryParts(browser_.state().query.toStdString())) {
        const auto query = parseQuery(part);
        if (query && !std::holds_alternative<PositionTerm>(query->node) && !part.starts_with("colours:"))
            kept += fromUtf8(part);
    }
    browser_.setFollowsBoard(false);
    browser_.setQuery((kept << terms).join(' '));
}

} // namespace kifolio::ui
