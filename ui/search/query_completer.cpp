#include "ui/search/query_completer.h"

#include "core/base/ascii.h"
#include "core/text/fold.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/search/known_openings.h"
#include "ui/search/query_terms.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

constexpr int mostOffers = 7;

/// Where the term begins that the text ends in.
qsizetype lastTermStart(const QString& text)
{
    qsizetype start = 0;
    bool isQuoted = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        isQuoted ^= text[i] == '"';
        if (!isQuoted && (text[i].isSpace() || text[i] == '(' || text[i] == ')'))
            start = i + 1;
    }
    return start;
}

bool startsAWord(std::string_view name, std::string_view typed)
{
    for (std::size_t at = name.find(typed); at != std::string_view::npos; at = name.find(typed, at + 1)) {
        if (at == 0 || !isLetter(name[at - 1]))
            return true;
    }
    return false;
}

} // namespace

QueryCompleter::QueryCompleter(QLineEdit& edit, Browser& browser, std::optional<QueryField::Values> names)
    : QObject(&edit), edit_(edit), browser_(browser), onlyNames_(names)
{
    edit.installEventFilter(this);
    connect(&edit, &QLineEdit::textEdited, this, [this] {
        isTyping_ = true;
        loadNames();
        offer();
    });
}

bool QueryCompleter::isOffering() const
{
    return list_ && list_->isVisible();
}

void QueryCompleter::close()
{
    isTyping_ = false;
    if (list_)
        list_->hide();
}

bool QueryCompleter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::FocusIn)
        loadNames();
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide)
        close();
    return event->type() == QEvent::KeyPress && isOffering() && handleKey(static_cast<QKeyEvent*>(event)->key());
}

void QueryCompleter::loadNames()
{
    const std::shared_ptr<const db::Catalog> catalog = browser_.listing()->catalog;
    if (!catalog || catalog == namedCatalog_.lock() || loading_.isRunning())
        return;
    namedCatalog_ = catalog;
    const auto count = [catalog](const Job&) {
        using Values = QueryField::Values;
        NameLists lists;
        for (const Values kind : {Values::Players, Values::Events, Values::Sites})
            lists.at(static_cast<std::size_t>(kind)) = db::countNames(*catalog, kind);
        return lists;
    };
    loading_.start(count, [this](NameLists lists) {
        names_ = std::move(lists);
        if (isTyping_)
            offer();
    });
}

void QueryCompleter::offer()
{
    const QString before = edit_.text().left(edit_.cursorPosition());
    termStart_ = onlyNames_ ? 0 : lastTermStart(before);
    const QString term = before.mid(termStart_);
    offers_ = term.isEmpty() ? QList<Offer>{} : onlyNames_ ? nameOffers(*onlyNames_, term, {}) : offersFor(term);
    if (!offers_.isEmpty())
        showOffers();
    else if (list_)
        list_->hide();
}

QList<QueryCompleter::Offer> QueryCompleter::offersFor(const QString& term) const
{
    static const QRegularExpression fieldAndValue(R"(^(\w+)[:=]"?([^"]*)$)");
    QList<Offer> offers;
    if (const QRegularExpressionMatch match = fieldAndValue.match(term); match.hasMatch()) {
        const QueryField* field = findQueryField(match.captured(1).toStdString());
        if (field && field->values != QueryField::Values::Other)
            return nameOffers(field->values, match.captured(2), fromUtf8(field->name));
        for (const std::string_view choice : words(field ? field->choices : "")) {
            if (const QString text = fromUtf8(choice); text.startsWith(match.captured(2), Qt::CaseInsensitive))
                offers.append({text, {}, match.captured(1) + ':' + text});
        }
        return offers;
    }
    for (const QueryField& field : queryFields()) {
        if (const QString name = fromUtf8(field.name); name.startsWith(term, Qt::CaseInsensitive))
            offers.append(
                {fromUtf8(field.example), QCoreApplication::translate("QueryField", field.meaning.data()), name + ':'});
    }
    const QList<Offer> phrases = phraseOffers();
    if (!phrases.isEmpty() && phrases.front().start < termStart_)
        return (phrases + offers).mid(0, mostOffers);
    // For one word players come first, but leave the openings some room.
    if (term.size() >= 2)
        offers += nameOffers(QueryField::Values::Players, QString(term).remove('"'), "player");
    return (offers.mid(0, mostOffers - std::min<qsizetype>(phrases.size(), 3)) + phrases).mid(0, mostOffers);
}

QList<QueryCompleter::Offer> QueryCompleter::phraseOffers() const
{
    const Rules* rules = browser_.cursor().game().info.rules;
    const QString before = edit_.text().left(edit_.cursorPosition());
    // As many of the last words as make a name.
    for (qsizetype start = 0; start <= termStart_; ++start) {
        const QString words = before.mid(start);
        if ((start > 0 && !before[start - 1].isSpace()) || words.size() < 3 || words.contains(':') ||
            words.contains('"'))
            continue;
        QList<Offer> offers;
        // One word may well be a name, as "Najdorf" is. Several seldom are.
        const bool isLikely = start < termStart_;
        for (const auto& [meaning, term] : termsForWords(words))
            offers.append({meaning, term, term, start, isLikely});
        for (const KnownOpening& opening : rules && !rules->hasShapes() ? openingsCalled(words) : QList<KnownOpening>())
            offers.append({opening.name, tr("Opening"), opening.term(), start, isLikely});
        if (!offers.isEmpty())
            return offers;
    }
    return {};
}

QList<QueryCompleter::Offer> QueryCompleter::nameOffers(QueryField::Values kind, const QString& typed,
                                                        const QString& field) const
{
    const std::string wanted = folded(typed.toStdString());
    QList<Offer> offers;
    for (const db::NameCount& name : names_.at(static_cast<std::size_t>(kind))) {
        if (offers.size() == mostOffers)
            break;
        if (startsAWord(name.folded, wanted)) {
            const QString text = fromUtf8(name.text);
            offers.append(
                {text, gamesText(name.games), field.isEmpty() ? text : field + '=' + fromUtf8(quotedValue(name.text))});
        }
    }
    return offers;
}

void QueryCompleter::showOffers()
{
    QWidget* window = edit_.window();
    if (!list_) {
        list_ = new QTreeWidget(window);
        list_->setObjectName("completions");
        list_->setAccessibleName(tr("Suggestions"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        connect(list_, &QTreeWidget::pressed, this, [this](const QModelIndex& index) { accept(index.row()); });
    }
    list_->setParent(window);
    list_->clear();
    for (const Offer& one : offers_) {
        auto* item = new QTreeWidgetItem(list_, {one.label, one.detail});
        item->setForeground(1, theme().secondary);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    if (offers_.front().isLikely)
        list_->setCurrentItem(list_->topLevelItem(0));
    const QPoint corner = edit_.mapTo(window, QPoint());
    const QSize size(std::min(onlyNames_ ? edit_.width() : 560, window->width()),
                     list_->sizeHintForRow(0) * static_cast<int>(offers_.size()) + 2 * list_->frameWidth());
    const int below = corner.y() + edit_.height() + 6;
    const bool fitsBelow = below + size.height() <= window->height();
    list_->setGeometry(
        {{std::min(corner.x(), window->width() - size.width()), fitsBelow ? below : corner.y() - 6 - size.height()},
         size});
    list_->raise();
    list_->show();
}

bool QueryCompleter::handleKey(int key)
{
    const int row = list_->currentIndex().row();
    const int count = static_cast<int>(offers_.size());
    switch (key) {
    case Qt::Key_Down: list_->setCurrentItem(list_->topLevelItem((row + 1) % count)); return true;
    case Qt::Key_Up: list_->setCurrentItem(list_->topLevelItem((std::max(row, 0) + count - 1) % count)); return true;
    case Qt::Key_Escape: close(); return true;
    case Qt::Key_Tab:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // With nothing chosen, Enter searches for what was typed, and in a form Tab moves on.
        if (row < 0 && (key != Qt::Key_Tab || onlyNames_)) {
            close();
            return false;
        }
        accept(std::max(row, 0));
        return true;
    default: return false;
    }
}

void QueryCompleter::accept(int row)
{
    const QString replacement = offers_[row].replacement;
    const bool isWhole = onlyNames_ || !replacement.endsWith(':');
    const auto start = static_cast<int>(offers_[row].start.value_or(termStart_));
    edit_.setSelection(start, edit_.cursorPosition() - start);
    edit_.insert(replacement);
    if (isWhole)
        close();
    emit completed(isWhole);
}

} // namespace kifolio::ui
