#include "ui/search/search_box.h"

#include "core/query/parser.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/search/known_openings.h"
#include "ui/search/query_completer.h"
#include "ui/search/query_terms.h"
#include "ui/search/search_chip.h"
#include "ui/theme/icons.h"

#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QStyle>

namespace kifolio::ui {

SearchBox::SearchBox(Browser& browser, QWidget* parent)
    : QFrame(parent), browser_(browser), chips_(new QHBoxLayout), edit_(new QLineEdit(this))
{
    setObjectName("searchBox");
    setFocusProxy(edit_);
    edit_->setObjectName("searchText");
    edit_->setAccessibleName(tr("Search"));
    edit_->setMinimumWidth(140);
    edit_->addAction(icon("search"), QLineEdit::LeadingPosition);
    edit_->installEventFilter(this);
    // Installed last, so that it sees keys first.
    completer_ = new QueryCompleter(*edit_, browser);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 0, 3, 0);
    row->setSpacing(0);
    chips_->setSpacing(4);
    row->addLayout(chips_);
    row->addWidget(edit_, 1);

    for (QTimer* timer : {&pause_, &longPause_}) {
        timer->setSingleShot(true);
        connect(edit_, &QLineEdit::textEdited, timer, qOverload<>(&QTimer::start));
    }
    pause_.setInterval(120);
    longPause_.setInterval(1500);
    connect(&pause_, &QTimer::timeout, this, [this] { search(false); });
    connect(&longPause_, &QTimer::timeout, this, [this] {
        if (const auto query = parseQuery(edit_->text().toStdString()); !query && !completer_->isOffering())
            emit mistakeChanged(errorText({query.error().message}));
    });
    connect(edit_, &QLineEdit::returnPressed, this, &SearchBox::confirm);
    connect(completer_, &QueryCompleter::completed, this, [this](bool isWhole) {
        if (isWhole && parseQuery(edit_->text().toStdString()))
            confirm();
    });
    connect(&browser, &Browser::stateChanged, this, &SearchBox::showState);
    connect(&browser, &Browser::collectionChanged, edit_, &QLineEdit::clear);
    rebuildChips();
}

bool SearchBox::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        setProperty("focused", event->type() == QEvent::FocusIn);
        style()->polish(this);
    }
    return event->type() == QEvent::KeyPress && handleKey(static_cast<QKeyEvent*>(event)->key());
}

bool SearchBox::handleKey(int key)
{
    if (key == Qt::Key_Backspace && edit_->text().isEmpty() && !terms_.isEmpty()) {
        setTerms(terms_.mid(0, terms_.size() - 1));
    } else if (key == Qt::Key_Escape && !edit_->text().isEmpty()) {
        edit_->clear();
        search(false);
    } else if (key == Qt::Key_Escape || key == Qt::Key_Down) {
        emit leaveRequested();
    } else {
        return false;
    }
    return true;
}

void SearchBox::showState()
{
    const BrowseState& state = browser_.state();
    const bool isOurs = state.query == searched_ &&
                        (!edit_->text().isEmpty() || terms_ == queryTerms(state.query) || pause_.isActive());
    if (!isOurs) {
        searched_ = state.query;
        terms_ = queryTerms(state.query);
        edit_->clear();
        emit mistakeChanged({});
    }
    if (!isOurs || showsBoardChip_ != state.followsBoard)
        rebuildChips();
}

void SearchBox::rebuildChips()
{
    while (const std::unique_ptr<QLayoutItem> item{chips_->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    showsBoardChip_ = browser_.state().followsBoard;
    if (showsBoardChip_) {
        auto* chip = new SearchChip(tr("board position"), tr("The list follows the board"), this);
        connect(chip, &SearchChip::removeRequested, this, [this] { browser_.setFollowsBoard(false); });
        chips_->addWidget(chip);
        chip->show();
    }
    const QStringList labels = termLabels(terms_);
    // Among many chips the offers come one at a time, or they would take the chips' room.
    constexpr qsizetype fewChips = 4;
    bool hasOffer = false;
    for (qsizetype i = 0; i < terms_.size(); ++i) {
        auto* chip = new SearchChip(labels[i], terms_[i], this);
        connect(chip, &SearchChip::clicked, this, [this, i] { editTerm(i); });
        connect(chip, &SearchChip::removeRequested, this,
                [this, i] { setTerms(terms_.mid(0, i) + terms_.mid(i + 1)); });
        chips_->addWidget(chip);
        chip->show();
        if (!hasOffer || terms_.size() <= fewChips)
            hasOffer = offerMeaning(i);
    }
    edit_->setPlaceholderText(terms_.isEmpty()
                                  ? tr("Search players, events and openings, or try date:1990.. elo:2600..")
                                  : tr("Narrow it, as with date:2015.. elo:2600.."));
}

bool SearchBox::offerMeaning(qsizetype index)
{
    const QString& word = terms_[index];
    const Rules* rules = browser_.cursor().game().info.rules;
    if (!rules || rules->hasShapes() || !std::ranges::all_of(word, [](QChar c) { return c.isLetter(); }))
        return false;
    const QList<KnownOpening> openings = openingsCalled(word);
    const bool isOpening =
        !openings.isEmpty() && QString(openings.front().name).split(' ').contains(word, Qt::CaseInsensitive);
    const WordedTerm meant =
        isOpening ? WordedTerm{openings.front().name, openings.front().term()} : termsForWords(word).value(0);
    if (meant.term.isEmpty())
        return false;
    auto* offer = new QPushButton(isOpening ? tr("The opening?") : meant.meaning + '?', this);
    offer->setObjectName("meant");
    offer->setFlat(true);
    offer->setToolTip(
        tr("This word was looked for in players, events and sites. Search for this instead: %1").arg(meant.meaning));
    connect(offer, &QPushButton::clicked, this, [this, index, meant] {
        QStringList terms = terms_;
        terms[index] = meant.term;
        setTerms(terms);
    });
    chips_->addWidget(offer);
    offer->show();
    return true;
}

void SearchBox::setTerms(QStringList terms)
{
    terms_ = std::move(terms);
    rebuildChips();
    if (!search(false)) {
        searched_ = terms_.join(' ');
        browser_.setQuery(searched_);
    }
}

bool SearchBox::search(bool isConfirmed)
{
    const std::string typed = edit_->text().toStdString();
    const auto query = parseQuery(typed);
    emit mistakeChanged(query || !isConfirmed ? QString() : errorText({query.error().message}));
    if (!query) {
        const auto length = [&](std::size_t from, std::size_t size) {
            return static_cast<int>(fromUtf8(typed.substr(from, size)).size());
        };
        if (isConfirmed)
            edit_->setSelection(length(0, query.error().offset), length(query.error().offset, query.error().length));
        return false;
    }
    searched_ = (terms_ + withPhrasesRead(queryTerms(edit_->text()))).join(' ');
    browser_.setQuery(searched_);
    return true;
}

void SearchBox::confirm()
{
    pause_.stop();
    if (!search(true))
        return;
    const QStringList typed = withPhrasesRead(queryTerms(edit_->text()));
    edit_->clear();
    setTerms(terms_ + typed);
}

void SearchBox::editTerm(qsizetype index)
{
    edit_->setText((edit_->text() + ' ' + terms_[index]).trimmed());
    edit_->setFocus();
    setTerms(terms_.mid(0, index) + terms_.mid(index + 1));
}

} // namespace kifolio::ui
