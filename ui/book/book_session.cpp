#include "ui/book/book_session.h"

#include "core/openings/book_file.h"
#include "core/openings/walk.h"
#include "ui/collection/display_text.h"

#include <QFileInfo>

namespace kifolio::ui {

using openings::Book;

namespace {

/// Saves the book, and says what the file could not hold; that is empty if it holds everything.
Result<QString> saveAndTellLoss(const Book& book, const std::optional<openings::Recipe>& recipe,
                                const std::filesystem::path& file, IfExists ifExists, const Job& job)
{
    std::uint64_t lost = 0;
    if (openings::isTreePath(file)) {
        lost = sizeOf(book).moves;
        const auto count = [&](const openings::Walk::Visit& visit) {
            lost -= std::ranges::count_if(visit.branches,
                                          [](const openings::Branch& branch) { return branch.entry.has_value(); });
        };
        if (const Result<> walked = openings::Walk(book).run(openings::startOf(book.rules()), job, count); !walked)
            return passOn(walked);
    }
    return saveWithRecipe(book, recipe, file, ifExists, job).map([lost] {
        return lost == 0 ? QString()
                         : ' ' + BookSession::tr("Entries left out as illegal, or as out of reach from the start: %1.")
                                     .arg(countText(lost));
    });
}

} // namespace

BookSession::BookSession(QObject* parent) : QObject(parent)
{
    connect(&work_, &JobSlot::runningChanged, this, &BookSession::statusChanged);
}

template <typename Work, typename Done>
void BookSession::run(const QString& activity, Work work, Done done)
{
    work_.start(std::move(work), [this, done](auto result) {
        setNotice({result ? QString() : errorText(result.error()) + '.', !result && !work_.isStopping()});
        if (result)
            done(std::move(result));
    });
    setNotice({activity});
}

void BookSession::read(const QString& path, std::function<void(State, const QString&, bool)> then)
{
    const auto work = [file = toPath(path)](const Job& job) {
        return openings::openBook(file, job).map(
            [&](openings::BookFile opened) { return std::pair(std::move(opened), openings::readRecipe(file)); });
    };
    run(tr("Opening…"), work, [path, then = std::move(then)](auto result) {
        auto& [file, recipe] = *result;
        if (recipe && *recipe && !openings::covers(file.book.rules(), (*recipe)->rules))
            recipe = failure("its recipe is for another game");
        QString objection;
        if (!recipe)
            objection = tr("The recipe cannot be used: %1.").arg(fromUtf8(recipe.error().message));
        else if (!file.isRewritable)
            objection =
                tr("%1 has comments or games that saving a book over it would lose.").arg(QFileInfo(path).fileName());
        then(State{std::move(file.book), recipe.value_or(std::nullopt)}, objection, !recipe);
    });
}

void BookSession::open(const QString& path, std::function<void()> onOpened)
{
    read(path, [this, path, then = std::move(onOpened)](State state, const QString& objection, bool isFault) {
        begin(path, std::move(state));
        origin_.objection = objection;
        if (isFault)
            setNotice({objection, true});
        if (then)
            then();
    });
}

void BookSession::restore(const QString& copy, const Origin& origin, std::function<void()> onRestored)
{
    read(copy, [this, origin, then = std::move(onRestored)](State state, const QString&, bool) {
        begin(origin.path, std::move(state));
        origin_ = origin;
        state_->revision = ++revisions_;
        then();
        setNotice({tr("Kifolio stopped before this book was saved. Its changes are back.")});
    });
}

void BookSession::adopt(const QString& path, Book book, std::optional<openings::Recipe> recipe)
{
    begin(path, State{std::move(book), std::move(recipe)});
}

void BookSession::create(const Rules& rules)
{
    begin({}, State{Book(rules)});
}

void BookSession::close()
{
    begin({}, std::nullopt);
}

void BookSession::begin(const QString& path, std::optional<State> state)
{
    work_.abandon();
    state_ = std::move(state);
    undos_.clear();
    redos_.clear();
    settleAt(path);
    emit bookChanged();
    setNotice({});
}

void BookSession::settleAt(const QString& path)
{
    origin_ = {path, QFileInfo(path).lastModified()};
    saved_ = state_ ? state_->revision : 0;
    if (!path.isEmpty())
        emit fileUsed(path);
}

QString BookSession::title() const
{
    return !state_ ? tr("No book") : origin_.path.isEmpty() ? tr("New book") : QFileInfo(origin_.path).fileName();
}

QString BookSession::objectionToReplacing() const
{
    if (const QFileInfo file(origin_.path);
        origin_.objection.isEmpty() && file.exists() && file.lastModified() != origin_.written)
        return tr("Another program has changed %1 since it was opened.").arg(title());
    return origin_.objection;
}

void BookSession::editMove(const openings::MoveEdit& edit)
{
    if (!isReady())
        return;
    auto book = edited(state_->book, edit);
    if (!book)
        return setNotice({errorText(book.error()) + '.', true});
    const openings::Way before{edit.way.start, {edit.way.moves.begin(), edit.way.moves.end() - 1}};
    const auto place = placeAfter(book->rules(), before);
    const QString label = fromUtf8(place->position()->moveLabel(edit.way.moves.back()));
    const bool isNew = book->entries(place->key()).size() > state_->book.entries(place->key()).size();
    record((!edit.weight ? tr("Delete %1")
            : isNew      ? tr("Add %1")
                         : tr("Weight of %1"))
               .arg(label),
           std::move(*book), edit);
    if (isNew)
        setNotice({tr("Added %1 with weight %2.").arg(label).arg(*edit.weight)});
    if (!edit.weight)
        tellWhatIsCutOff(edit.way, label);
}

void BookSession::deleteEntry(const openings::Place& place, openings::MoveCode code)
{
    if (!isReady())
        return;
    Book book = state_->book;
    openings::Entries entries = book.entries(place.key());
    std::erase_if(entries, [code](const openings::BookEntry& entry) { return entry.code == code; });
    book.set(place.key(), std::move(entries));
    const QString label = fromUtf8(place.rawText(code));
    record(tr("Delete %1").arg(label), std::move(book), std::nullopt);
    setNotice({tr("Deleted the illegal entry %1.").arg(label)});
}

void BookSession::tellWhatIsCutOff(const openings::Way& way, const QString& label)
{
    setNotice({tr("Deleted %1. Counting the positions behind it…").arg(label)});
    const auto count = [book = undos_.back().state.book, way](const Job& job) {
        const auto place = placeAfter(book.rules(), openings::Way{way.start, {way.moves.begin(), way.moves.end() - 1}});
        return positionsBehind(book, place, *place->codeOf(way.moves.back()), job);
    };
    counting_.start(count, [this, label](const Result<std::uint64_t>& lost) {
        if (!lost)
            return;
        setNotice({*lost == 0 ? tr("Deleted %1. No position has become unreachable.").arg(label)
                   : *lost == 1
                       ? tr("Deleted %1. One position has become unreachable.").arg(label)
                       : tr("Deleted %1. %2 positions have become unreachable.").arg(label, countText(*lost))});
    });
}

void BookSession::editWhole(const QString& name, const openings::BookEdit& edit)
{
    if (!isReady())
        return;
    const auto change = [book = state_->book, edit](const Job& job) {
        return edited(book, edit, job).map([&](const Book& made) {
            return std::tuple(made, sizeOf(book), sizeOf(made));
        });
    };
    run(tr("Working through the book…"), change, [this, name, edit](auto result) {
        auto& [book, before, after] = *result;
        record(name, std::move(book), edit);
        setNotice({tr("Now %1; before, %2.").arg(bookSizeText(after), bookSizeText(before))});
    });
}

void BookSession::record(const QString& name, Book book, const std::optional<openings::BookEdit>& edit)
{
    undos_.push_back({name, *state_});
    redos_.clear();
    state_->book = std::move(book);
    state_->revision = ++revisions_;
    if (state_->recipe && edit)
        state_->recipe->addEdit(*edit);
    emit bookChanged();
    setNotice({});
}

void BookSession::travel(std::vector<HistoryStep>& from, std::vector<HistoryStep>& to)
{
    if (!isReady() || from.empty())
        return;
    to.push_back({from.back().name, std::exchange(*state_, std::move(from.back().state))});
    from.pop_back();
    emit bookChanged();
    setNotice({(&to == &redos_ ? tr("Undone: %1.") : tr("Redone: %1.")).arg(to.back().name)});
}

void BookSession::save(const QString& path, IfExists ifExists, std::function<void()> onSaved)
{
    if (!isReady())
        return;
    const auto write = [state = *state_, file = toPath(path), ifExists](const Job& job) {
        return saveAndTellLoss(state.book, state.recipe, file, ifExists, job);
    };
    run(tr("Saving…"), write, [this, path, then = std::move(onSaved)](const Result<QString>& loss) {
        settleAt(path);
        setNotice({tr("Saved.") + *loss, !loss->isEmpty()});
        if (then)
            then();
    });
}

void BookSession::exportTo(const QString& path, IfExists ifExists, std::function<void()> onSaved)
{
    if (!isReady())
        return;
    const auto write = [book = state_->book, file = toPath(path), ifExists](const Job& job) {
        return saveAndTellLoss(book, std::nullopt, file, ifExists, job);
    };
    run(tr("Exporting…"), write, [this, path, then = std::move(onSaved)](const Result<QString>& loss) {
        setNotice({tr("Exported to %1.").arg(QFileInfo(path).fileName()) + *loss, !loss->isEmpty()});
        then();
    });
}

void BookSession::setNotice(Notice notice)
{
    counting_.abandon();
    notice_ = std::move(notice);
    emit statusChanged();
}

QString bookSizeText(openings::BookSize size)
{
    const QString moves =
        size.moves == 1 ? BookSession::tr("1 move") : BookSession::tr("%1 moves").arg(countText(size.moves));
    return size.positions == 1 ? BookSession::tr("%1 in 1 position").arg(moves)
                               : BookSession::tr("%1 in %2 positions").arg(moves, countText(size.positions));
}

} // namespace kifolio::ui
