#include "ui/print/figures.h"

#include "core/edit/commands.h"
#include "ui/print/passage.h"

namespace kifolio::ui {
namespace {

std::optional<Square> pointPlayed(const Step& step)
{
    return step.move && !step.move->legs.empty() ? std::optional(step.move->legs.back().to) : std::nullopt;
}

bool haveSameSigns(const Markup& one, const Markup& other)
{
    return std::tie(one.labels, one.marks, one.lines, one.arrows, one.selected) ==
           std::tie(other.labels, other.marks, other.lines, other.arrows, other.selected);
}

class FigureCutter {
public:
    FigureCutter(const Game& game, std::span<const NodeId> line, std::span<const int> numbers,
                 const FigureOptions& options)
        : game_(game), tree_(game.tree), line_(line), numbers_(numbers), options_(options),
          position_(positionBefore(line.front())), mostMoves_(options.mostMoves)
    {
        if (const auto kept = nodeOptions(tree_, rootNode).hidePreviousExcept)
            mostMoves_ = static_cast<int>(std::min<std::uint32_t>(*kept, mostMoves_ - 1)) + 1;
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (!tree_.annotations(line[index]).values("FG").empty())
                lastAuthorsCut_ = index;
        }
    }

    std::vector<Figure> cut()
    {
        for (std::size_t index = 0; index < line_.size(); ++index) {
            const NodeId node = line_[index];
            position_->apply(tree_.step(node));
            const bool isLast = index + 1 == line_.size();
            const bool standsBare = hasFlag(tree_, node, NodeFlag::NoAutoNumbers) && hasWords(node) &&
                                    !hasFlag(tree_, node, NodeFlag::ShowNumbers) && tree_.step(node).move &&
                                    !(isLast && options_.omitsLastMarkup);
            const bool showsSigns = !standsBare && (isLast ? !options_.omitsLastMarkup : hasWords(node));
            const Markup signs = showsSigns ? signsOf(node) : Markup{};
            if (figure_ && (beginsFigure(index) || clashes(node, signs)))
                close();
            if (!figure_)
                begin(node, index == 0 ? options_.earlierMoves : 0);
            addMove(node);
            if (!markedPoints(signs).empty())
                figure_->diagram.markup = signs;
            if (standsBare) {
                close();
                figure_ = Figure{diagramAt(game_, node, options_.diagram)};
                figure_->diagram.numbers.clear();
            }
            figure_->nodes.push_back(node);
            if (standsBare || isLast || endsFigure(node))
                close();
        }
        return std::move(figures_);
    }

private:
    [[nodiscard]] std::unique_ptr<Position> positionBefore(NodeId node) const
    {
        const auto parent = tree_.parent(node);
        return parent ? positionAt(game_, *parent) : std::move(*game_.info.rules->startPosition(game_.info.start));
    }

    [[nodiscard]] bool hasWords(NodeId node) const
    {
        return !proseAt(tree_.annotations(node), Comment::Place::AfterMove).empty();
    }

    /// Servers mark every last move, which its number makes needless.
    [[nodiscard]] Markup signsOf(NodeId node) const
    {
        Markup markup = markupAt(game_, node);
        std::erase_if(markup.marks,
                      [&](const Markup::Mark& mark) { return mark.square == pointPlayed(tree_.step(node)); });
        markup.blackTerritory.clear();
        markup.whiteTerritory.clear();
        return markup;
    }

    [[nodiscard]] bool beginsFigure(std::size_t index) const
    {
        const NodeId node = line_[index];
        const Annotations& annotations = tree_.annotations(node);
        if (!annotations.values("FG").empty() || !annotations.values("XH").empty())
            return true;
        if (!tree_.step(node).placements.empty() || !annotations.values("VW").empty())
            return true;
        if (!figure_->moves || !tree_.step(node).move)
            return false;
        const auto [first, last] = *figure_->moves;
        // A figure that the author has ended is left whole, and a game's last few moves get none of their own.
        const bool mayBeCut =
            index > lastAuthorsCut_ && line_.size() - index > static_cast<std::size_t>(mostMoves_) / 5;
        return numberOf(node) != last + 1 || (mayBeCut && last - first + 1 >= mostMoves_);
    }

    [[nodiscard]] bool endsFigure(NodeId node) const
    {
        const Step& step = tree_.step(node);
        if (node == rootNode)
            return !step.move && startsFromComposition(game_);
        const bool isShownHere =
            isMarkedAsDiagram(tree_.annotations(node)) && tree_.annotations(node).values("FG").empty();
        return isShownHere || hasFlag(tree_, node, NodeFlag::ShowNumbers) ||
               (!step.move && !step.placements.empty() && hasWords(node));
    }

    /// Whether the node's move or its signs would mislead in the figure as it is.
    [[nodiscard]] bool clashes(NodeId node, const Markup& signs) const
    {
        const Diagram& diagram = figure_->diagram;
        const std::vector<Square> taken = markedPoints(diagram.markup);
        if (const auto point = pointPlayed(tree_.step(node)); point && std::ranges::count(taken, *point) > 0)
            return true;
        const std::vector<Square> wanted = markedPoints(signs);
        if (wanted.empty() || haveSameSigns(signs, diagram.markup))
            return false;
        const Setup now = position_->setup();
        return !taken.empty() || std::ranges::any_of(wanted, [&](Square point) {
            const auto stone = std::ranges::find(diagram.numbers, point, &NumberedStone::square);
            if (stone == diagram.numbers.end())
                return point != pointPlayed(tree_.step(node)) && now.at(point) != diagram.setup.at(point);
            return std::ranges::count(signs.labels, Markup::Label{point, std::to_string(stone->number)}) == 0;
        });
    }

    [[nodiscard]] int numberOf(NodeId node) const { return numbers_[indexOf(node)] + options_.numberOffset; }

    void begin(NodeId node, std::size_t earlierMoves)
    {
        if (node != rootNode)
            earlierMoves = nodeOptions(tree_, node).hidePreviousExcept.value_or(earlierMoves);
        std::vector<NodeId> again;
        NodeId first = node;
        while (earlierMoves > 0 && first != rootNode && tree_.step(first).placements.empty()) {
            first = *tree_.parent(first);
            again.push_back(first);
            earlierMoves -= tree_.step(first).move ? 1 : 0;
        }
        const auto before = positionBefore(first);
        before->rearrange(tree_.step(first).placements, tree_.step(first).turn);
        figure_ = Figure{diagramAt(game_, node, options_.diagram)};
        Diagram& diagram = figure_->diagram;
        figure_->title = diagram.markup.figure.value_or("");
        diagram.setup = before->setup();
        diagram.markup = {.dimmed = diagram.markup.dimmed, .view = diagram.markup.view};
        diagram.numbers.clear();
        diagram.marks.clear();
        std::for_each(again.rbegin(), again.rend(), [this](NodeId earlier) { addMove(earlier); });
    }

    void addMove(NodeId node)
    {
        Diagram& diagram = figure_->diagram;
        diagram.hasCoordinates = diagram.hasCoordinates || showsCoordinates(tree_, node);
        const auto& move = tree_.step(node).move;
        if (!move)
            return;
        const int number = numberOf(node);
        figure_->moves = {figure_->moves ? figure_->moves->first : number, number};
        const auto point = pointPlayed(tree_.step(node));
        if (!point || diagram.setup.at(*point)) {
            hidden_.emplace_back(number, point);
            return;
        }
        diagram.setup.place({*point, Piece{move->side, move->piece.value_or(PieceType{})}});
        diagram.numbers.push_back({*point, number});
        diagram.part.include(*point);
    }

    /// What a note can call the stone on this point. One that has no sign gets a letter.
    std::string signOn(Square point)
    {
        Diagram& diagram = figure_->diagram;
        auto& labels = diagram.markup.labels;
        if (const auto label = std::ranges::find(labels, point, &Markup::Label::square); label != labels.end())
            return label->text;
        if (const auto stone = std::ranges::find(diagram.numbers, point, &NumberedStone::square);
            stone != diagram.numbers.end())
            return std::to_string(stone->number);
        const bool hasShape = std::ranges::count(diagram.markup.marks, point, &Markup::Mark::square) > 0;
        for (char letter = 'a'; letter <= 'z' && !hasShape; ++letter) {
            if (std::ranges::count(labels, std::string(1, letter), &Markup::Label::text) == 0) {
                diagram.part.include(point);
                return labels.emplace_back(Markup::Label{point, std::string(1, letter)}).text;
            }
        }
        diagram.hasCoordinates = true;
        return game_.info.rules->squareName(point);
    }

    void close()
    {
        // A label on the move itself takes the place of its number.
        for (const NumberedStone& stone : figure_->diagram.numbers) {
            if (signOn(stone.square) != std::to_string(stone.number))
                hidden_.emplace_back(stone.number, stone.square);
        }
        std::ranges::sort(hidden_);
        for (const auto& [number, point] : std::exchange(hidden_, {}))
            figure_->notes.push_back({number, point ? signOn(*point) : ""});
        figures_.push_back(std::move(*figure_));
        figure_.reset();
    }

    const Game& game_;
    const GameTree& tree_;
    std::span<const NodeId> line_;
    std::span<const int> numbers_;
    const FigureOptions& options_;
    std::unique_ptr<Position> position_;
    int mostMoves_;
    std::size_t lastAuthorsCut_ = 0;
    std::optional<Figure> figure_;
    std::vector<std::pair<int, std::optional<Square>>> hidden_;
    std::vector<Figure> figures_;
};

} // namespace

std::vector<Figure> figuresOf(const Game& game, std::span<const NodeId> line, std::span<const int> numbers,
                              const FigureOptions& options)
{
    return FigureCutter(game, line, numbers, options).cut();
}

} // namespace kifolio::ui
