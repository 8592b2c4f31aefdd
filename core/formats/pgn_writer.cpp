#include "core/formats/pgn_writer.h"

#include "core/base/ascii.h"
#include "core/formats/pgn_splitter.h"
#include "core/formats/pgn_syntax.h"
#include "core/text/lines.h"
#include "core/tree/reading_order.h"
#include "core/variants/registry.h"

namespace kifolio {
namespace {

void appendPrefixedLines(std::string& out, char prefix, std::string_view text)
{
    for (; !text.empty(); text = afterFirstLine(text)) {
        const std::string_view line = firstLine(text);
        out.append(1, prefix).append(line.empty() ? "" : " ").append(line).push_back('\n');
    }
}

/// Fills lines with words. A word is held back until the next one, since closing brackets may yet join it.
class MovetextWriter {
public:
    explicit MovetextWriter(std::string& out) : out_(out) {}

    void move(MoveNumber number, std::string_view text, const Annotations& annotations = {})
    {
        if (startsVariation_)
            comments(annotations, Comment::Place::BeforeMove);
        const bool hasCommentInside = !startsVariation_ && hasComment(annotations, Comment::Place::BeforeMove);
        beginWord();
        if (!number.isReply || needsNumber_ || hasCommentInside)
            word_.append(std::to_string(number.value)).append(number.isReply ? "..." : ".");
        if (hasCommentInside) {
            comments(annotations, Comment::Place::BeforeMove);
            beginWord();
        } else if (word_.ends_with('.')) {
            word_.push_back(' ');
        }
        word_.append(text);
        needsNumber_ = startsVariation_ = false;
        notesAfter(annotations);
    }

    void notesAfter(const Annotations& annotations)
    {
        for (const Nag nag : annotations.nags) {
            beginWord();
            word_.append("$").append(std::to_string(static_cast<int>(nag)));
        }
        comments(annotations, Comment::Place::AfterMove);
    }

    void comments(const Annotations& annotations, Comment::Place place)
    {
        for (const Comment& comment : annotations.comments) {
            if (comment.place == place)
                writeComment(comment.text);
        }
    }

    void openVariation()
    {
        beginWord();
        word_ = "(";
        needsNumber_ = startsVariation_ = true;
    }

    void closeVariation()
    {
        if (word_.ends_with(')') && word_.size() >= width)
            beginWord();
        word_.push_back(')');
        needsNumber_ = true;
    }

    void finish(GameResult result)
    {
        beginWord();
        word_ = resultText(result);
        flush();
        out_.push_back('\n');
    }

private:
    static constexpr std::size_t width = 79;

    static bool hasComment(const Annotations& annotations, Comment::Place place)
    {
        return std::ranges::find(annotations.comments, place, &Comment::place) != annotations.comments.end();
    }

    void writeComment(std::string_view text)
    {
        needsNumber_ = true;
        if (text.find('}') == std::string_view::npos && !pgn::crossesGames(text)) {
            beginWord();
            word_.append("{").append(text).append("}");
            return;
        }
        flush();
        // Neighbouring ";" lines are read as one comment, so an empty one keeps two apart.
        if (column_ > 0 || followsLineComment_)
            out_.append(column_ > 0 ? "\n" : "{}\n");
        appendPrefixedLines(out_, ';', text);
        column_ = 0;
        followsLineComment_ = true;
    }

    void beginWord()
    {
        if (word_ != "(")
            flush();
    }

    void flush()
    {
        if (word_.empty())
            return;
        const std::size_t lastBreak = word_.rfind('\n');
        if (column_ > 0) {
            const bool fits = column_ + 1 + std::min(word_.find('\n'), word_.size()) <= width;
            out_.push_back(fits ? ' ' : '\n');
            column_ = fits ? column_ + 1 : 0;
        }
        out_.append(word_);
        column_ = lastBreak == std::string::npos ? column_ + word_.size() : word_.size() - lastBreak - 1;
        word_.clear();
        followsLineComment_ = false;
    }

    std::string& out_;
    std::string word_;
    std::size_t column_ = 0;
    bool needsNumber_ = true;
    bool startsVariation_ = false;
    bool followsLineComment_ = false;
};

void appendTag(std::string& out, std::string_view name, std::string_view value)
{
    out.append("[").append(name).append(" \"");
    for (const char c : value) {
        if (c == '"' || c == '\\')
            out.push_back('\\');
        out.push_back(isLineEnd(c) ? ' ' : c);
    }
    out.append("\"]\n");
}

/// A game that was made rather than read may lack the tags without which its moves mean nothing.
void appendMissingStart(std::string& out, const GameInfo& info)
{
    const auto lacks = [&](std::string_view name) {
        return std::ranges::none_of(info.tags, [&](const Tag& tag) { return lowered(tag.name) == name; });
    };
    if (!info.rules || (info.rules == &defaultRules() && info.start.empty()))
        return;
    if (lacks("variant") && lacks("fen") && info.rules != detectRules({}, info.start))
        appendTag(out, "Variant", info.variant);
    if (lacks("fen") && !info.start.empty()) {
        if (lacks("setup"))
            appendTag(out, "SetUp", "1");
        appendTag(out, "FEN", info.start);
    }
}

/// Writes what surrounds the moves, and calls writeMoves(MovetextWriter&) for them.
template <typename WriteMoves>
std::string framedGame(const GameInfo& info, WriteMoves writeMoves)
{
    std::string out;
    out.reserve(1024);
    appendPrefixedLines(out, '%', info.textBefore);
    if (!out.empty())
        out.push_back('\n');
    if (info.isDamaged()) {
        out.append(info.verbatim).push_back('\n');
        if (!pgn::endsByItself(info.verbatim))
            out.append(pgn::endMark).push_back('\n');
    } else {
        const std::size_t beforeTags = out.size();
        for (const Tag& tag : info.tags)
            appendTag(out, tag.name, tag.value);
        appendMissingStart(out, info);
        if (out.size() > beforeTags)
            out.push_back('\n');
        MovetextWriter writer(out);
        writeMoves(writer);
        writer.finish(info.result);
    }
    appendPrefixedLines(out, '%', info.textAfter);
    out.push_back('\n');
    return out;
}

void writeTree(MovetextWriter& writer, const Game& game)
{
    const std::vector<WrittenMove> written = writtenMoves(game);
    for (const auto [kind, node] : readingOrder(game.tree)) {
        const Annotations& annotations = game.tree.annotations(node);
        const auto& [number, text] = written[indexOf(node)];
        switch (kind) {
        case ReadingItem::Kind::OpenVariation: writer.openVariation(); break;
        case ReadingItem::Kind::CloseVariation: writer.closeVariation(); break;
        case ReadingItem::Kind::AfterVariations: writer.comments(annotations, Comment::Place::AfterVariations); break;
        case ReadingItem::Kind::Node:
            if (text.empty())
                writer.notesAfter(annotations);
            else
                writer.move(number, text, annotations);
        }
    }
}

void writePackedLine(MovetextWriter& writer, const PackedGame& game)
{
    if (!game.info.rules)
        return;
    const auto start = game.info.rules->startPosition(game.info.start);
    if (!start)
        return;
    Position& position = **start;
    for (const Step& step : game.info.rules->unpackLine(game.line())) {
        if (step.move)
            writer.move(position.moveNumber(), position.moveText(*step.move));
        position.apply(step);
    }
}

} // namespace

std::string pgnText(const Game& game)
{
    return framedGame(game.info, [&](MovetextWriter& writer) { writeTree(writer, game); });
}

Result<std::string> pgnText(const PackedGame& game)
{
    if (game.notes.empty() || game.info.isDamaged())
        return framedGame(game.info, [&](MovetextWriter& writer) { writePackedLine(writer, game); });
    return unpack(game).map([](const Game& unpacked) { return pgnText(unpacked); });
}

} // namespace kifolio
