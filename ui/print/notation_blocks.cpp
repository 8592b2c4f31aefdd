#include "core/tree/reading_order.h"
#include "ui/notation/symbols.h"
#include "ui/print/passage.h"

#include <QRegularExpression>

namespace kifolio::ui {
namespace {

constexpr int deepestPrintedIndent = 4;
constexpr std::size_t longestBracketedLine = 12;

/// Books use the open figurines for both sides.
QString withOpenFigurines(const QString& move, const Rules& rules)
{
    QString text = withFigurines(move, rules);
    for (QChar& sign : text) {
        if (sign >= QChar(u'♚') && sign <= QChar(u'♞'))
            sign = QChar(sign.unicode() - (u'♚' - u'♔'));
    }
    return text;
}

class NotationBlocks : public PassageWriter {
public:
    NotationBlocks(const Game& game, const HandoutOptions& options)
        : game_(game), tree_(game.tree), options_(options), written_(writtenMoves(game)), items_(readingOrder(tree_))
    {
    }

    void write(const Passage& passage, Blocks& out) override
    {
        using Kind = ReadingItem::Kind;
        out_ = &out;
        question_ = passage.endsInQuestion ? std::optional(passage.nodes.back()) : std::nullopt;
        const auto next = tree_.firstChild(passage.nodes.back());
        const auto end = next ? std::ranges::find(items_, ReadingItem{Kind::Node, *next}) : items_.end();
        for (auto item = std::ranges::find(items_, ReadingItem{Kind::Node, passage.nodes.front()}); item != end;
             ++item) {
            switch (item->kind) {
            case Kind::Node: writeNode(item->node); break;
            case Kind::OpenVariation:
                if (options_.variations)
                    openVariation(item->node);
                else
                    item = std::find(item, end, ReadingItem{Kind::CloseVariation, item->node});
                break;
            case Kind::CloseVariation: closeVariation(item->node); break;
            case Kind::AfterVariations: writeComments(item->node, Comment::Place::AfterVariations); break;
            }
        }
        endParagraph();
    }

    [[nodiscard]] Diagram positionDiagram(NodeId node) const override
    {
        return diagramAt(game_, node, {options_.coordinates, options_.isFlipped});
    }

private:
    void endParagraph()
    {
        if (!paragraph_.runs.empty())
            out_->emplace_back(std::exchange(paragraph_, {}));
        needsNumber_ = true;
    }

    void add(Paragraph::Style style, const QString& text, TextRun::Face face = TextRun::Face::Roman)
    {
        if (paragraph_.style != style)
            endParagraph();
        if (paragraph_.runs.empty())
            paragraph_ = {.style = style, .indent = std::min(depth_, deepestPrintedIndent)};
        const bool needsSpace = !paragraph_.runs.empty() && !isJustOpened_;
        paragraph_.runs.push_back({needsSpace ? ' ' + text : text, face});
        isJustOpened_ = false;
    }

    /// A short side line of a side line stays in its sentence.
    [[nodiscard]] bool fitsInBrackets(NodeId first) const
    {
        const std::vector<NodeId> line = tree_.lineFrom(first);
        return depth_ > 0 && !paragraph_.runs.empty() && line.size() <= longestBracketedLine &&
               std::ranges::none_of(line, [&](NodeId node) {
                   return (node != first && tree_.nextSibling(node)) || isMarkedAsDiagram(tree_.annotations(node));
               });
    }

    void openVariation(NodeId first)
    {
        needsNumber_ = true;
        if (!fitsInBrackets(first)) {
            endParagraph();
            ++depth_;
            return;
        }
        if (lastBracketed_ && tree_.nextSibling(*lastBracketed_) == first) {
            paragraph_.runs.back().text = ";";
        } else {
            add(Paragraph::Style::Prose, "(");
            isJustOpened_ = true;
        }
        bracketed_ = first;
    }

    void closeVariation(NodeId first)
    {
        needsNumber_ = true;
        lastBracketed_ = std::exchange(bracketed_, std::nullopt);
        if (lastBracketed_ == first) {
            paragraph_.runs.push_back({")"});
            return;
        }
        endParagraph();
        --depth_;
    }

    void writeNode(NodeId node)
    {
        const Annotations& annotations = tree_.annotations(node);
        writeComments(node, Comment::Place::BeforeMove);
        writeMove(node);
        if (node == question_)
            return;
        const bool isEnd = depth_ == 0 && !tree_.firstChild(node);
        if (isMarkedAsDiagram(annotations) || (node == rootNode && !game_.info.start.empty()) ||
            (isEnd && options_.finalDiagram)) {
            endParagraph();
            out_->emplace_back(Picture{positionDiagram(node), depth_ > 0, node != rootNode});
        }
        writeComments(node, Comment::Place::AfterMove);
    }

    void writeMove(NodeId node)
    {
        const auto& [number, move] = written_[indexOf(node)];
        if (move.empty())
            return;
        const auto style = depth_ == 0 ? Paragraph::Style::Moves : Paragraph::Style::Prose;
        QString text = QString::fromStdString(move);
        if (options_.figurines)
            text = withOpenFigurines(text, *game_.info.rules);
        std::vector<Nag> nags = tree_.annotations(node).nags;
        std::erase_if(nags, isDiagramNag);
        text += nagText(nags);
        if (needsNumber_ || !number.isReply)
            text.prepend(QString::number(number.value) + (number.isReply ? "..." : "."));
        // A line would otherwise end inside "O-O" or "Qh5+!".
        static const QRegularExpression breakingSign("([-+!?])(?=.)");
        add(style, text.replace(breakingSign, "\\1\u2060"), depth_ == 0 ? TextRun::Face::Bold : TextRun::Face::Roman);
        needsNumber_ = false;
    }

    void writeComments(NodeId node, Comment::Place place)
    {
        if (!options_.comments || tree_.annotations(node).comments.empty())
            return;
        for (const QString& text : paragraphsAt(game_, node, place)) {
            if (depth_ == 0)
                endParagraph();
            add(Paragraph::Style::Prose, options_.figurines ? withFigurinesInMoves(text) : text);
            needsNumber_ = true;
        }
    }

    [[nodiscard]] QString withFigurinesInMoves(QString prose) const
    {
        static const QRegularExpression pieceLetter(R"((?<![A-Za-z])[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8](?![a-z0-9])))");
        for (const QRegularExpressionMatch& match : pieceLetter.globalMatch(QString(prose)))
            prose.replace(match.capturedStart(), 1, withOpenFigurines(match.captured(), *game_.info.rules));
        return prose;
    }

    const Game& game_;
    const GameTree& tree_;
    const HandoutOptions& options_;
    std::vector<WrittenMove> written_;
    std::vector<ReadingItem> items_;
    Blocks* out_ = nullptr;
    Paragraph paragraph_;
    std::optional<NodeId> question_;
    std::optional<NodeId> bracketed_;
    std::optional<NodeId> lastBracketed_;
    int depth_ = 0;
    bool needsNumber_ = true;
    bool isJustOpened_ = false;
};

} // namespace

std::unique_ptr<PassageWriter> notationWriter(const Game& game, const HandoutOptions& options)
{
    return std::make_unique<NotationBlocks>(game, options);
}

} // namespace kifolio::ui
