#include "ui/notation/move_text.h"

#include "ui/document/game_cursor.h"
#include "ui/notation/comment_editor.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

#include <algorithm>

namespace kifolio::ui {

MoveText::MoveText(GameCursor& cursor, QWidget* parent) : QTextEdit(parent), cursor_(cursor)
{
    setAccessibleName(tr("Moves"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setContextMenuPolicy(Qt::NoContextMenu);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    viewport()->setMouseTracking(true);
    document()->setDocumentMargin(12);
    connect(&cursor_, &GameCursor::gameChanged, this, &MoveText::showGame);
    makeEditor();
    bindFont(this, FontRole::Notation);
    onFontsChanged(this, [this] {
        rewrite();
        showCurrent();
    });
    connect(&cursor_, &GameCursor::gameEdited, this, [this] {
        if (editor_->isWriting())
            return;
        // Only the first move of a variation can be folded.
        const GameTree& tree = cursor_.game().tree;
        std::erase_if(options_.folded,
                      [&](NodeId node) { return !tree.contains(node) || tree.firstChild(*tree.parent(node)) == node; });
        rewrite();
    });
    connect(&cursor_, &GameCursor::positionChanged, this, &MoveText::showCurrent);
    showGame();
}

void MoveText::setFigurines(bool figurines)
{
    options_.figurines = figurines;
    rewrite();
}

void MoveText::setEngineData(bool isShown)
{
    options_.engineData = isShown;
    rewrite();
}

void MoveText::setAllTags(bool allTags)
{
    options_.allTags = allTags;
    rewrite();
    if (allTags)
        verticalScrollBar()->setValue(0);
    else
        scrollToCurrent();
}

void MoveText::setAllFolded(bool folded)
{
    const GameTree& tree = cursor_.game().tree;
    options_.folded.clear();
    for (std::uint32_t i = 0; folded && i < tree.size(); ++i) {
        if (const auto variation = tree.nextSibling(NodeId{i}))
            options_.folded.insert(*variation);
    }
    unfoldAroundCurrent();
    rewrite();
    scrollToCurrent();
}

void MoveText::showGame()
{
    options_.folded.clear();
    options_.edited.reset();
    verticalScrollBar()->setValue(0);
    rewrite();
}

void MoveText::rewrite()
{
    isStale_ = !isVisible();
    if (isStale_) {
        index_ = {};
        return;
    }
    const int top = verticalScrollBar()->value();
    const int topPosition = top > 0 ? cursorForPosition({0, 0}).position() : 0;
    setExtraSelections({});
    index_ = {}; // Clearing may hide the scroll bar, and the resize that follows reads the index.
    document()->clear();
    index_ = writeNotation(*document(), cursor_, options_);
    writtenDark_ = theme().isDark;
    setTextCursor(QTextCursor(document()));
    if (top > 0) {
        // Layout is lazy, and the scroll bar's range covers only what has been laid out.
        document()->documentLayout()->blockBoundingRect(document()->findBlock(topPosition));
        verticalScrollBar()->setValue(top);
    }
    highlightCurrent();
    placeEditor();
}

bool MoveText::unfoldAroundCurrent()
{
    const std::size_t before = options_.folded.size();
    const GameTree& tree = cursor_.game().tree;
    for (auto node = tree.parent(cursor_.node()); node && !options_.folded.empty(); node = tree.parent(*node))
        options_.folded.erase(*node);
    return options_.folded.size() != before;
}

void MoveText::showCurrent()
{
    if (!isVisible())
        return;
    if (unfoldAroundCurrent())
        rewrite();
    else
        highlightCurrent();
    scrollToCurrent();
}

void MoveText::highlightCurrent()
{
    QList<ExtraSelection> selections;
    const auto span = std::ranges::find(index_.moves, cursor_.node(), &NotationIndex::Span::node);
    if (span != index_.moves.end()) {
        ExtraSelection current{QTextCursor(document()), {}};
        current.cursor.setPosition(span->start);
        current.cursor.setPosition(span->end, QTextCursor::KeepAnchor);
        current.format.setForeground(theme().onAccent);
        selections.append(current);
    }
    setExtraSelections(selections);
    viewport()->update();
}

void MoveText::scrollToCurrent()
{
    QScrollBar* bar = verticalScrollBar();
    const QRect move = rectOf(cursor_.node());
    if (move.isNull()) {
        bar->setValue(0);
        return;
    }
    const int room = viewport()->height();
    const int context = std::min(2 * move.height(), room / 4);
    if (move.top() >= context && move.bottom() <= room - context)
        return;
    const int wanted = bar->value() + move.top() - room / 3;
    if (wanted > bar->maximum())
        bar->setMaximum(std::max(0, qRound(document()->size().height()) - room));
    bar->setValue(wanted);
}

QRect MoveText::caretRect(int position) const
{
    QTextCursor caret(document());
    caret.setPosition(position);
    return cursorRect(caret);
}

QRect MoveText::rectOf(const NotationIndex::Span& span) const
{
    return caretRect(span.start).united(caretRect(span.end)).adjusted(-3, -1, 2, 1);
}

QRect MoveText::rectOf(NodeId node) const
{
    const auto span = std::ranges::find(index_.moves, node, &NotationIndex::Span::node);
    return span == index_.moves.end() ? QRect() : rectOf(*span);
}

NotationIndex::Paragraph MoveText::paragraphOf(const QTextBlock& block) const
{
    const auto number = static_cast<std::size_t>(block.blockNumber());
    return number < index_.paragraphs.size() ? index_.paragraphs[number] : NotationIndex::Paragraph{};
}

QRect MoveText::foldRect(const QTextBlock& block) const
{
    const QRect first = caretRect(block.position());
    return {first.left() - variationIndent - 1, first.top(), variationIndent - 2, first.height()};
}

std::optional<NodeId> MoveText::moveAt(QPoint point) const
{
    const auto span =
        std::ranges::lower_bound(index_.moves, cursorForPosition(point).position(), {}, &NotationIndex::Span::end);
    if (span == index_.moves.end() || !rectOf(*span).contains(point))
        return std::nullopt;
    return span->node;
}

std::optional<NodeId> MoveText::foldAt(QPoint point) const
{
    const QTextBlock block = cursorForPosition(point).block();
    return foldRect(block).contains(point) ? paragraphOf(block).variation : std::nullopt;
}

void MoveText::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const int last = cursorForPosition({0, viewport()->height()}).blockNumber();
    for (QTextBlock block = cursorForPosition({0, 0}).block(); block.isValid() && block.blockNumber() <= last;
         block = block.next())
        paintMargin(painter, block);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawRoundedRect(rectOf(cursor_.node()), 4, 4);
    painter.end();
    QTextEdit::paintEvent(event);
}

void MoveText::paintMargin(QPainter& painter, const QTextBlock& block) const
{
    const auto [depth, variation] = paragraphOf(block);
    if (depth == 0)
        return;
    const QRect fold = foldRect(block);
    const int bottom = caretRect(block.position() + block.length() - 1).bottom() + 4;
    for (int level = 0; level < depth; ++level) {
        const int top = level == 0 && variation ? fold.bottom() + 1 : fold.top() - 2;
        if (bottom - top > fold.height() / 2)
            painter.fillRect(fold.center().x() - level * variationIndent, top, 1, bottom - top, theme().divider);
    }
    if (!variation)
        return;
    const QPolygonF chevron = options_.folded.contains(*variation) ? QPolygonF({{-1.5, -3.5}, {2, 0}, {-1.5, 3.5}})
                                                                   : QPolygonF({{-3.5, -1.5}, {0, 2}, {3.5, -1.5}});
    painter.setPen(QPen(theme().secondary, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(chevron.translated(fold.center() + QPointF(0.5, 1)));
}

void MoveText::resizeEvent(QResizeEvent* event)
{
    QTextEdit::resizeEvent(event);
    if (options_.edited)
        placeEditor();
    else if (cursor_.node() != rootNode && !options_.allTags)
        scrollToCurrent();
}

void MoveText::showEvent(QShowEvent* event)
{
    QTextEdit::showEvent(event);
    if (isStale_)
        rewrite();
    showCurrent();
}

void MoveText::changeEvent(QEvent* event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && writtenDark_ != theme().isDark)
        rewrite();
}

void MoveText::mouseMoveEvent(QMouseEvent* event)
{
    QTextEdit::mouseMoveEvent(event);
    viewport()->setCursor(moveAt(event->pos()) || foldAt(event->pos()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void MoveText::mouseReleaseEvent(QMouseEvent* event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (event->button() != Qt::LeftButton || textCursor().hasSelection() || std::exchange(isDoubleClick_, false))
        return;
    if (const auto node = moveAt(event->pos())) {
        cursor_.goTo(*node);
    } else if (const auto comment = commentAt(event->pos())) {
        cursor_.goTo(comment->node);
    } else if (const auto variation = foldAt(event->pos())) {
        if (options_.folded.erase(*variation) == 0) {
            // The current move must stay in sight, so the cursor leaves what is folded away.
            const std::vector<NodeId> path = cursor_.game().tree.pathTo(cursor_.node());
            if (std::ranges::find(path, *variation) != path.end())
                cursor_.goTo(*variation);
            options_.folded.insert(*variation);
        }
        rewrite();
    }
    editor_->finish();
}

QMimeData* MoveText::createMimeDataFromSelection() const
{
    auto* copied = new QMimeData;
    copied->setText(textCursor().selection().toPlainText().remove(u'\u2060'));
    return copied;
}

} // namespace kifolio::ui
