#include "ui/training/joseki_panel.h"

#include "core/study/drills/card.h"
#include "db/search.h"
#include "ui/board/board_view.h"
#include "ui/board/joseki_marks.h"
#include "ui/collection/collection.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/theme/elided_label.h"
#include "ui/training/action_button.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QShortcut>
#include <QTreeWidget>

namespace kifolio::ui {
namespace {

enum JosekiColumn : std::uint8_t { MoveColumn, GamesColumn, WinsColumn, WordsColumn };

QPixmap classPicture(std::optional<JosekiClass> kind, const QWidget& on)
{
    constexpr int side = 16;
    QPixmap picture(QSize(side, side) * on.devicePixelRatioF());
    picture.setDevicePixelRatio(on.devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    if (kind)
        drawJosekiMark(painter, QPointF(side, side) / 2, 6, *kind);
    return picture;
}

QWidget* makeLegend()
{
    const std::pair<JosekiClass, QString> classes[] = {{JosekiClass::Joseki, JosekiPanel::tr("Joseki, good")},
                                                       {JosekiClass::Variation, JosekiPanel::tr("Variation")},
                                                       {JosekiClass::Outdated, JosekiPanel::tr("Outdated")},
                                                       {JosekiClass::Trick, JosekiPanel::tr("Trick, doubtful")},
                                                       {JosekiClass::Mistake, JosekiPanel::tr("Mistake")}};
    auto* legend = new QWidget;
    legend->setObjectName("joseki.legend");
    auto* grid = new QGridLayout(legend);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(4);
    grid->setVerticalSpacing(0);
    for (int at = 0; const auto& [kind, name] : classes) {
        auto* picture = new QLabel;
        picture->setPixmap(classPicture(kind, *legend));
        auto* text = new ElidedLabel(TextRole::Secondary);
        text->setText(name);
        grid->addWidget(picture, at / 3, at % 3 * 2);
        grid->addWidget(text, at / 3, at % 3 * 2 + 1);
        grid->setColumnStretch(at % 3 * 2 + 1, 1);
        ++at;
    }
    return legend;
}

} // namespace

JosekiPanel::JosekiPanel(Browser& browser, BoardView& board, QWidget* parent)
    : QWidget(parent), browser_(browser), cursor_(browser.cursor()), board_(board),
      heading_(new ElidedLabel(TextRole::Secondary)), list_(new QTreeWidget), comment_(new ElidedLabel),
      legend_(makeLegend())
{
    setObjectName("joseki");
    makeActions();
    board.addTool(*this);
    heading_->setObjectName("joseki.heading");
    list_->setObjectName("joseki.moves");
    list_->setAccessibleName(tr("Next moves"));
    list_->setHeaderLabels({tr("Move"), tr("Games"), tr("Wins"), tr("Comment")});
    // A header's own hint leaves out the padding that the style sheet gives it.
    for (const int column : {MoveColumn, GamesColumn, WinsColumn})
        list_->headerItem()->setSizeHint(
            column,
            {fontMetrics().horizontalAdvance(list_->headerItem()->text(column)) + 32, fontMetrics().height() + 8});
    list_->setRootIsDecorated(false);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(WordsColumn, QHeaderView::Stretch);
    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& row) { play(row.row()); });
    auto* enter = new QShortcut(Qt::Key_Return, list_, nullptr, nullptr, Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this] {
        if (list_->currentIndex().isValid())
            play(list_->currentIndex().row());
    });

    QPushButton* free = makeActionButton(*freeBoard_, tr("Free board"));
    free->setFlat(true);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(8, 2, 4, 0);
    top->addWidget(heading_, 1);
    top->addWidget(free);
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(8, 2, 8, 4);
    bottom->addWidget(comment_);
    bottom->addWidget(legend_);
    legend_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(list_, 1);
    column->addLayout(bottom);

    connect(&cursor_, &GameCursor::gameChanged, this, &JosekiPanel::onGameChanged);
    connect(&browser, &Browser::listingChanged, this, &JosekiPanel::rememberLibrary);
    for (const auto signal : {&GameCursor::positionChanged, &GameCursor::gameEdited, &GameCursor::unaidedChanged})
        connect(&cursor_, signal, this, &JosekiPanel::refresh);
    refresh();
}

void JosekiPanel::makeActions()
{
    use_ = makeAction(this, "joseki.use", tr("&Use This Tree as the Joseki Dictionary"));
    freeBoard_ = makeAction(this, "joseki.freeBoard", tr("Play Joseki on a &Free Board"));
    close_ = makeAction(this, "joseki.close", tr("&Close the Joseki Dictionary"));
    auto* menu = new QMenu(tr("&Joseki"), this);
    menu->setObjectName("joseki.menu");
    menu->addActions({use_, freeBoard_, close_});
    connect(use_, &QAction::triggered, this, [this] { adopt(cursor_.document()); });
    connect(freeBoard_, &QAction::triggered, this, [this] {
        emit boardRequested(newGame(*dictionary_->game().info.rules));
        emit wanted();
    });
    connect(close_, &QAction::triggered, this, [this] {
        indexing_.abandon();
        dictionary_.reset();
        source_.reset();
        refresh();
    });
}

void JosekiPanel::onGameChanged()
{
    const std::shared_ptr<GameDocument> source = source_.lock();
    if (cursor_.fileInfo().type == FileType::Joseki && cursor_.document() != source && cursor_.position())
        adopt(cursor_.document());
    else if (source && source->revision() != revision_)
        adopt(source);
    rememberLibrary();
}

void JosekiPanel::adopt(const std::shared_ptr<GameDocument>& document)
{
    if (document != source_.lock()) {
        const std::vector<std::string>& names = document->fileInfo().names;
        dictionaryName_ = !names.empty()          ? fromUtf8(names.front())
                          : browser_.collection() ? browser_.collection()->title()
                                                  : gameTitle(document->game().info, tr("Dictionary"));
        emit wanted();
    }
    source_ = document;
    revision_ = document->revision();
    indexing_.start(
        [game = document->game()](const Job& job) mutable {
            return std::make_shared<const training::JosekiDictionary>(std::move(game), job);
        },
        [this](std::shared_ptr<const training::JosekiDictionary> indexed) {
            dictionary_ = std::move(indexed);
            refresh();
        });
}

void JosekiPanel::rememberLibrary()
{
    const Position* position = cursor_.position();
    const std::shared_ptr<const db::Catalog> catalog = browser_.listing()->catalog;
    // The largest, so that a glance at a few problems does not displace the professionals.
    if (position && position->rules().hasShapes() && cursor_.fileInfo().type == FileType::Games &&
        browser_.collection() && catalog && catalog->gameCount() > (library_.expired() ? 1 : librarySize_)) {
        library_ = browser_.library();
        librarySize_ = catalog->gameCount();
        libraryName_ = browser_.collection()->title();
        refresh();
    }
}

training::Corner JosekiPanel::cornerInPlay() const
{
    const GameTree& tree = cursor_.game().tree;
    const BoardSize size = cursor_.position()->rules().board().size;
    for (std::optional<NodeId> node = cursor_.node(); node; node = tree.parent(*node)) {
        const Step& step = tree.step(*node);
        if (step.move && !step.move->legs.empty())
            return training::cornerOf(step.move->legs.back().to, size);
        if (!step.placements.empty())
            return training::cornerOf(step.placements.front().square, size);
    }
    return {};
}

void JosekiPanel::refresh()
{
    const Position* position = cursor_.position();
    const bool hasStones = position && position->rules().hasShapes();
    const bool isSecret = cursor_.isUnaided() || hidesChildMoves(cursor_.fileInfo().type);
    use_->setEnabled(hasStones);
    close_->setEnabled(dictionary_ != nullptr);
    freeBoard_->setEnabled(dictionary_ != nullptr);
    counting_.abandon();
    rows_.clear();
    if (!std::exchange(marks_, {}).empty())
        board_.update();
    comment_->clear();
    heading_->setText(!hasStones    ? tr("A joseki file's moves appear here.")
                      : isSecret    ? tr("The next moves are hidden.")
                      : dictionary_ ? dictionaryName_
                                    : tr("This game's next moves"));
    if (hasStones && !isSecret) {
        if (dictionary_ && cursor_.document() != source_.lock())
            followCorners(*position);
        for (JosekiRow& own : rowsOfChildren(cursor_.game().tree, cursor_.node())) {
            std::erase_if(marks_, [&](const JosekiRow& mark) { return mark.move == own.move && own.josekiClass; });
            if (std::ranges::count(rows_, own.move, &JosekiRow::move) == 0)
                rows_.push_back(std::move(own));
        }
        askLibrary(*position);
    }
    showRows();
    // The first coloured moves bring the legend, and the panel with it. After that the panel comes only on request.
    const auto hasClass = [](const JosekiRow& row) { return row.josekiClass.has_value(); };
    if (std::ranges::any_of(rows_, hasClass) && legend_->isHidden()) {
        legend_->show();
        emit wanted();
    }
}

void JosekiPanel::followCorners(const Position& position)
{
    const training::Corner inPlay = cornerInPlay();
    const std::vector<PlacedPiece> men = position.setup().men;
    for (const training::Corner corner : training::allCorners) {
        const auto isThere = [&](const PlacedPiece& man) {
            return training::cornerOf(man.square, position.rules().board().size) == corner;
        };
        if (corner != inPlay && std::ranges::none_of(men, isThere))
            continue;
        const auto entry = dictionary_->lookUp(position, corner);
        const std::vector<JosekiRow> rows = rowsOfEntry(*dictionary_, entry, position.turn());
        std::ranges::copy_if(rows, std::back_inserter(marks_), [&](const JosekiRow& row) {
            return row.move.side == position.turn() && !row.move.legs.empty();
        });
        if (corner != inPlay)
            continue;
        rows_ = rows;
        const QString words = entry.node
                                  ? fromUtf8(training::commentAt(dictionary_->game().tree, *entry.node)).simplified()
                                  : tr("This corner is not in the dictionary.");
        comment_->setText(entry.swapsColours && !words.isEmpty() ? tr("Colours reversed: %1").arg(words) : words);
    }
    board_.update();
}

void JosekiPanel::askLibrary(const Position& position)
{
    const std::shared_ptr<db::Library> library = library_.lock();
    if (!library || !dictionary_ || !isVisible())
        return;
    const Shape shape = cornerShape(position, cornerInPlay());
    counting_.start([library, shape, rules = &position.rules()](
                        const Job& job) { return db::explore(*library, PositionSearch(*rules, shape), nullptr, job); },
                    [this, shape](const Result<MoveTally>& tally) {
                        if (!tally)
                            return comment_->setText(errorText(tally.error()));
                        addStatistics(rows_, *tally, shape, *cursor_.position());
                        heading_->setText(
                            tr("%1, and %2 of %3").arg(dictionaryName_, gamesText(tally->total.games()), libraryName_));
                        showRows();
                    });
}

void JosekiPanel::showRows()
{
    list_->clear();
    comment_->setHidden(comment_->text().isEmpty());
    for (const int column : {GamesColumn, WinsColumn})
        list_->setColumnHidden(column, library_.expired() || !dictionary_);
    for (const auto& [move, kind, words, games] : rows_) {
        const Position& position = *cursor_.position();
        QString label = move.legs.empty() ? tr("Tenuki") : cursor_.shownLabel(move, position);
        if (move.side != position.turn())
            label = tr("%1: %2").arg(sideText(&position.rules(), move.side), label);
        const std::uint32_t wins = games.count(move.side == Side::Black ? GameResult::BlackWon : GameResult::WhiteWon);
        const std::uint32_t decided = games.count(GameResult::BlackWon) + games.count(GameResult::WhiteWon);
        auto* item =
            new QTreeWidgetItem(list_, {label, games.games() > 0 ? countText(games.games()) : QString(),
                                        decided > 0 ? tr("%1%").arg(qRound(100.0 * wins / decided)) : QString(),
                                        words.isEmpty() && kind ? josekiName(*kind) : words});
        item->setIcon(MoveColumn, classPicture(kind, *this));
        item->setToolTip(MoveColumn, kind ? josekiName(*kind) : QString());
        item->setToolTip(WordsColumn, plainToolTip(words));
        for (const int column : {GamesColumn, WinsColumn})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void JosekiPanel::play(int row)
{
    const Move move = rows_.at(row).move;
    if (move.side != cursor_.position()->turn() && !cursor_.game().tree.childWith(cursor_.node(), move))
        cursor_.play({opponent(move.side)});
    cursor_.play(move);
}

void JosekiPanel::paint(const BoardCanvas& canvas)
{
    if (board_.shownSetup() || !board_.options().nextMoves)
        return;
    for (const JosekiRow& mark : marks_) {
        const Square square = mark.move.legs.back().to;
        // A class says more than a letter does, and a plain dot less.
        if (!mark.josekiClass && board_.hasLetterOn(cursor_.shownSquare(square)))
            continue;
        const QRectF point = canvas.places.rectOf(square);
        if (mark.josekiClass) {
            drawJosekiMark(canvas.painter, point.center(), point.width() * 0.26, *mark.josekiClass);
        } else {
            canvas.painter.setPen(QPen(theme().boardInk, point.width() * 0.08));
            canvas.painter.setBrush(theme().goBoard);
            canvas.painter.drawEllipse(point.center(), point.width() * 0.2, point.width() * 0.2);
        }
    }
}

void JosekiPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

} // namespace kifolio::ui
