#include "ui/book/book_panel.h"

#include "core/query/position_terms.h"
#include "ui/board/board_view.h"
#include "ui/book/book_form.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/elided_label.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace kifolio::ui {

namespace {

/// Where a move is a point, letters tie the book's rows to the board.
std::vector<std::pair<Square, QString>> addLetters(std::vector<BookTable::Row>& rows, const GameCursor& cursor)
{
    constexpr std::size_t alphabet = 26;
    std::vector<std::pair<Square, QString>> letters;
    for (BookTable::Row& row : rows) {
        if (row.entry && row.move && !row.move->legs.empty() && cursor.position()->rules().hasShapes() &&
            letters.size() < alphabet) {
            letters.emplace_back(cursor.shownSquare(row.move->legs.back().to),
                                 QChar(static_cast<char>('a' + letters.size())));
            row.label.prepend(letters.back().second + "  ");
        }
    }
    return letters;
}

} // namespace

BookPanel::BookPanel(Browser& browser, BoardView& board, QWidget* parent)
    : QFrame(parent), browser_(browser), table_(new BookTable), title_(new ElidedLabel),
      message_(makeParagraph("bookMessage", TextRole::Secondary)),
      notice_(makeParagraph("bookNotice", TextRole::Secondary)), cancel_(new QToolButton), buttons_(new QHBoxLayout),
      offers_(new QWidget)
{
    setObjectName("book");
    makeActions();
    layOut();
    connect(addNext_, &QAction::toggled, &board, [this, &board](bool isOn) {
        isOn ? board.addTool(*this) : board.removeTool(*this);
        session_.setNotice(
            {isOn ? tr("Make a move on the board. It goes into the book and is not played.") : QString()});
        if (isOn) {
            emit revealRequested();
            board.setFocus();
        }
    });
    connect(table_, &BookTable::moveChosen, this, [this](const Move& move) { browser_.cursor().play(move); });
    connect(table_, &BookTable::moveHovered, this, &BookPanel::moveHovered);
    connect(table_, &BookTable::weightEntered, this, [this](const Move& move, int weight) {
        if (weight > openings::mostWeight)
            return session_.setNotice(
                {tr("A weight is at most %1, so this one stays as it was.").arg(countText(openings::mostWeight)),
                 true});
        // Later, because the editor is still closing and the rows are about to be made anew.
        QTimer::singleShot(0, this,
                           [this, edit = openings::MoveEdit{way_.then(move), static_cast<openings::Weight>(weight)}] {
                               session_.editMove(edit);
                           });
    });
    connect(table_, &BookTable::deleteRequested, delete_, &QAction::trigger);
    connect(table_, &BookTable::undoRequested, undo_, &QAction::trigger);
    connect(table_, &BookTable::redoRequested, redo_, &QAction::trigger);
    connect(table_, &BookTable::currentItemChanged, this, &BookPanel::showStatus);
    auto* rowMenu = new QMenu(this);
    rowMenu->addActions({weight_, delete_, games_});
    connect(table_, &BookTable::menuRequested, rowMenu, [rowMenu](QPoint where) { rowMenu->popup(where); });
    connect(cancel_, &QToolButton::clicked, &session_, &BookSession::cancel);
    connect(&session_, &BookSession::bookChanged, this, &BookPanel::followBoard);
    connect(&session_, &BookSession::statusChanged, this, &BookPanel::showStatus);
    connect(&browser.cursor(), &GameCursor::positionChanged, this, &BookPanel::followBoard);
    connect(&browser, &Browser::filterChanged, this, &BookPanel::countGames);
    followBoard();
}

void BookPanel::makeActions()
{
    const auto add = [this](QAction* action, auto run) {
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    addNext_ = makeAction(this, "book.addNext", tr("&Add Next Move to Book"), {QKeySequence("Ins")}, "add");
    addNext_->setCheckable(true);
    weight_ = add(makeAction(this, "book.weight", tr("Set the Move's &Weight")), [this] {
        emit revealRequested();
        table_->editWeight();
    });
    delete_ = add(makeAction(this, "book.delete", tr("&Delete Move from Book")), &BookPanel::deleteMove);
    games_ = add(makeAction(this, "book.games", tr("Show the Move's &Games")), &BookPanel::showGames);
    undo_ = add(makeAction(this, "book.undo", tr("&Undo in Book"), {QKeySequence("Ctrl+Alt+Z")}, "undo"),
                [this] { session_.undo(); });
    redo_ = add(makeAction(this, "book.redo", tr("Red&o in Book"), {QKeySequence("Ctrl+Alt+Y")}, "redo"),
                [this] { session_.redo(); });
}

void BookPanel::layOut()
{
    title_->setObjectName("bookTitle");
    message_->setAlignment(Qt::AlignCenter);
    message_->setMargin(12);
    notice_->setContentsMargins(8, 6, 8, 6);
    cancel_->setText(tr("Cancel"));
    buttons_->setContentsMargins(8, 3, 4, 0);
    buttons_->setSpacing(0);
    buttons_->addWidget(title_, 1);
    for (QAction* action : {addNext_, undo_, redo_})
        addButton(action);
    auto* offered = new QVBoxLayout(offers_);
    offered->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    auto* foot = new QHBoxLayout;
    foot->addWidget(notice_, 1);
    foot->addWidget(cancel_);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(0, 0, 0, 0);
    page->setSpacing(0);
    page->addLayout(buttons_);
    page->addWidget(table_, 1);
    page->addWidget(message_, 1);
    page->addWidget(offers_, 1);
    page->addLayout(foot);
}

void BookPanel::addButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAccessibleName(action->iconText());
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    buttons_->addWidget(button);
}

void BookPanel::offer(QAction* action)
{
    auto* button = new QPushButton(action->iconText().remove(u'…') + "…");
    button->setEnabled(action->isEnabled());
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    offers_->layout()->addWidget(button);
}

void BookPanel::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    countGames();
}

void BookPanel::followBoard()
{
    const GameCursor& cursor = browser_.cursor();
    const openings::Book* book = session_.book();
    const openings::PlacePtr before = std::exchange(place_, nullptr);
    if (book && cursor.position() && openings::covers(book->rules(), cursor.game().info.rules)) {
        way_ = openings::wayTo(cursor.game(), cursor.node());
        place_ = placeAfter(book->rules(), way_);
    }
    // Positions that are alike have one key, but their moves stand on other points.
    const bool isNewPosition = !before || !place_ || before->position()->setup() != place_->position()->setup();
    if (isNewPosition) {
        tally_ = {};
        countGames();
    }
    showMoves(isNewPosition);
}

void BookPanel::countGames()
{
    counting_.abandon();
    if (!place_ || !isVisible())
        return;
    const auto show = [this](const Result<MoveTally>& tally) {
        tally_ = tally.value_or(MoveTally{});
        showMoves(false);
    };
    if (!browser_.filter())
        return show(MoveTally{});
    counting_.start(
        [library = browser_.library(), filter = browser_.filter(),
         at = std::shared_ptr(place_->position())](const Job& job) {
            return at->rules().hasShapes() ? db::explore(*library, PositionSearch(*at), &filter->games, job)
                                           : db::explore(*library, *at, &filter->games, job);
        },
        show);
}

std::vector<BookTable::Row> BookPanel::rows() const
{
    constexpr std::size_t mostOthers = 5;
    std::vector<BookTable::Row> found;
    for (const auto& [entry, move, share] : session_.book()->moves(*place_))
        found.push_back({entry.code, {}, move, entry, share});
    const std::size_t most = found.size() + mostOthers;
    for (const MoveTally::Row& played : tally_.rows) {
        const auto code = place_->codeOf(played.move);
        if (!code)
            continue;
        if (const auto known = std::ranges::find(found, *code, &BookTable::Row::code); known != found.end())
            known->games.add(played.games);
        else if (const auto move = place_->moveOf(*code); move && found.size() < most)
            found.push_back({.code = *code, .move = move, .games = played.games});
    }
    const auto position = place_->position();
    for (BookTable::Row& row : found) {
        row.label = row.move ? browser_.cursor().shownLabel(*row.move, *position) : fromUtf8(place_->rawText(row.code));
        if (row.games.games() > 0)
            row.results = resultsText(row.games, &position->rules());
        if (const auto score = row.move ? scores_.find(place_->after(*row.move)->key()) : scores_.end();
            score != scores_.end())
            row.engine = fromUtf8(evaluationText(score->second));
    }
    return found;
}

void BookPanel::showMoves(bool isNewPosition)
{
    std::vector<BookTable::Row> shown = place_ ? rows() : std::vector<BookTable::Row>{};
    const auto letters = addLetters(shown, browser_.cursor());
    table_->setRows(std::move(shown), isNewPosition);
    emit lettersChanged(letters);
    const openings::Book* book = session_.book();
    message_->setText(!book     ? tr("A book holds the moves to play in each position, with their weights.")
                      : !place_ ? tr("This book is for another game or board.")
                                : tr("The book has no move here. To add one, press + and make it on the board."));
    message_->setAlignment(Qt::AlignHCenter | (book ? Qt::AlignVCenter : Qt::AlignBottom));
    table_->setVisible(table_->topLevelItemCount() > 0);
    message_->setVisible(table_->isHidden());
    offers_->setVisible(!book);
    showStatus();
}

void BookPanel::showEngineLines(std::span<const EngineLine> lines)
{
    if (!place_ || lines.empty())
        return;
    constexpr std::size_t mostScores = 100'000;
    if (scores_.size() > mostScores)
        scores_.clear();
    const auto position = place_->position();
    for (const EngineLine& line : lines) {
        if (!line.evaluation || !position->isLegal(line.moves.front()))
            continue;
        scores_.insert_or_assign(place_->after(line.moves.front())->key(), *line.evaluation);
        if (&line == &lines.front())
            scores_.insert_or_assign(place_->key(), *line.evaluation);
    }
    if (isVisible())
        showMoves(false);
}

void BookPanel::showStatus()
{
    const bool isReady = session_.isReady();
    const BookTable::Row* row = table_->currentRow();
    title_->setText(session_.title() + (session_.isModified() ? " •" : ""));
    notice_->setText(session_.notice().text);
    notice_->setVisible(!notice_->text().isEmpty());
    setTextRole(notice_, session_.notice().isProblem ? TextRole::Error : TextRole::Secondary);
    cancel_->setVisible(session_.isBusy());
    addNext_->setEnabled(isReady && place_);
    weight_->setEnabled(isReady && row && row->move);
    delete_->setEnabled(isReady && row && row->entry);
    games_->setEnabled(row && row->move && (session_.recipe() || browser_.collection()));
    undo_->setEnabled(isReady && !session_.undoName().isEmpty());
    redo_->setEnabled(isReady && !session_.redoName().isEmpty());
    if (!place_)
        addNext_->setChecked(false);
}

bool BookPanel::takeMove(const Move& move)
{
    addNext_->setChecked(false);
    const openings::Entries entries = session_.book()->entries(place_->key());
    if (std::ranges::any_of(entries, [&](const openings::BookEntry& entry) {
            return entry.code == place_->codeOf(move) && entry.weight > 0;
        }))
        session_.setNotice(
            {tr("The book has %1 already.").arg(browser_.cursor().shownLabel(move, *place_->position()))});
    else
        session_.editMove({way_.then(move), 1});
    return true;
}

bool BookPanel::keyPress(const QKeyEvent& event)
{
    if (event.key() == Qt::Key_Escape)
        addNext_->setChecked(false);
    return event.key() == Qt::Key_Escape;
}

void BookPanel::deleteMove()
{
    const BookTable::Row& row = *table_->currentRow();
    row.move ? session_.editMove({way_.then(*row.move), std::nullopt}) : session_.deleteEntry(*place_, row.code);
}

void BookPanel::showGames()
{
    const QString front = browser_.collection() ? browser_.collection()->path() : QString();
    openings::GameSource source{toPath(front)};
    if (const openings::Recipe* recipe = session_.recipe()) {
        const auto shown = std::ranges::find(recipe->sources, source.path, &openings::GameSource::path);
        source = shown != recipe->sources.end() ? *shown : recipe->sources.front();
        if (recipe->sources.size() > 1)
            session_.setNotice(
                {tr("These are the games of %1. For those of the book's other sources, open one and ask again.")
                     .arg(fromPath(source.path.filename()))});
    }
    std::string query = source.query.empty() ? "" : '(' + source.query + ')';
    for (const openings::PlacePtr& place : {place_, place_->after(*table_->currentRow()->move)}) {
        const auto position = place->position();
        if (place->key() != openings::startOf(position->rules())->key())
            query += ' ' + termFor(position->rules(), position->setup(), Likeness::Exact);
    }
    emit gamesRequested(fromPath(source.path), fromUtf8(query).trimmed());
}

} // namespace kifolio::ui
