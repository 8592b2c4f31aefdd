#include "core/formats/pgn_reader.h"

#include "core/base/ascii.h"
#include "core/formats/limits.h"
#include "core/formats/pgn_plain_moves.h"
#include "core/formats/pgn_syntax.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_tree.h"
#include "core/formats/tag_values.h"
#include "core/text/decode.h"
#include "core/text/lines.h"
#include "core/text/unicode.h"
#include "core/variants/definitions.h"

namespace kifolio::pgn {
namespace {

Token asideToken(std::string_view line)
{
    if (line.starts_with(';') || line.starts_with('%'))
        return {.kind = Token::Kind::LineComment, .text = line};
    if (line.starts_with('{') && line.ends_with('}'))
        line = line.substr(1, line.size() - 2);
    return {.kind = Token::Kind::Comment, .text = line};
}

RulesTags rulesTagsAmong(std::span<const Tag> tags)
{
    RulesTags found;
    for (const Tag& tag : tags)
        found.note(tag.name, tag.value);
    return found;
}

/// What follows a game's tags, and how to read it.
struct Body {
    std::string_view text;
    std::vector<Token> asides; ///< Other text among the tags, which becomes the first comments.
    RulesTags telling;
    Result<const Rules*> rules;

    [[nodiscard]] MoveSpelling spelling() const { return rules ? spellingOf(**rules) : MoveSpelling::Chess; }

    [[nodiscard]] bool mayBePlain() const
    {
        return rules && asides.empty() && text.size() <= limits::gameParts && spelling() == MoveSpelling::Chess;
    }

    void readTokens(Tokens& tokens) const
    {
        tokenize(text, tokens, spelling());
        tokens.all.insert(tokens.all.begin(), asides.begin(), asides.end());
    }
};

/// Takes the tags off the text, and returns the other text among them. It keeps the storage of what `tags` held.
std::vector<Token> takeTags(std::string_view& text, std::vector<Tag>& tags)
{
    constexpr std::size_t usualTags = 12;
    tags.reserve(usualTags);
    std::size_t count = 0;
    unsigned roster = 0;
    std::vector<Token> asides;
    while (const auto item = nextHeaderItem(text)) {
        // Decoding can uncover a tag that would have begun another game. Written as a tag, it would do so.
        const unsigned bit = rosterBit(item->name);
        if ((std::exchange(roster, roster | bit) & bit) != 0) {
            asides.push_back(asideToken(skipBlanksAndLineEnds(text.substr(0, item->end))));
        } else if (!item->name.empty()) {
            Tag& tag = count < tags.size() ? tags[count] : tags.emplace_back();
            ++count;
            if (tag.name != item->name)
                tag.name = item->name;
            if (item->isLiteral)
                tag.value = item->value;
            else
                tag.value = unescaped(item->value);
        } else if (count > 0) {
            asides.push_back(asideToken(item->value));
        } else {
            break;
        }
        text.remove_prefix(item->end);
    }
    tags.resize(count);
    return asides;
}

Body readTags(std::string_view text, std::vector<Tag>& tags, std::string_view variant = {})
{
    std::vector<Token> asides = takeTags(text, tags);
    if (variant == Reading::legalityOff)
        tags.push_back({"Legality", "off"});
    else if (!variant.empty() && rulesTagsAmong(tags).variant.empty())
        tags.push_back({"Variant", std::string(variant)});
    const RulesTags telling = rulesTagsAmong(tags);
    Result<const Rules*> rules = rulesOfTags(telling);
    if (rules && (*rules)->hasShapes())
        rules = failure("PGN cannot hold a game of {}, which is read from SGF", (*rules)->variant());
    return {text, std::move(asides), telling, std::move(rules)};
}

/// Reads the tags at once, and then the rest in one of two ways.
class RecordParser {
public:
    RecordParser(const Record& record, const std::string& encoding, Tokens& tokens, std::string_view variant = {})
        : record_(record), encoding_(encoding), text_(record.text), firstLine_(record.line), tokens_(tokens)
    {
        // Decode before tokenizing: the second byte of a Shift-JIS character can equal '\' or '}'.
        if (!isAscii(text_))
            text_ = decoded_ = toUtf8(text_, encoding);
        body_ = readTags(text_, info_.tags, variant);
        adoptRules();
    }

    Game readGame()
    {
        readTokens();
        return buildGame();
    }

    PackedGame readPacked()
    {
        thread_local std::vector<std::string_view> moves;
        if (info_.rules && body_.mayBePlain()) {
            const auto result = splitPlainMoves(body_.text, moves);
            if (auto steps = result ? info_.rules->packWrittenLine(info_.start, moves) : std::nullopt) {
                readResult(*result);
                readStrayText();
                return {.info = std::move(info_), .steps = std::move(*steps)};
            }
        }
        readTokens();
        if (auto steps =
                info_.rules && takeOnlyMoves(moves) ? info_.rules->packWrittenLine(info_.start, moves) : std::nullopt)
            return {.info = std::move(info_), .steps = std::move(*steps)};
        return pack(buildGame());
    }

private:
    void readTokens()
    {
        body_.readTokens(tokens_);
        if (info_.rules && !tokens_.refusal.empty()) {
            damage(text_, tokens_.refusal);
            info_.rules = nullptr;
            info_.start.clear();
        }
        readResult(tokens_.result.value_or(GameResult::Unknown));
        for (const std::string_view bracket : tokens_.strayBrackets)
            warn(bracket, fmt::format("this {} closes nothing", bracket));
        readStrayText();
    }

    /// False if the game has more than moves.
    bool takeOnlyMoves(std::vector<std::string_view>& moves) const
    {
        moves.clear();
        for (const Token& token : tokens_.all) {
            if (token.kind == Token::Kind::Move)
                moves.push_back(token.text);
            else if (token.kind != Token::Kind::Number)
                return false;
        }
        return true;
    }

    Game buildGame()
    {
        if (!info_.rules)
            return {.info = std::move(info_)};
        BuiltTree built = buildTree(tokens_.all, **info_.rules->startPosition(info_.start));
        if (built.faults.size() == 1 && isDoubleForfeit(built.faults.front()))
            built.faults.clear();
        for (Fault& fault : built.faults)
            damage(fault.where, std::move(fault.reason));
        return {std::move(info_), std::move(built.tree)};
    }

    void warn(std::string_view where, std::string reason)
    {
        constexpr std::size_t mostWarnings = 20;
        if (info_.warnings.size() < mostWarnings)
            info_.warnings.push_back({firstLine_ + countLineEnds({text_.data(), where.data()}), std::move(reason)});
    }

    /// The causes of damage come before the other warnings, since a list may show only the first.
    void damage(std::string_view where, std::string reason)
    {
        constexpr std::ptrdiff_t mostFaults = 20;
        if (!info_.isDamaged())
            info_.verbatim = withLineFeeds(text_);
        if (faults_ < mostFaults) {
            const std::uint64_t line = firstLine_ + countLineEnds({text_.data(), where.data()});
            info_.warnings.insert(info_.warnings.begin() + faults_++, {line, std::move(reason)});
        }
    }

    [[nodiscard]] std::string_view placeOfTag(std::string_view name) const
    {
        const std::size_t at = text_.find('[' + std::string(name));
        return at == std::string_view::npos ? text_ : text_.substr(at);
    }

    [[nodiscard]] std::string_view tagInAnyCase(std::string_view name) const
    {
        for (const Tag& tag : info_.tags) {
            if (std::ranges::equal(tag.name, name, {}, toLower, toLower))
                return trimmed(tag.value);
        }
        return {};
    }

    void adoptRules()
    {
        const std::string_view fen = body_.telling.fen;
        const Rules* rules = body_.rules.value_or(nullptr);
        info_.variant = rules ? rules->variant() : lowered(body_.telling.variant);
        if (!rules) {
            damage(placeOfTag("Variant"), body_.rules.error().message);
            return;
        }
        if (!fen.empty()) {
            const auto start = rules->startPosition(fen);
            if (!start) {
                damage(placeOfTag("FEN"), "bad FEN: " + start.error().message);
                return;
            }
            if ((*start)->setup() != rules->initialSetup())
                info_.start = fen;
        }
        info_.rules = rules;
    }

    void readResult(GameResult written)
    {
        const GameResult tagged = parseResult(tagInAnyCase("Result")).value_or(GameResult::Unknown);

        info_.result = tagged == GameResult::Unknown ? written : tagged;
        if (written != GameResult::Unknown && written != info_.result) {
            warn(text_.substr(text_.size()), fmt::format("the moves end in {}, but the Result tag says {}",
                                                         resultText(written), resultText(tagged)));
        }
    }

    /// "0-0" is castling wherever it can be, and otherwise may repeat the Result tag.
    [[nodiscard]] bool isDoubleForfeit(const Fault& fault) const
    {
        return fault.where == "0-0" && fault.where.end() == text_.end() && info_.tag("Result") == fault.where;
    }

    void readStrayText()
    {
        if (record_.before.empty() && record_.after.empty())
            return;
        info_.textBefore = strayText(toUtf8(record_.before, encoding_));
        info_.textAfter = strayText(toUtf8(record_.after, encoding_));
        if (containsMoves(record_.before)) {
            const std::uint64_t lines = countLineEnds(skipBlanksAndLineEnds(record_.before));
            info_.warnings.push_back({firstLine_ - std::min(lines, firstLine_),
                                      "the text before this game looks like moves, but starts no game"});
        }
        if (containsMoves(record_.after)) {
            const std::uint64_t lines =
                countLineEnds(record_.after) - countLineEnds(skipBlanksAndLineEnds(record_.after));
            info_.warnings.push_back({firstLine_ + countLineEnds(text_) + lines,
                                      "the text after this game looks like moves, but starts no game"});
        }
    }

    const Record& record_;
    const std::string& encoding_;
    std::string decoded_;
    std::string_view text_;
    std::uint64_t firstLine_;
    Tokens& tokens_;
    GameInfo info_;
    Body body_;
    std::ptrdiff_t faults_ = 0;
};

} // namespace

Game readGame(const Record& record, const std::string& encoding)
{
    Tokens tokens;
    return RecordParser(record, encoding, tokens).readGame();
}

Game readGameAs(const Record& record, const Reading& reading)
{
    Tokens tokens;
    if (reading.variant != Reading::legalityOff)
        return RecordParser(record, reading.encoding, tokens, reading.variant).readGame();
    Game game = readGame(record, reading.encoding);
    if (!game.info.isDamaged())
        return game;
    Game freed = RecordParser(record, reading.encoding, tokens, reading.variant).readGame();
    return !game.info.rules || !freed.info.isDamaged() ? std::move(freed) : std::move(game);
}

PackedGame readPacked(const Record& record, const std::string& encoding)
{
    thread_local Tokens tokens;
    return RecordParser(record, encoding, tokens).readPacked();
}

bool Glance::lookAt(const Record& record)
{
    movetext_ = record.text;
    if (!isAscii(movetext_))
        return false;
    hasAsides_ = !takeTags(movetext_, tagsOnly_.info.tags).empty();
    return true;
}

std::optional<Glance::PlainLine> Glance::plainLine()
{
    const RulesTags telling = rulesTagsAmong(tagsOnly_.info.tags);
    const Body body{movetext_, {}, telling, rulesOfTags(telling)};
    if (hasAsides_ || !telling.fen.empty() || !body.mayBePlain() || !splitPlainMoves(movetext_, moves_))
        return std::nullopt;
    return PlainLine{**body.rules, moves_};
}

std::vector<std::string> proseInText(std::string_view text)
{
    std::vector<Tag> tags;
    Tokens tokens;
    readTags(text, tags).readTokens(tokens);
    std::vector<std::string> found;
    for (const Token& token : tokens.all) {
        if (std::string prose = token.isComment() ? proseOf(commentText(token)) : ""; !prose.empty())
            found.push_back(std::move(prose));
    }
    return found;
}

} // namespace kifolio::pgn
