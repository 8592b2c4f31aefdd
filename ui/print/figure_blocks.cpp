#include "core/tree/reading_order.h"
#include "ui/document/game_text.h"
#include "ui/print/figures.h"
#include "ui/print/passage.h"
#include "ui/tree/node_notes.h"

#include <QCoreApplication>

namespace kifolio::ui {
namespace {

/// "20, 26 at 12; 23 at a; 31: pass".
QString figureNotesText(std::span<const FigureNote> notes)
{
    std::vector<std::pair<std::string, QStringList>> groups;
    for (const auto& [number, where] : notes) {
        auto group = std::ranges::find(groups, where, &decltype(groups)::value_type::first);
        if (group == groups.end())
            group = groups.insert(group, {where, {}});
        group->second += QString::number(number);
    }
    QStringList parts;
    for (const auto& [where, numbers] : groups) {
        const QString list = numbers.join(", ");
        parts += where.empty() ? HandoutText::tr("%1:\u00A0pass").arg(list)
                               : HandoutText::tr("%1\u00A0at\u00A0%2").arg(list, QString::fromStdString(where));
    }
    return parts.join("; ");
}

class FigureBlocks : public PassageWriter {
public:
    FigureBlocks(const Game& game, const HandoutOptions& options)
        : game_(game), tree_(game.tree), options_(options), numbers_(stoneNumbers(tree_)),
          isProblem_(startsFromComposition(game))
    {
        std::vector<Square> used;
        if (isProblem_)
            std::ranges::transform(positionAt(game, rootNode)->setup().men, std::back_inserter(used),
                                   &PlacedPiece::square);
        for (const NodeId node : isProblem_ ? fileOrder(tree_) : std::vector<NodeId>()) {
            const Step& step = tree_.step(node);
            std::ranges::transform(step.placements, std::back_inserter(used), &Placement::square);
            if (step.move && !step.move->legs.empty())
                used.push_back(step.move->legs.back().to);
        }
        constexpr int smallestCorner = 7;
        usedPart_ = partAround(used, game.info.rules->board().size, smallestCorner);
    }

    void write(const Passage& passage, Blocks& out) override
    {
        out_ = &out;
        question_ = passage.endsInQuestion ? std::optional(passage.nodes.back()) : std::nullopt;
        FigureOptions wanted = usualOptions();
        wanted.omitsLastMarkup = passage.endsInQuestion;
        for (Figure& figure : figuresOf(game_, passage.nodes, numbers_, wanted)) {
            writeFigure(figure, std::nullopt, 0);
            while (!pending_.empty()) {
                const Branch branch = pending_.back();
                pending_.pop_back();
                writeVariation(branch);
            }
        }
        const NodeId last = passage.nodes.back();
        if (options_.finalDiagram && !tree_.firstChild(last) && last != rootNode && !hasTerritory(last))
            out.emplace_back(Picture{positionDiagram(last)});
    }

    [[nodiscard]] Diagram positionDiagram(NodeId node) const override
    {
        Diagram diagram = diagramAt(game_, node, usualOptions().diagram);
        crop(diagram, false);
        return diagram;
    }

private:
    struct Branch {
        NodeId first;
        QString origin; ///< "Instead of Black 23".
    };

    [[nodiscard]] FigureOptions usualOptions() const
    {
        return {{options_.coordinates, options_.isFlipped}, options_.movesPerFigure};
    }

    [[nodiscard]] bool hasTerritory(NodeId node) const
    {
        const Annotations& annotations = tree_.annotations(node);
        return !annotations.values("TB").empty() || !annotations.values("TW").empty();
    }

    /// A figure keeps its captured stones, so territory needs a diagram of the position itself. Some programs count
    /// after every move, so only a line's end and a commented node get one.
    void writeTerritory(NodeId node)
    {
        const bool isTelling = !tree_.firstChild(node) || !paragraphsAt(game_, node, Comment::Place::AfterMove).empty();
        if (!hasTerritory(node) || !isTelling || node == question_)
            return;
        Diagram diagram = positionDiagram(node);
        diagram.numbers.clear();
        out_->emplace_back(Picture{std::move(diagram)});
        out_->emplace_back(Paragraph{Paragraph::Style::Caption, {{HandoutText::tr("Territory"), TextRun::Face::Bold}}});
    }

    void writeVariation(const Branch& branch)
    {
        const std::vector<NodeId> line = tree_.lineFrom(branch.first);
        const bool setsOwnNumbers = std::ranges::any_of(line, [&](NodeId node) {
            return !tree_.annotations(node).values("MN").empty() || !tree_.annotations(node).values("XH").empty() ||
                   hasFlag(tree_, node, NodeFlag::ShowNumbers);
        });
        FigureOptions wanted = usualOptions();
        const int before = numbers_[indexOf(*tree_.parent(branch.first))];
        constexpr int longestLeadIn = 12;
        if (isProblem_ && before <= longestLeadIn)
            wanted.earlierMoves = static_cast<std::size_t>(std::max(before, 0));
        else if (options_.countsVariationsFromOne && !setsOwnNumbers)
            wanted.numberOffset = -before;
        QString origin = branch.origin;
        const auto waiting = std::exchange(pending_, {});
        for (Figure& figure : figuresOf(game_, line, numbers_, wanted))
            writeFigure(figure, std::exchange(origin, HandoutText::tr("Continued")), wanted.numberOffset, branch.first);
        pending_.insert(pending_.begin(), waiting.begin(), waiting.end());
    }

    void crop(Diagram& diagram, bool isVariation) const
    {
        if (!diagram.markup.view.empty())
            return;
        std::vector<Square> points = markedPoints(diagram.markup);
        std::ranges::transform(diagram.numbers, std::back_inserter(points), &NumberedStone::square);
        constexpr int smallestQuarter = 10;
        diagram.part =
            isVariation && !isProblem_ ? partAround(points, diagram.rules->board().size, smallestQuarter) : usedPart_;
        for (const Square point : points)
            diagram.part.include(point);
    }

    /// `origin` and `first` are a variation's.
    void writeFigure(Figure& figure, const std::optional<QString>& origin, int offset, NodeId first = rootNode)
    {
        const bool isIntroduced = !isProblem_ && !figure.nodes.empty() && figure.nodes.front() == rootNode;
        if (isIntroduced)
            writeComments(rootNode, offset);
        const bool isQuestion = !figure.moves && !figure.nodes.empty() && figure.nodes.back() == question_;
        QString name;
        if (figure.moves || (!figure.diagram.setup.men.empty() && !isQuestion)) {
            crop(figure.diagram, origin.has_value());
            name = writePicture(figure, origin);
        }
        std::vector<Branch> branches;
        for (const NodeId node : figure.nodes) {
            writeTerritory(node);
            if (node != rootNode || !isIntroduced)
                writeComments(node, offset);
            if (node == first || !options_.variations)
                continue;
            const QString move = moveName(node, offset);
            QString text = origin || isProblem_ ? HandoutText::tr("Instead of %1 in %2").arg(move, name)
                                                : HandoutText::tr("Instead of %1").arg(move);
            if (move.isEmpty() || name.isEmpty())
                text.clear();
            for (auto other = tree_.nextSibling(node); other; other = tree_.nextSibling(*other))
                branches.push_back({*other, text});
        }
        pending_.insert(pending_.begin(), branches.rbegin(), branches.rend());
    }

    /// Returns what the picture is called.
    QString writePicture(const Figure& figure, const std::optional<QString>& origin)
    {
        const bool isPosed = isProblem_ && !figure.moves && figure.nodes == std::vector{rootNode};
        const bool isFigure = !origin && !isProblem_ && figure.moves;
        QString name = isPosed    ? toPlayText(game_.info.rules, firstToPlay(game_))
                       : isFigure ? HandoutText::tr("Figure\u00A0%1").arg(++figures_)
                                  : HandoutText::tr("Dia.\u00A0%1").arg(++diagrams_);
        Paragraph caption{Paragraph::Style::Caption, {{name, TextRun::Face::Bold}}};
        if (isFigure) {
            const auto [low, high] = *figure.moves;
            caption.runs.push_back({low == high ? QString(" (%1)").arg(low) : QString(" (%1–%2)").arg(low).arg(high)});
        }
        const QString title = figure.title.empty() ? origin.value_or("") : QString::fromStdString(figure.title);
        if (!title.isEmpty())
            caption.runs.push_back({"  " + title.simplified(), TextRun::Face::Italic});
        out_->emplace_back(Picture{figure.diagram, origin && !isProblem_});
        out_->emplace_back(std::move(caption));
        if (!figure.notes.empty())
            out_->emplace_back(Paragraph{Paragraph::Style::Note, {{figureNotesText(figure.notes)}}});
        return name;
    }

    [[nodiscard]] QString moveName(NodeId node, int offset) const
    {
        const auto& move = tree_.step(node).move;
        return move ? sideText(game_.info.rules, move->side) + QChar(QChar::Nbsp) +
                          QString::number(numbers_[indexOf(node)] + offset)
                    : QString();
    }

    void writeComments(NodeId node, int offset)
    {
        if (!options_.comments || node == question_ || tree_.annotations(node).empty())
            return;
        const NodeNotes notes = notesOf(tree_, node);
        QStringList verdicts = notes.judgements;
        verdicts.removeAll(QCoreApplication::translate("NodeNotes", "Diagram"));
        if (!notes.name.isEmpty())
            verdicts.prepend(notes.name);
        QStringList texts;
        for (const auto place :
             {Comment::Place::BeforeMove, Comment::Place::AfterMove, Comment::Place::AfterVariations})
            texts += paragraphsAt(game_, node, place);
        if (verdicts.isEmpty() && texts.isEmpty())
            return;
        Paragraph paragraph;
        if (const QString move = moveName(node, offset); !move.isEmpty())
            paragraph.runs.push_back({move + ": ", TextRun::Face::Bold});
        if (!verdicts.isEmpty())
            paragraph.runs.push_back({verdicts.join(". ") + ". ", TextRun::Face::Italic});
        for (const QString& text : texts.isEmpty() ? QStringList{QString()} : texts) {
            paragraph.runs.push_back({text});
            out_->emplace_back(std::exchange(paragraph, {}));
        }
    }

    const Game& game_;
    const GameTree& tree_;
    const HandoutOptions& options_;
    std::vector<int> numbers_;
    bool isProblem_;
    BoardRegion usedPart_;
    Blocks* out_ = nullptr;
    std::optional<NodeId> question_;
    std::vector<Branch> pending_; ///< The next one last.
    int figures_ = 0;
    int diagrams_ = 0;
};

} // namespace

std::unique_ptr<PassageWriter> figureWriter(const Game& game, const HandoutOptions& options)
{
    return std::make_unique<FigureBlocks>(game, options);
}

} // namespace kifolio::ui
