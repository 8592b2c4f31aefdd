#include "core/formats/pgn_writer.h"

#include "core/base/ascii.h"
#include "core/formats/pgn_escapes.h"
#include "core/formats/pgn_splitter.h"
#include "core/formats/pgn_syntax.h"
#include "core/text/lines.h"
#include "core/tree/reading_order.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "core/variants/unchecked.h"

#include <charconv>
#include <cstring>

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
        for (const Comment& comment : annotations.comments) {
            if (comment.place == Comment::Place::BeforeMove)
                writeComment(std::exchange(followsBracket_, true)
                                 ? comment.text
                                 : std::string(pgn::beforeMoveMark) + ' ' + comment.text);
        }
        beginWord();
        if (!number.isReply || needsNumber_)
            word_.append(std::to_string(number.value)).append(number.isReply ? "... " : ". ");
        word_.append(text);
        needsNumber_ = followsBracket_ = false;
        for (const Nag nag : annotations.nags) {
            beginWord();
            word_.append("$").append(std::to_string(static_cast<int>(nag)));
        }
        comments(annotations, Comment::Place::AfterMove);
    }

    /// The same as move() for each, for a game that has nothing else.
    void plainMoves(WrittenLine& line)
    {
        // Copying a fixed size is much quicker than copying the right one.
        constexpr std::size_t usualText = 8;
        constexpr std::size_t longestNumber = 11;
        const std::size_t start = out_.size();
        line.texts.append(usualText, ' ');
        out_.resize(start + line.texts.size() + line.moves.size() * (longestNumber + sizeof "... "));
        const char* text = line.texts.data();
        char* end = out_.data() + start;
        const char* lineStart = end;
        for (const auto& [number, size] : line.moves) {
            const bool isFirst = &number == &line.moves.front().number;
            char* gap = end;
            end += isFirst ? 0 : 1;
            if (!number.isReply || isFirst) {
                end = std::to_chars(end, end + longestNumber, number.value).ptr;
                end = number.isReply ? std::copy_n("... ", 4, end) : std::copy_n(". ", 2, end);
            }
            std::memcpy(end, text, usualText);
            if (size > usualText)
                std::memcpy(end, text, size);
            end += size;
            text += size;
            if (!isFirst) {
                const bool fits = static_cast<std::size_t>(end - lineStart) <= width;
                *gap = fits ? ' ' : '\n';
                lineStart = fits ? lineStart : gap + 1;
            }
        }
        column_ = end - lineStart;
        out_.resize(end - out_.data());
    }

    void notesOfStart(const Annotations& annotations)
    {
        for (const Nag nag : annotations.nags)
            writeComment(std::string(pgn::glyphMark) + std::to_string(static_cast<int>(nag)) + ']');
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
        needsNumber_ = followsBracket_ = true;
    }

    void closeVariation()
    {
        if (word_.ends_with(')') && word_.size() >= width)
            beginWord();
        word_.push_back(')');
        needsNumber_ = followsBracket_ = true;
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

    void writeComment(std::string_view text)
    {
        needsNumber_ = true;
        beginWord();
        word_.append("{").append(pgn::escapedComment(text)).append("}");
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
    }

    std::string& out_;
    std::string word_;
    std::size_t column_ = 0;
    bool needsNumber_ = true;
    bool followsBracket_ = false;
};

void appendTag(std::string& out, std::string_view name, std::string_view value)
{
    const std::size_t start = out.size();
    out.resize(start + name.size() + 2 * value.size() + sizeof "[ \"\"]");
    char* end = out.data() + start;
    *end++ = '[';
    end = std::copy_n(" \"", 2, std::ranges::copy(name, end).out);
    for (const char c : value) {
        if (c == '"' || c == '\\')
            *end++ = '\\';
        *end++ = isLineEnd(c) ? ' ' : c;
    }
    out.resize(std::copy_n("\"]\n", 3, end) - out.data());
}

/// A game that was made rather than read may lack the tags without which its moves mean nothing.
void appendMissingStart(std::string& out, const GameInfo& info)
{
    const auto lacks = [&](std::string_view name) {
        return std::ranges::none_of(info.tags, [&](const Tag& tag) { return lowered(tag.name) == name; });
    };
    if (!info.rules || (info.rules == &defaultRules() && info.start.empty()))
        return;
    const RulesTags defining = definingTagsOf(*info.rules);
    // A definition may switch legality off itself, and then needs no tag.
    const bool isFreed = isUnchecked(*info.rules) && uncheckedRulesWithId(info.rules->id());
    // Rules that a record spelled out get their board from its FEN.
    const std::string start =
        info.start.empty() && (isFreed || !defining.men.empty() || !defining.setup.empty() || !defining.changes.empty())
            ? info.rules->setupText(info.rules->initialSetup())
            : info.start;
    RulesTags telling;
    for (const Tag& tag : info.tags)
        telling.note(tag.name, tag.value);
    telling.note("FEN", start);
    telling.note("Legality", isFreed ? "off" : "");
    if (lacks("variant") && rulesOfTags(telling).value_or(nullptr) != info.rules)
        appendTag(out, "Variant", info.variant);
    if (lacks("legality") && isFreed)
        appendTag(out, "Legality", "off");
    for (const auto& [name, value] : {std::pair("VariantMen", defining.men),
                                      {"VariantSetup", defining.setup},
                                      {"VariantRules", defining.changes}}) {
        if (!value.empty() && lacks(lowered(name)))
            appendTag(out, name, value);
    }
    if (lacks("fen") && !start.empty()) {
        if (lacks("setup"))
            appendTag(out, "SetUp", "1");
        appendTag(out, "FEN", start);
    }
}

/// Writes what surrounds the moves, and calls writeMoves(MovetextWriter&) for them.
template <typename WriteMoves>
std::string framedGame(const GameInfo& info, WriteMoves writeMoves)
{
    thread_local std::string out;
    out.clear();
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
                writer.notesOfStart(annotations);
            else
                writer.move(number, text, annotations);
        }
    }
}

void writePackedLine(MovetextWriter& writer, const PackedGame& game)
{
    if (!game.info.rules)
        return;
    thread_local WrittenLine line;
    game.info.rules->writeLine(game.line(), line);
    writer.plainMoves(line);
}

} // namespace

std::string pgnText(const Game& game)
{
    const auto writeMoves = [&](MovetextWriter& writer) { writeTree(writer, game); };
    if (!game.info.tags.empty() || game.tree.firstChild(rootNode) || game.tree.annotations(rootNode).empty())
        return framedGame(game.info, writeMoves);
    // With neither a tag nor a move it would be read as stray text.
    GameInfo tagged = game.info;
    tagged.tags.push_back({"Event", "?"});
    return framedGame(tagged, writeMoves);
}

Result<std::string> pgnText(const PackedGame& game)
{
    if (game.notes.empty() || game.info.isDamaged())
        return framedGame(game.info, [&](MovetextWriter& writer) { writePackedLine(writer, game); });
    return unpack(game).map([](const Game& unpacked) { return pgnText(unpacked); });
}

} // namespace kifolio
