#include "ui/book/book_session.h"

#include "core/openings/book_file.h"
#include "ui/collection/display_text.h"

#include <QFileInfo>

namespace kifolio::ui {

using openings::Book;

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

void BookSession::open(const QString& path, std::function<void()> onOpened)
{
    const auto read = [file = toPath(path)](const Job& job) {
        return openings::openBook(file, job).map(
            [&](openings::BookFile opened) { return std::pair(std::move(opened), openings::readRecipe(file)); });
    };
    run(tr("Opening…"), read, [this, path, then = std::move(onOpened)](auto result) {
        auto& [file, recipe] = *result;
        if (recipe && *recipe && !openings::covers(file.book.rules(), (*recipe)->rules))
            recipe = failure("its recipe is for another game");
        begin(path, State{std::move(file.book), recipe.value_or(std::nullopt)});
        if (!file.isRewritable)
            objection_ = tr("%1 has comments or games that saving a book over it would lose.").arg(title());
        if (!recipe) {
            objection_ = tr("The recipe cannot be used: %1.").arg(fromUtf8(recipe.error().message));
            setNotice({objection_, true});
        }
        if (then)
            then();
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
    path_ = path;
    saved_ = state_ ? state_->revision : 0;
    written_ = QFileInfo(path).lastModified();
    objection_.clear();
    if (!path.isEmpty())
        emit fileUsed(path);
}

QString BookSession::title() const
{
    return !state_ ? tr("No book") : path_.isEmpty() ? tr("New book") : QFileInfo(path_).fileName();
}

QString BookSession::objectionToReplacing() const
{
    if (const QFileInfo file(path_); objection_.isEmpty() && file.exists() && file.lastModified() != written_)
        return tr("Another program has changed %1 since it was opened.").arg(title());
    return objection_;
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

void BookSession::record(const QString& name, Book book, const openings::BookEdit& edit)
{
    undos_.push_back({name, *state_});
    redos_.clear();
    state_->book = std::move(book);
    state_->revision = ++revisions_;
    if (state_->recipe)
        state_->recipe->addEdit(edit);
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
        return saveWithRecipe(state.book, state.recipe, file, ifExists, job);
    };
    run(tr("Saving…"), write, [this, path, then = std::move(onSaved)](const Result<>&) {
        settleAt(path);
        setNotice({tr("Saved.")});
        if (then)
            then();
    });
}

void BookSession::exportTo(const QString& path, IfExists ifExists, std::function<void()> onSaved)
{
    if (!isReady())
        return;
    const auto write = [book = state_->book, file = toPath(path), ifExists](const Job& job) {
        return saveWithRecipe(book, std::nullopt, file, ifExists, job);
    };
    run(tr("Exporting…"), write, [this, path, then = std::move(onSaved)](const Result<>&) {
        setNotice({tr("Exported to %1.").arg(QFileInfo(path).fileName())});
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
