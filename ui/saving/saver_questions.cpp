#include "ui/collection/display_text.h"
#include "ui/collection/new_game.h"
#include "ui/commands/question.h"
#include "ui/saving/saver.h"

namespace kifolio::ui {
namespace {

QStringList namesOfDrafts(const std::vector<DraftPtr>& drafts)
{
    QStringList names;
    for (const DraftPtr& draft : drafts) {
        const bool isOfCollection = draft->collection && (draft->bookmark || draft->isAddition);
        names += gameInCollection(draft->document->game().info, isOfCollection ? draft->collection->title() : "");
    }
    return names;
}

} // namespace

void Saver::askBeforeClosing(const std::vector<DraftPtr>& drafts, const Then& then)
{
    // Whoever has just pressed Save has answered already.
    if (std::ranges::all_of(drafts, [](const DraftPtr& draft) { return draft->savesUnderWay > 0 && draft->bookmark; }))
        return save(drafts, then);
    const DraftRefs asked(drafts.begin(), drafts.end());
    auto* question = new Question(tr("Unsaved Changes"),
                                  drafts.size() == 1 ? tr("Save the changes to this game before closing?")
                                                     : tr("Save the changes to these games before closing?"),
                                  namesOfDrafts(drafts), window_);
    question->offer("save", tr("&Save"), QMessageBox::AcceptRole, [this, asked, then] { save(living(asked), then); });
    question->offer("discard", tr("&Discard"), QMessageBox::DestructiveRole, [this, asked, then] {
        drafts_.forget([gone = living(asked)](const DraftPtr& draft) { return std::ranges::count(gone, draft) > 0; });
        then();
    });
    question->open();
}

void Saver::explain(const Attempt& attempt, const db::ChangeError& error)
{
    using Kind = db::ChangeError::Kind;
    const std::vector<DraftPtr> drafts = living(attempt.drafts);
    if (db::isCancellation(error) || drafts.empty())
        return;
    // The ways out are each game's own, so the games are now taken one by one.
    if (drafts.size() > 1) {
        const DraftRefs rest(drafts.begin() + 1, drafts.end());
        return begin(
            {{drafts.front()}, attempt.collection, [this, rest, then = attempt.then] { save(living(rest), then); }});
    }
    const Draft& draft = *drafts.front();
    const QString advice = error.kind == Kind::NeedsUtf8 ? tr("This game can be saved in UTF-8, and the others stay as "
                                                              "they are. Kifolio reads such a file correctly, "
                                                              "but some programs expect one encoding throughout.")
                           : error.kind == Kind::FileChanged
                               ? tr("Reloading keeps the other program's changes to other games, and yours to this "
                                    "one. If it has changed this game too, you will be asked again.")
                               : tr("Your changes are still here, and the file is as it was.");
    auto* question = new Question(tr("Not Saved"), errorText({error.message}) + '.', {advice}, window_);
    const auto offerRetry = [&](const char* name, const QString& text, QMessageBox::ButtonRole role,
                                const std::function<void(Attempt&)>& amend) {
        question->offer(name, text, role, [this, attempt, amend] {
            Attempt next = attempt;
            amend(next);
            begin(next);
        });
    };
    if (error.kind == Kind::NeedsUtf8) {
        offerRetry("utf8", tr("Save in &UTF-8"), QMessageBox::AcceptRole,
                   [](Attempt& next) { next.allowsUtf8 = true; });
    } else if (error.kind == Kind::FileChanged) {
        offerRetry("reload", tr("&Reload and Save"), QMessageBox::AcceptRole, [](const Attempt& next) {
            if (const auto collection = next.collection.lock())
                collection->whenIdle([open = collection.get()] { open->reload(); });
        });
    } else if (error.kind == Kind::GameChanged) {
        if (error.allowsOverwriting) {
            offerRetry("replace", tr("&Replace It"), QMessageBox::DestructiveRole,
                       [](Attempt& next) { next.overwrites = true; });
        }
        if (draft.collection && takesNewGames(*draft.collection)) {
            offerRetry("add", tr("Add as a &New Game"), QMessageBox::AcceptRole,
                       [](Attempt& next) { next.addsCopy = true; });
        }
    }
    question->offer("saveAs", tr("Save &As…"), QMessageBox::AcceptRole, [this, attempt] {
        if (const DraftPtr wanted = attempt.drafts.front().lock())
            saveAs(wanted, attempt.then);
    });
    question->open();
}

} // namespace kifolio::ui
