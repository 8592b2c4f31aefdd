#include "ui/notation/notation_document.h"

#include "core/edit/node_facts.h"
#include "core/edit/transpositions.h"
#include "core/tree/reading_order.h"
#include "ui/document/game_cursor.h"
#include "ui/document/shown_moves.h"
#include "ui/notation/game_facts.h"
#include "ui/notation/machine_text.h"
#include "ui/notation/symbols.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QFontDatabase>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <algorithm>
#include <utility>

namespace kifolio::ui {
namespace {

constexpr int deepestIndent = 8;
/// A main-line comment longer than this stands in a paragraph of its own, as in a book.
constexpr int longestInlineComment = 48;
/// Qt lays a paragraph out as a whole, in a time that grows faster than its length.
constexpr int longestParagraph = 4000;

QTextCharFormat inked(const QColor& colour, QFont::Weight weight = QFont::Normal)
{
    QTextCharFormat format;
    format.setForeground(colour);
    format.setFontWeight(weight);
    return format;
}

QTextCharFormat inFont(FontRole role, const QColor& colour)
{
    QTextCharFormat format;
    format.setFont(fontFor(role));
    format.setForeground(colour);
    return format;
}

/// Joins the lines that the file's width broke, and keeps the breaks between paragraphs.
QString reflowed(const std::string& prose)
{
    static const QRegularExpression emptyLine("\\n\\s*\\n");
    QStringList parts = QString::fromStdString(prose).split(emptyLine);
    for (QString& part : parts)
        part = part.simplified();
    return parts.join(QChar::LineSeparator);
}

class NotationWriter {
    Q_DECLARE_TR_FUNCTIONS(NotationWriter)

public:
    NotationWriter(QTextDocument& document, const GameCursor& cursor, const NotationOptions& options)
        : out_(&document), cursor_(cursor), game_(cursor.game()), options_(options), written_(shownMoves(cursor))
    {
        for (const std::vector<NodeId>& group : transpositionsIn(game_))
            transposing_.insert(group.begin(), group.end());
    }

    NotationIndex write()
    {
        out_.beginEditBlock();
        if (options_.allTags)
            writeTags();
        writeWarnings();
        writeLines(game_.info.textBefore, inked(theme().secondary));
        writeMoves();
        writeEnding();
        writeLines(game_.info.textAfter, inked(theme().secondary));
        if (game_.info.isDamaged())
            writeVerbatim();
        out_.endEditBlock();
        return std::move(index_);
    }

private:
    void endParagraph()
    {
        inParagraph_ = false;
        needsNumber_ = true;
    }

    void beginParagraph(int gap)
    {
        const int depth = std::min(depth_, deepestIndent);
        QTextBlockFormat format;
        format.setLeftMargin(depth * variationIndent);
        format.setTopMargin(gap);
        format.setLineHeight(5, QTextBlockFormat::LineDistanceHeight);
        if (index_.paragraphs.empty())
            out_.setBlockFormat(format);
        else
            out_.insertBlock(format);
        index_.paragraphs.push_back({depth, std::exchange(opening_, std::nullopt)});
        inParagraph_ = true;
    }

    void beginWord()
    {
        if (inParagraph_)
            out_.insertText(depth_ == 0 ? "  " : " ", QTextCharFormat());
        else
            beginParagraph(depth_ == 0 ? 4 : 1);
    }

    void writeLines(std::string_view text, const QTextCharFormat& format)
    {
        int gap = 8;
        for (const QString& line : text.empty() ? QStringList() : QString::fromUtf8(text).split('\n')) {
            beginParagraph(std::exchange(gap, 0));
            out_.insertText(withoutBreaks(line), format);
        }
        endParagraph();
    }

    /// These would begin blocks that the index does not know.
    static QString withoutBreaks(QString text)
    {
        static const QRegularExpression breaks("[\\r\\n\\x{2029}]");
        return text.remove(breaks);
    }

    void writeTags()
    {
        for (const GameFact& fact : factsOf(game_.info, cursor_.fileInfo())) {
            beginParagraph(0);
            QTextBlockFormat columns;
            columns.setLeftMargin(120);
            columns.setTextIndent(-120);
            columns.setTabPositions({QTextOption::Tab(120, QTextOption::LeftTab)});
            out_.mergeBlockFormat(columns);
            out_.insertText(fact.title + " \t", inFont(FontRole::Tags, theme().secondary));
            out_.insertText(fact.value.simplified(), inFont(FontRole::Tags, theme().text));
        }
        endParagraph();
    }

    void writeWarnings()
    {
        for (const Warning& warning : game_.info.warnings) {
            const QString reason = QString::fromStdString(warning.reason);
            const QString text = warning.line > 0 ? tr("Line %1: %2").arg(warning.line).arg(reason) : reason;
            writeLines(("⚠ " + text).toStdString(), inked(theme().warning));
        }
    }

    void writeMoves()
    {
        const std::vector<ReadingItem> items = readingOrder(game_.tree);
        for (auto item = items.begin(); item != items.end(); ++item) {
            const auto [kind, node] = *item;
            switch (kind) {
            case ReadingItem::Kind::Node:
                if (options_.folded.contains(node)) {
                    writeMove(node);
                    out_.insertText(" …", inked(theme().secondary));
                    item = std::find(item, items.end(), ReadingItem{ReadingItem::Kind::CloseVariation, node}) - 1;
                    break;
                }
                writeComments(node, Comment::Place::BeforeMove);
                writeMove(node);
                writeName(node);
                writeComments(node, Comment::Place::AfterMove);
                break;
            case ReadingItem::Kind::OpenVariation:
                endParagraph();
                ++depth_;
                opening_ = node;
                break;
            case ReadingItem::Kind::CloseVariation:
                endParagraph();
                --depth_;
                break;
            case ReadingItem::Kind::AfterVariations: writeComments(node, Comment::Place::AfterVariations); break;
            }
        }
    }

    void writeMove(NodeId node)
    {
        const ShownMove& move = written_[indexOf(node)];
        if (move.label.isEmpty() && node == rootNode)
            return;
        if (!move.number.isReply && out_.positionInBlock() > longestParagraph)
            endParagraph();
        const bool numbered = !move.label.isEmpty() && (needsNumber_ || !move.number.isReply);
        beginWord();
        const int start = out_.position();
        if (numbered)
            out_.insertText(QString::number(move.number.value) + (move.number.isReply ? "…" : ".") + u'\u2060',
                            inked(theme().secondary));
        QString text = move.label.isEmpty() ? tr("(set-up)") : move.label;
        if (options_.figurines && !move.label.isEmpty())
            text = withFigurines(text, *game_.info.rules);
        text += nagText(game_.tree.annotations(node).nags);
        out_.insertText(unbreakable(text), inked(theme().text, depth_ == 0 ? QFont::DemiBold : QFont::Normal));
        index_.moves.push_back({node, start, out_.position()});
        for (auto [flag, words] : problemFlagsAt(game_.tree, node)) {
            words.prepend(flag == NodeFlag::Right ? " ✓ " : flag == NodeFlag::Wrong ? " ✗ " : " ");
            out_.insertText(words.replace(' ', QChar::Nbsp),
                            inked(flag == NodeFlag::Wrong ? theme().error : theme().accent));
        }
        if (transposing_.contains(node))
            out_.insertText(QString(QChar::Nbsp) + "⇄", inked(theme().accent));
        needsNumber_ = false;
    }

    /// Puts word joiners after the signs, so that no line ends inside "O-O" or "Qh5+!".
    static QString unbreakable(QString text)
    {
        static const QRegularExpression sign("([^A-Za-z0-9])(?=.)");
        return text.replace(sign, "\\1\u2060");
    }

    void writeName(NodeId node)
    {
        const Annotations& annotations = game_.tree.annotations(node);
        QString name = QString::fromStdString(nodeName(annotations)).simplified();
        if (node == rootNode && !game_.tree.step(node).move)
            name = (name + nagText(annotations.nags)).trimmed();
        if (name.isEmpty())
            return;
        beginWord();
        out_.insertText(name, inked(theme().accent, QFont::Medium));
        needsNumber_ = true;
    }

    void writeComments(NodeId node, Comment::Place place)
    {
        if (options_.edited == CommentSpot{node, place}) {
            index_.editedBlock = static_cast<int>(index_.paragraphs.size());
            beginParagraph(4);
            beginParagraph(0);
            endParagraph();
            return;
        }
        for (const Comment& comment : game_.tree.annotations(node).comments) {
            const QString prose = comment.place == place ? beginComment(node, comment) : QString();
            if (prose.isEmpty())
                continue;
            const bool standsAlone = depth_ == 0 && (node == rootNode || prose.size() > longestInlineComment);
            if (standsAlone)
                endParagraph();
            beginWord();
            const int start = out_.position();
            out_.insertText(prose, inFont(FontRole::Comments, theme().comment));
            index_.comments.push_back({{node, place}, start, out_.position()});
            needsNumber_ = true;
            if (standsAlone)
                endParagraph();
        }
    }

    /// Writes the evaluation that an engine's comment comes to, and returns the words that are left for people.
    QString beginComment(NodeId node, const Comment& comment)
    {
        if (options_.engineData)
            return reflowed(proseOf(comment.text));
        const auto& move = game_.tree.step(node).move;
        const ReadableComment readable = readableComment(proseOf(comment.text), move ? move->side : Side::White);
        if (!readable.evaluation.isEmpty() && inParagraph_) {
            QTextCharFormat small = inked(theme().secondary);
            small.setProperty(QTextFormat::FontSizeAdjustment, -1);
            out_.insertText(QChar::Nbsp + unbreakable(readable.evaluation), small);
        }
        return reflowed(readable.prose);
    }

    void writeEnding()
    {
        if (game_.info.result != GameResult::Unknown) {
            endParagraph();
            beginWord();
            out_.insertText(resultOf(game_.info), inked(theme().text, QFont::DemiBold));
        }
        if (game_.tree.firstChild(rootNode) || game_.info.isDamaged())
            return;
        const QString hint = game_.info.tags.empty()
                                 ? tr("Moves and comments appear here. Choose a game in the list, play a move on the "
                                      "board, or just type one.")
                                 : tr("This game has no moves. Any that you play on the board appear here.");
        writeLines(hint.toStdString(), inked(theme().secondary));
    }

    void writeVerbatim()
    {
        writeLines(tr("This game is damaged. Its whole text is kept:").toStdString(), inked(theme().warning));
        QTextCharFormat format = inked(theme().secondary);
        format.setFontFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family(), "monospace"});
        format.setFontPointSize(0.9 * out_.document()->defaultFont().pointSizeF());
        writeLines(game_.info.verbatim, format);
    }

    QTextCursor out_;
    const GameCursor& cursor_;
    const Game& game_;
    const NotationOptions& options_;
    std::vector<ShownMove> written_;
    std::set<NodeId> transposing_;
    NotationIndex index_;
    int depth_ = 0;
    std::optional<NodeId> opening_;
    bool inParagraph_ = false;
    bool needsNumber_ = true;
};

} // namespace

NotationIndex writeNotation(QTextDocument& document, const GameCursor& cursor, const NotationOptions& options)
{
    return NotationWriter(document, cursor, options).write();
}

} // namespace kifolio::ui
