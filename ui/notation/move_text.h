#pragma once

#include "ui/notation/notation_document.h"

#include <QTextEdit>

namespace kifolio::ui {

class CommentEditor;

/// The scrolling text of a game. Stepping through it moves a highlight and writes nothing anew.
/// While it is hidden it writes nothing at all.
class MoveText : public QTextEdit {
    Q_OBJECT

public:
    explicit MoveText(GameCursor& cursor, QWidget* parent = nullptr);

    void setFigurines(bool figurines);
    void setAllTags(bool allTags);
    void setEngineData(bool isShown);
    /// Folds or unfolds every variation, but for those around the current move.
    void setAllFolded(bool folded);

    /// Opens an editor where that comment of the current move stands.
    void editComment(Comment::Place place);

    /// Where a move is in the viewport; null if it is folded away.
    [[nodiscard]] QRect rectOf(NodeId node) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    [[nodiscard]] QMimeData* createMimeDataFromSelection() const override;

private:
    void showGame();
    void rewrite();
    bool unfoldAroundCurrent();
    void showCurrent();
    void highlightCurrent();
    void scrollToCurrent();
    [[nodiscard]] QRect caretRect(int position) const;
    [[nodiscard]] QRect rectOf(const NotationIndex::Span& span) const;
    [[nodiscard]] NotationIndex::Paragraph paragraphOf(const QTextBlock& block) const;
    [[nodiscard]] QRect foldRect(const QTextBlock& block) const;
    [[nodiscard]] std::optional<NodeId> moveAt(QPoint point) const;
    [[nodiscard]] std::optional<NodeId> foldAt(QPoint point) const;
    [[nodiscard]] std::optional<CommentSpot> commentAt(QPoint point) const;
    void makeEditor();
    void placeEditor();
    void paintMargin(QPainter& painter, const QTextBlock& block) const;

    GameCursor& cursor_;
    CommentEditor* editor_ = nullptr;
    NotationOptions options_;
    NotationIndex index_;
    bool writtenDark_ = false;
    bool isStale_ = false;
    bool isDoubleClick_ = false;
};

} // namespace kifolio::ui
