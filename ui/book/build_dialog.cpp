#include "ui/book/build_dialog.h"

#include "core/openings/book_file.h"
#include "core/variants/registry.h"
#include "ui/book/book_form.h"
#include "ui/book/book_session.h"
#include "ui/collection/browser.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/search/query_terms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QSpinBox>

#include <ranges>

namespace kifolio::ui {
namespace {

enum GamesChoice { RecipeGames, BothGames, ListedGames };

/// Deep enough for any opening, and quick to preview.
constexpr std::uint32_t usualPlies = 40;

QString sourcesText(const openings::Recipe& recipe)
{
    QStringList lines;
    for (const openings::GameSource& source : recipe.sources) {
        const QString name = fromPath(source.path.filename());
        lines += source.query.empty()
                     ? BuildDialog::tr("All of %1").arg(name)
                     : BuildDialog::tr("%1, searched for %2")
                           .arg(name, termLabels(queryTerms(fromUtf8(source.query))).join(", ").left(120));
    }
    if (!recipe.edits.empty())
        lines += BuildDialog::tr("Manual edits that are kept: %1").arg(countText(recipe.edits.size()));
    return lines.join('\n');
}

/// Keeps a recipe's own value, such as 0.5, as long as its field shows it.
double percentIn(const QSpinBox& field, double before)
{
    return field.value() == qRound(before) ? before : field.value();
}

/// The board's, unless the list begins with games of another kind and has none of that one near its top.
const Rules* rulesForBook(const Browser& browser)
{
    const Rules* onBoard = browser.cursor().game().info.rules;
    const auto& listing = *browser.listing();
    const Rules* listed = nullptr;
    constexpr std::size_t sampleSize = 1000;
    for (const db::GameId id : listing.games | std::views::take(sampleSize)) {
        const Rules* rules = findRules(listing.catalog->names().text(listing.catalog->namesOf(id).variant));
        if (rules && onBoard && rules->variant() == onBoard->variant())
            return onBoard;
        listed = listed ? listed : rules;
    }
    return listed && !(onBoard && openings::covers(*onBoard, listed)) ? listed : onBoard;
}

} // namespace

std::optional<openings::GameSource> listedGames(const Browser& browser)
{
    if (!browser.collection() || !browser.library())
        return std::nullopt;
    std::string query = browser.state().query.trimmed().toStdString();
    if (const std::string board = browser.boardTerm(); browser.state().followsBoard && !board.empty())
        query = query.empty() ? board : fmt::format("({}) {}", query, board);
    return openings::GameSource{toPath(browser.collection()->path()), query, browser.collection()->reading()};
}

BuildDialog::BuildDialog(Purpose purpose, const Browser& browser, BookSession& session, QWidget* parent)
    : QDialog(parent), browser_(browser), session_(session),
      base_(purpose == Purpose::Rebuild ? *session.recipe()
                                        : openings::Recipe{rulesForBook(browser), {}, {usualPlies}}),
      listed_(listedGames(browser)), sources_(makeParagraph("sources", TextRole::Secondary)),
      plies_(makeNumberField("plies", 9999, static_cast<int>(base_.options.plies.value_or(0)), {}, tr("Whole games"))),
      leastGames_(makeNumberField("leastGames", 1'000'000, static_cast<int>(base_.options.leastGames), tr(" or more"))),
      leastShare_(makeNumberField("leastShare", 100, qRound(base_.options.leastShare), tr("% or more"), tr("Any"))),
      leastScore_(makeNumberField("leastScore", 100, qRound(base_.options.leastScore), tr("% or more"), tr("Any"))),
      side_(new QComboBox), weighting_(new QComboBox),
      variations_(new QCheckBox(tr("Count &variations, and leave out moves marked ?"))), fields_(new QWidget),
      status_(makeParagraph("preview", TextRole::Normal)), progress_(new QProgressBar)
{
    setWindowTitle(purpose == Purpose::Create ? tr("Save Games as Book") : tr("Rebuild %1").arg(session.title()));
    auto* form = new QFormLayout(fields_);
    form->setContentsMargins(0, 0, 0, 0);
    form->setSpacing(8);
    if (purpose == Purpose::Rebuild && listed_) {
        games_ = new QComboBox;
        games_->setObjectName("games");
        const QString listed = gamesText(browser.listing()->games.size());
        games_->addItems({tr("Those of the recipe, as they are now"),
                          tr("Those of the recipe, and the %1 in the list").arg(listed),
                          tr("Only the %1 in the list").arg(listed)});
        connect(games_, &QComboBox::currentIndexChanged, this, &BuildDialog::onOptionChanged);
        form->addRow(tr("&Games"), games_);
    }
    form->addRow(games_ ? QString() : tr("Games"), sources_);
    addOptions(*form);
    if (purpose == Purpose::Create) {
        const QString name = tr("%1 book").arg(QFileInfo(fromPath(listed_->path)).baseName());
        target_ = new TargetField(unusedPath(name, fromUtf8(openings::usualEnding(*base_.rules))), *this);
        form->addRow(tr("&File"), target_);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &BuildDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &BuildDialog::reject);
    progress_->setAccessibleName(tr("Progress"));
    QSizePolicy keepsRoom = progress_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(keepsRoom);
    status_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->setSpacing(8);
    page->addWidget(fields_);
    page->addWidget(status_, 1);
    page->addWidget(progress_);
    page->addWidget(buttons);

    connect(&work_, &JobSlot::progressed, this,
            [this](Progress made) { progress_->setValue(qRound(100 * made.fraction)); });
    connect(&work_, &JobSlot::runningChanged, this, [this] { progress_->setVisible(work_.isRunning()); });
    settling_.setSingleShot(true);
    settling_.setInterval(250);
    connect(&settling_, &QTimer::timeout, this, &BuildDialog::build);
    const auto goOn = [this] {
        if (isWaiting_ && isVisible())
            build();
    };
    connect(&browser, &Browser::statusChanged, this, goOn, Qt::QueuedConnection);
    build();
    constexpr int width = 580;
    resize(width, heightForWidth(width));
    if (target_)
        selectFileName(*target_->findChild<QLineEdit*>());
}

void BuildDialog::addOptions(QFormLayout& form)
{
    const openings::BuildOptions& options = base_.options;
    side_->setObjectName("side");
    side_->addItems({tr("Both sides"), sideText(base_.rules, Side::White), sideText(base_.rules, Side::Black)});
    side_->setCurrentIndex(options.side ? 1 + static_cast<int>(*options.side) : 0);
    weighting_->setObjectName("weighting");
    weighting_->addItems({tr("Results: 2 a win, 1 a draw"), tr("Frequency: 1 a game"),
                          tr("Rating: stronger players count more"), tr("Recency: later games count more")});
    weighting_->setCurrentIndex(static_cast<int>(options.weighting));
    variations_->setObjectName("variations");
    variations_->setChecked(options.countsVariations);
    leastGames_->setMinimum(1);
    setUnit(*plies_, tr(" ply"), tr(" plies"));
    form.addRow(tr("&Depth"), plies_);
    form.addRow(tr("&Moves of"), side_);
    form.addRow(tr("&Times played"), leastGames_);
    form.addRow(tr("S&hare of its position"), leastShare_);
    form.addRow(tr("Sc&ore"), leastScore_);
    form.addRow(tr("&Weight by"), weighting_);
    form.addRow(QString(), variations_);
    for (const QSpinBox* field : {plies_, leastGames_, leastShare_, leastScore_})
        connect(field, &QSpinBox::valueChanged, this, &BuildDialog::onOptionChanged);
    for (const QComboBox* field : {side_, weighting_})
        connect(field, &QComboBox::currentIndexChanged, this, &BuildDialog::onOptionChanged);
    connect(variations_, &QCheckBox::toggled, this, &BuildDialog::onOptionChanged);
}

openings::Recipe BuildDialog::recipe() const
{
    openings::Recipe made = base_;
    const int games = games_ ? games_->currentIndex() : target_ ? ListedGames : RecipeGames;
    if (games == ListedGames)
        made.sources.clear();
    if (games != RecipeGames)
        made.addSource(*listed_);
    made.options = {plies_->value() == 0 ? std::nullopt : std::optional<std::uint32_t>(plies_->value()),
                    side_->currentIndex() == 0 ? std::nullopt
                                               : std::optional(static_cast<Side>(side_->currentIndex() - 1)),
                    static_cast<std::uint32_t>(leastGames_->value()),
                    percentIn(*leastShare_, base_.options.leastShare),
                    percentIn(*leastScore_, base_.options.leastScore),
                    static_cast<openings::Weighting>(weighting_->currentIndex()),
                    variations_->isChecked()};
    return made;
}

void BuildDialog::onOptionChanged()
{
    built_.reset();
    work_.abandon();
    settling_.start();
    showStatus(tr("Counting the moves…"));
}

void BuildDialog::build()
{
    settling_.stop();
    sources_->setText(sourcesText(recipe()));
    isWaiting_ = !browser_.awaited().isEmpty();
    if (isWaiting_)
        return showStatus(tr("%1… The book will wait for that.").arg(browser_.awaited()));
    db::OpenStores stores;
    if (listed_)
        stores[listed_->path] = browser_.library();
    showStatus(tr("Counting the moves…"));
    progress_->setValue(0);
    const auto make = [wanted = recipe(), stores](const Job& job) {
        return db::buildBook(wanted, stores, job).map([](const openings::BuiltBook& built) {
            return std::pair(built, sizeOf(built.book));
        });
    };
    work_.start(make, [this](const Result<std::pair<openings::BuiltBook, openings::BookSize>>& made) {
        if (!made)
            return showStatus(errorText(made.error()) + '.', true);
        const auto& [built, size] = *made;
        built_.emplace(built.book, size);
        const bool isExact = openings::usesPolyglot(*base_.rules);
        constexpr int bytesATreeNode = 26;
        const QString bytes = locale().formattedDataSize(
            static_cast<qint64>(size.moves) * static_cast<qint64>(isExact ? book::Entry::size : bytesATreeNode), 1,
            QLocale::DataSizeSIFormat);
        QString text = (isExact ? tr("From %1: %2, %3.") : tr("From %1: %2, about %3."))
                           .arg(gamesText(built.games), bookSizeText(size), bytes);
        if (built.passedOver > 0)
            text += ' ' + tr("Passed over: %1 of other rules, boards or starts.").arg(gamesText(built.passedOver));
        if (browser_.collection() && browser_.collection()->isPartial())
            text += ' ' + tr("Only a part of %1 has been read.").arg(browser_.collection()->title());
        showStatus(text);
        if (savesWhenBuilt_)
            save();
    });
}

void BuildDialog::accept()
{
    if (savesWhenBuilt_)
        return;
    if (target_) {
        if (const Result<> fits = openings::checkEnding(*base_.rules, toPath(target_->path())); !fits)
            return showStatus(errorText(fits.error()) + '.', true);
        if (QFileInfo(target_->path()) == QFileInfo(fromPath(listed_->path)))
            return showStatus(tr("The book would replace the games that it is built from."), true);
    }
    if (const QString objection = target_ ? target_->objection() : session_.objectionToReplacing();
        !objection.isEmpty())
        return showStatus(objection, true);
    savesWhenBuilt_ = true;
    fields_->setEnabled(false);
    if (built_)
        save();
    else if (!work_.isRunning())
        build();
}

void BuildDialog::save()
{
    if (built_->second.moves == 0)
        return showStatus(tr("No move was played often enough, or well enough, for these options."), true);
    const QString path = target_ ? target_->path() : session_.path();
    const auto write = [book = built_->first, made = recipe(), file = toPath(path),
                        ifExists = target_ ? target_->ifExists() : IfExists::Replace](const Job& job) {
        return saveWithRecipe(book, made, file, ifExists, job);
    };
    showStatus(tr("Saving…"));
    work_.start(write, [this, path](const Result<>& saved) {
        if (!saved)
            return showStatus(errorText(saved.error()) + '.', true);
        rememberFolderOf(path);
        session_.adopt(path, built_->first, recipe());
        session_.setNotice({tr("Saved %1.").arg(bookSizeText(built_->second))});
        QDialog::accept();
    });
}

void BuildDialog::showStatus(const QString& text, bool isProblem)
{
    status_->setText(text);
    setTextRole(status_, isProblem ? TextRole::Error : TextRole::Normal);
    if (isProblem) {
        savesWhenBuilt_ = false;
        fields_->setEnabled(true);
    }
}

} // namespace kifolio::ui
