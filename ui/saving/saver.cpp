#include "ui/saving/saver.h"

#include "core/formats/game_writer.h"
#include "db/export.h"
#include "ui/collection/display_text.h"
#include "ui/collection/new_game.h"
#include "ui/saving/journal.h"
#include "ui/saving/save_as_dialog.h"

#include <QFileInfo>

namespace kifolio::ui {
namespace {

/// Returns the fingerprint that the game will be read back with.
Result<db::Fingerprint> writeAlone(PackedGame game, const std::filesystem::path& file, const Job& job)
{
    const auto produce = [&](const GameSink& sink) { return sink({FoundGame{game}}); };
    return db::saveGames(produce, {file}, {}, job).map([&](const db::SaveReport&) {
        const std::vector<Game> read =
            db::isLibraryPath(file) ? std::vector<Game>{} : readGames(gameText(game, formatOf(game.info)).value_or(""));
        return db::fingerprintOf(read.size() == 1 ? pack(read.front()) : game);
    });
}

bool knowsItsPlace(const Draft& draft)
{
    return draft.collection && !isThrowaway(draft.collection->path()) &&
           (draft.bookmark || (draft.isAddition && takesNewGames(*draft.collection)));
}

} // namespace

Saver::Saver(Drafts& drafts, Journal& journal, Desk& desk, QWidget& window)
    : QObject(&window), drafts_(drafts), journal_(journal), desk_(desk), window_(window)
{
}

void Saver::save(const std::vector<DraftPtr>& drafts, const Then& then)
{
    if (drafts.empty())
        return then ? then() : void();
    const DraftPtr& first = drafts.front();
    DraftRefs together;
    DraftRefs later;
    for (const DraftPtr& draft : drafts) {
        const bool joins = knowsItsPlace(*first) && knowsItsPlace(*draft) && draft->collection == first->collection;
        (draft == first || joins ? together : later).push_back(draft);
    }
    const Then goOn = [this, later, then] { save(living(later), then); };
    if (knowsItsPlace(*first))
        begin({together, first->collection, goOn});
    else
        saveAs(first, goOn);
}

void Saver::saveAs(const DraftPtr& draft, const Then& then)
{
    auto* dialog = new SaveAsDialog(*draft, desk_.collections(), &window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, wanted = std::weak_ptr(draft), then] {
        const QFileInfo file(dialog->path());
        if (wanted.expired())
            return;
        // Opening a first tab takes the board, and a draft that nobody holds would be dropped.
        const std::shared_ptr<GameDocument> held = wanted.lock()->document;
        if (file.exists())
            begin({{wanted}, desk_.openBehind(file.canonicalFilePath(), {}), then, true});
        else
            writeNewFile(wanted.lock(), file.filePath(), then);
    });
    dialog->open();
}

std::vector<DraftPtr> Saver::living(const DraftRefs& drafts)
{
    std::vector<DraftPtr> found;
    for (const std::weak_ptr<Draft>& draft : drafts) {
        if (!draft.expired())
            found.push_back(draft.lock());
    }
    return found;
}

Saver::Sent Saver::prepare(const DraftPtr& draft, bool isNew)
{
    GameDocument& document = *draft->document;
    // Without tags, a game of PGN can run into the one before it, and many programs refuse it.
    if (GameInfo info = document.game().info; isNew && info.tags.empty() && !info.isDamaged()) {
        info.tags = usualTags(info);
        document.edit({tr("Tags")}, [&](GameEditor& editor) {
            editor.setInfo(info);
            return std::nullopt;
        });
    }
    return {draft, document.revision(), document.fileInfo(), fileInfoOf(document.game().info)};
}

void Saver::begin(const Attempt& attempt)
{
    countUnderWay(attempt.drafts, 1);
    // The journal comes first, so that the edit outlives a crash at any moment of the save.
    journal_.flush([this, attempt](bool /*isWritten*/) {
        if (const auto collection = attempt.collection.lock())
            collection->whenIdle([this, attempt] { write(attempt); });
        else
            countUnderWay(attempt.drafts, -1);
    });
}

void Saver::write(const Attempt& attempt)
{
    std::vector<Sent> sent;
    std::vector<db::GameToSave> games;
    for (const DraftPtr& draft : living(attempt.drafts)) {
        const bool isNew = attempt.addsCopy || !draft->bookmark;
        // An earlier save that this one had to wait for may have done the work.
        if (!isNew && !draft->isUnsaved())
            continue;
        sent.push_back(prepare(draft, isNew));
        games.push_back({pack(draft->document->game()), isNew ? std::nullopt : draft->bookmark,
                         attempt.addsCopy ? std::nullopt : draft->editedFile(), attempt.overwrites});
    }
    if (games.empty()) {
        countUnderWay(attempt.drafts, -1);
        return attempt.then ? attempt.then() : void();
    }
    const auto work = [games, allowsUtf8 = attempt.allowsUtf8](const db::Library& library, db::WriteOptions options,
                                                               const Job& job) {
        options.allowsUtf8 = allowsUtf8;
        return db::saveEdited(library, games, options, job);
    };
    attempt.collection.lock()->write(tr("Saving"), work, [this, attempt, sent](const auto& saved) {
        for (std::size_t i = 0; saved && i < sent.size(); ++i)
            settle(sent[i], attempt.collection.lock(), (*saved)[i]);
        countUnderWay(attempt.drafts, -1);
        if (!saved)
            explain(attempt, saved.error());
        else if (attempt.then)
            attempt.then();
    });
}

void Saver::writeNewFile(const DraftPtr& draft, const QString& path, const Then& then)
{
    countUnderWay({draft}, 1);
    const Sent sent = prepare(draft, true);
    journal_.flush();
    PackedGame game = pack(draft->document->game());
    if (const FileInfo file = draft->editedFile().value_or(sent.file); file != sent.fileTags)
        setFileInfo(game.info, file);
    auto* slot = new JobSlot(this);
    slot->start([game, file = toPath(path)](const Job& job) { return writeAlone(game, file, job); },
                [this, slot, sent, path, then](const Result<db::Fingerprint>& saved) {
                    slot->deleteLater();
                    if (saved)
                        settle(sent, desk_.openBehind(QFileInfo(path).canonicalFilePath(), {}), {{}, {}, *saved});
                    countUnderWay({sent.draft}, -1);
                    if (!saved)
                        explain({{sent.draft}, {}, then, true}, {{}, saved.error().message});
                    else if (then)
                        then();
                });
}

void Saver::settle(const Sent& sent, const std::shared_ptr<Collection>& collection, const db::Bookmark& bookmark)
{
    const DraftPtr draft = sent.draft.lock();
    if (!draft)
        return;
    const bool moves = std::exchange(draft->collection, collection) != collection;
    draft->bookmark = bookmark;
    draft->isAddition = draft->isLost = false;
    draft->origin.reset();
    draft->file = sent.file;
    draft->fileTags = sent.fileTags;
    draft->document->markSaved(sent.revision);
    if (moves)
        desk_.showDraft(draft, std::nullopt);
}

void Saver::countUnderWay(const DraftRefs& drafts, int change)
{
    for (const DraftPtr& draft : living(drafts))
        draft->savesUnderWay += change;
    if (change < 0)
        drafts_.refresh();
    drafts_.update();
}

} // namespace kifolio::ui
