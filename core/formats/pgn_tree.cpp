#include "core/formats/pgn_tree.h"

#include "core/base/ascii.h"
#include "core/formats/board_command.h"
#include "core/formats/pgn_escapes.h"
#include "core/text/unicode.h"

#include <array>

namespace kifolio::pgn {
namespace {

constexpr std::string_view englishLetters = "KQRBN";
/// German, French, Spanish and Italian, Dutch.
constexpr std::array<std::string_view, 4> foreignLetters = {"KDTLS", "RDTFC", "RDTAC", "KDTLP"};

/// Whether every piece that the moves name has one of these letters.
bool isWrittenIn(std::span<const Token> tokens, std::string_view letters)
{
    const auto isKnown = [&](char c) {
        return !isUpper(c) || c == 'O' || c == 'Z' || letters.find(c) != std::string_view::npos;
    };
    return std::ranges::all_of(tokens, [&](const Token& token) {
        return token.kind != Token::Kind::Move || std::ranges::all_of(token.text, isKnown);
    });
}

class TreeBuilder {
public:
    TreeBuilder(std::span<const Token> tokens, const Position& start, std::string_view letters)
        : tokens_(tokens), letters_(letters)
    {
        lines_.push_back({.position = start.clone()});
    }

    BuiltTree build() &&
    {
        for (next_ = 0; next_ < tokens_.size();)
            read(tokens_[next_++]);
        if (lines_.size() > 1)
            built_.faults.push_back({lines_[1].opening, "the variation is never closed"});
        while (lines_.size() > 1)
            closeVariation();
        attachWaiting();
        return std::move(built_);
    }

private:
    using Kind = Token::Kind;

    struct OpenLine {
        NodeId node = rootNode;             ///< The last move, or the node that the line branches from.
        std::unique_ptr<Position> position; ///< After `node`. Null for a variation that follows no move.
        std::unique_ptr<Position> before;   ///< Before the last move, if a variation follows that.
        std::string_view opening;
        bool hasMove = false;
        bool isBetweenMoves = false; ///< A number or a bracket has come since the last move.
    };

    void read(const Token& token)
    {
        switch (token.kind) {
        case Kind::Move: play(token); break;
        case Kind::Number: lines_.back().isBetweenMoves = true; break;
        case Kind::Nag: addNag(token.nag); break;
        case Kind::Open: openVariation(token); break;
        case Kind::Close: closeVariation(); break;
        case Kind::UnclosedComment: built_.faults.push_back({token.text, "the comment is never closed"}); break;
        case Kind::Comment:
        case Kind::LineComment:
        case Kind::Result: addComment(commentText(token), token); break;
        }
    }

    void addComment(std::string text, const Token& token)
    {
        if (text.starts_with(glyphMark) && text.ends_with(']')) {
            const std::string_view number = std::string_view(text).substr(glyphMark.size());
            if (const auto nag = toNumber<std::uint8_t>(number.substr(0, number.size() - 1)))
                return addNag(Nag{*nag});
        }
        if (text.starts_with(beforeMoveMark)) {
            text = std::string(trimmed(std::string_view(text).substr(beforeMoveMark.size())));
            lines_.back().isBetweenMoves = true;
        }
        if (text.empty())
            return;
        if (lines_.back().hasMove && !lines_.back().isBetweenMoves)
            updateBoard(text, token);
        if (lines_.back().isBetweenMoves)
            waiting_.comments.push_back({Comment::Place::BeforeMove, std::move(text)});
        else
            built_.tree.annotations(lines_.back().node)
                .comments.push_back({Comment::Place::AfterMove, std::move(text)});
    }

    void updateBoard(std::string_view comment, const Token& token)
    {
        OpenLine& line = lines_.back();
        const auto placements = placementsOfComment(comment, *line.position);
        if (!placements)
            return abandonLine({token.text, placements.error().message});
        if (placements->empty())
            return;
        line.position->rearrange(*placements, std::nullopt);
        Step step = built_.tree.takeStep(line.node);
        step.placements.insert(step.placements.end(), placements->begin(), placements->end());
        built_.tree.setStep(line.node, std::move(step));
    }

    void addNag(Nag nag)
    {
        const OpenLine& line = lines_.back();
        const bool followsNumber =
            next_ >= 2 && tokens_[next_ - 2].kind == Kind::Number && isDigit(tokens_[next_ - 2].text.front());
        const bool isPrefix = followsNumber || (line.isBetweenMoves && !line.hasMove);
        (isPrefix ? waiting_ : built_.tree.annotations(line.node)).nags.push_back(nag);
    }

    [[nodiscard]] bool variationFollows() const
    {
        const auto rest = tokens_.subspan(next_);
        const auto found = std::ranges::find_if(
            rest, [](const Token& t) { return t.kind == Kind::Move || t.kind == Kind::Open || t.kind == Kind::Close; });
        return found != rest.end() && found->kind == Kind::Open;
    }

    [[nodiscard]] Result<Move> parse(std::string_view text, const Position& position) const
    {
        constexpr std::size_t longestMove = 40;
        constexpr std::size_t longestOfLegs = 1000;
        if (text.size() > (text.find(',') == std::string_view::npos ? longestMove : longestOfLegs)) {
            std::string_view shown = text.substr(0, longestMove);
            while (!isUtf8(shown))
                shown.remove_suffix(1);
            return failure("{}... is not a move", shown);
        }
        if (letters_ == englishLetters)
            return position.parseMove(text);
        std::string english(text);
        for (char& c : english) {
            if (const std::size_t piece = letters_.find(c); piece != std::string_view::npos)
                c = englishLetters[piece];
        }
        return position.parseMove(english);
    }

    void play(const Token& token)
    {
        OpenLine& line = lines_.back();
        if (!line.position) {
            abandonLine({token.text, "the variation has no move before it"});
            return;
        }
        auto move = parse(token.text, *line.position);
        if (!move) {
            const auto [number, isReply] = line.position->moveNumber();
            abandonLine({token.text, fmt::format("{}{} {}", number, isReply ? "..." : ".", move.error().message)});
            return;
        }
        line.before = variationFollows() ? line.position->clone() : nullptr;
        line.position->play(*move);
        line.node = built_.tree.addChild(line.node, {std::move(*move)});
        built_.tree.annotations(line.node) = std::exchange(waiting_, {});
        line.hasMove = true;
        line.isBetweenMoves = false;
    }

    void abandonLine(Fault fault)
    {
        built_.faults.push_back(std::move(fault));
        for (int depth = 0; next_ < tokens_.size(); ++next_) {
            const Kind kind = tokens_[next_].kind;
            if (kind == Kind::Close && depth == 0)
                return;
            depth += kind == Kind::Open ? 1 : kind == Kind::Close ? -1 : 0;
        }
    }

    void openVariation(const Token& token)
    {
        OpenLine& outer = lines_.back();
        outer.isBetweenMoves = outer.isBetweenMoves || outer.hasMove;
        OpenLine line{.node = outer.node, .opening = token.text, .isBetweenMoves = true};
        if (outer.before) {
            line.node = *built_.tree.parent(outer.node);
            line.position = outer.before->clone();
        }
        lines_.push_back(std::move(line));
    }

    void closeVariation()
    {
        if (lines_.back().hasMove)
            attachWaiting();
        else
            lines_[lines_.size() - 2].isBetweenMoves = true;
        lines_.pop_back();
    }

    /// No move has come for the waiting annotations, so they belong to the line's last one.
    void attachWaiting()
    {
        GameTree& tree = built_.tree;
        const NodeId node = lines_.back().node;
        const bool hasVariations = tree.nextSibling(node) && tree.firstChild(*tree.parent(node)) == node;
        Annotations& annotations = tree.annotations(node);
        for (Comment& comment : waiting_.comments) {
            comment.place = hasVariations ? Comment::Place::AfterVariations : Comment::Place::AfterMove;
            annotations.comments.push_back(std::move(comment));
        }
        annotations.nags.insert(annotations.nags.end(), waiting_.nags.begin(), waiting_.nags.end());
        waiting_ = {};
    }

    std::span<const Token> tokens_;
    std::string_view letters_;
    std::size_t next_ = 0;
    std::vector<OpenLine> lines_;
    Annotations waiting_; ///< For the next move.
    BuiltTree built_;
};

} // namespace

BuiltTree buildTree(std::span<const Token> tokens, const Position& start)
{
    BuiltTree english = TreeBuilder(tokens, start, englishLetters).build();
    if (english.faults.empty())
        return english;
    for (const std::string_view letters : foreignLetters) {
        if (!isWrittenIn(tokens, letters))
            continue;
        if (BuiltTree foreign = TreeBuilder(tokens, start, letters).build(); foreign.faults.empty())
            return foreign;
    }
    return english;
}

} // namespace kifolio::pgn
