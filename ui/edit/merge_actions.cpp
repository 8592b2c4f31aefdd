#include "ui/edit/merge_actions.h"

#include "core/edit/merge.h"
#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/collection/drafts.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/edit/edit_notice.h"

namespace kifolio::ui {
namespace {

constexpr std::size_t mostMergedGames = 5000;

struct MergedGames {
    Game game;
    std::size_t merged = 0;
    std::size_t refused = 0;
    std::string firstReason;
};

/// A game without rules stands for a new one, which takes its board from the first that has one.
MergedGames mergeFrom(const db::Library& library, std::span<const db::GameId> games,
                      const std::map<db::GameId, Game>& unsaved, Game into, const Job& job)
{
    MergedGames result{std::move(into)};
    for (const db::GameId id : games) {
        if (job.isStopped())
            break;
        const Result<> done = db::readGame(library, id)
                                  .and_then([&](const FoundGame& found) {
                                      return unsaved.contains(id) ? unsaved.at(id) : unpack(found.game);
                                  })
                                  .and_then([&](const Game& source) {
                                      if (!result.game.info.rules && source.info.rules)
                                          result.game = newGame(*source.info.rules, source.info.start);
                                      GameEditor editor(result.game);
                                      return mergeGame(editor, source);
                                  });
        if (done)
            ++result.merged;
        else if (result.refused++ == 0)
            result.firstReason = done.error().message;
    }
    return result;
}

} // namespace

MergeActions::MergeActions(Browser& browser, Selection selection, EditNotice& notice, QObject* parent)
    : QObject(parent), browser_(browser), selection_(std::move(selection)), notice_(notice)
{
    const auto add = [this](const char* id, const QString& text, bool intoNewTree) {
        QAction* action = makeAction(this, id, text);
        action->setEnabled(false);
        connect(action, &QAction::triggered, this, [this, intoNewTree] { merge(intoNewTree); });
        connect(&browser_, &Browser::listingChanged, action,
                [this, action] { action->setEnabled(!browser_.listing()->games.empty()); });
    };
    add("merge.here", tr("Merge Selected Games into &This One"), false);
    add("merge.new", tr("Merge Selected Games into a &New Tree"), true);
}

void MergeActions::merge(bool intoNewTree)
{
    std::vector<db::GameId> games = selection_();
    if (!intoNewTree)
        std::erase(games, browser_.state().game);
    if (games.size() < (intoNewTree ? 2U : 1U))
        return notice_.tell(tr("First select the games in the list: Ctrl+click adds one, and Ctrl+A takes all."));
    if (games.size() > mostMergedGames)
        return notice_.tell(tr("At most %1 can be merged at once.").arg(gamesText(mostMergedGames)), TextRole::Error);
    notice_.tell(tr("Merging %1…").arg(gamesText(games.size())), TextRole::Secondary);
    const std::shared_ptr<GameDocument> document = browser_.cursor().document();
    std::map<db::GameId, Game> unsaved;
    for (const DraftPtr& draft : browser_.drafts().unsaved()) {
        if (const auto id = draft->game(); id && draft->collection.get() == browser_.collection())
            unsaved[*id] = draft->document->game();
    }
    merging_.start(
        [library = browser_.library(), games, unsaved, into = intoNewTree ? Game{} : document->game()](const Job& job) {
            return mergeFrom(*library, games, unsaved, into, job);
        },
        [this, intoNewTree, document, revision = document->revision()](MergedGames result) {
            if (!intoNewTree && (document->revision() != revision || document != browser_.cursor().document()))
                return notice_.tell(tr("The game changed meanwhile, so nothing was merged."), TextRole::Error);
            if (result.merged > 0 && intoNewTree) {
                emit treeMade(result.game);
            } else if (result.merged > 0) {
                browser_.cursor().edit(tr("Merge Games"), [&](GameEditor& editor) {
                    editor.setTree(std::move(result.game.tree));
                    return std::nullopt;
                });
            }
            QString text = tr("Merged %1.").arg(gamesText(result.merged));
            if (result.refused > 0)
                text += ' ' + tr("Left out %1: %2.").arg(gamesText(result.refused), fromUtf8(result.firstReason));
            notice_.tell(text, result.refused > 0 ? TextRole::Warning : TextRole::Secondary);
        });
}

} // namespace kifolio::ui
