#include "core/formats/pgn_reader.h"

#include "core/base/ascii.h"
#include "core/formats/pgn_syntax.h"
#include "core/formats/pgn_tags.h"
#include "core/formats/pgn_tree.h"
#include "core/formats/reading.h"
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

struct ChosenRules {
    RulesTags tags;
    Result<const Rules*> rules;
};

/// Other text among the tags becomes the first comments.
ChosenRules readTagsAndTokens(std::string_view text, std::vector<Tag>& tags, Tokens& tokens,
                              std::string_view variant = {})
{
    constexpr std::size_t usualTags = 12;
    tags.reserve(usualTags);
    std::vector<Token> asides;
    while (const auto item = nextHeaderItem(text)) {
        if (!item->name.empty())
            tags.push_back({std::string(item->name), unescaped(item->value)});
        else if (!tags.empty())
            asides.push_back(asideToken(item->value));
        else
            break;
        text.remove_prefix(item->end);
    }
    if (variant == Reading::legalityOff)
        tags.push_back({"Legality", "off"});
    else if (!variant.empty() && rulesTagsAmong(tags).variant.empty())
        tags.push_back({"Variant", std::string(variant)});
    const RulesTags telling = rulesTagsAmong(tags);
    auto rules = rulesOfTags(telling);
    tokenize(text, tokens, rules ? spellingOf(**rules) : MoveSpelling::Chess);
    tokens.all.insert(tokens.all.begin(), asides.begin(), asides.end());
    return {telling, std::move(rules)};
}

/// Reads all but the moves at once, then the moves in either of two ways.
class RecordParser {
public:
    RecordParser(const Record& record, const std::string& encoding, Tokens& tokens, std::string_view variant = {})
        : text_(record.text), firstLine_(record.line), tokens_(tokens)
    {
        // Decode before tokenizing: the second byte of a Shift-JIS character can equal '\' or '}'.
        if (!isAscii(text_))
            text_ = decoded_ = toUtf8(text_, encoding);
        adoptRules(readTagsAndTokens(text_, info_.tags, tokens_, variant));
        readResult();
        for (const std::string_view bracket : tokens_.strayBrackets)
            warn(bracket, fmt::format("this {} closes nothing", bracket));
        if (!record.before.empty() || !record.after.empty())
            readStrayText(record, encoding);
    }

    /// Nothing if the game has more than moves, or a bad one.
    std::optional<PackedGame> packPlainGame()
    {
        thread_local std::vector<std::string_view> moves;
        moves.clear();
        for (const Token& token : tokens_.all) {
            if (token.kind == Token::Kind::Move)
                moves.push_back(token.text);
            else if (token.kind != Token::Kind::Number)
                return std::nullopt;
        }
        auto steps = info_.rules ? info_.rules->packWrittenLine(info_.start, moves) : std::nullopt;
        if (!steps)
            return std::nullopt;
        return PackedGame{.info = std::move(info_), .steps = std::move(*steps)};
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

private:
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

    void adoptRules(const ChosenRules& chosen)
    {
        const std::string_view fen = chosen.tags.fen;
        const Rules* rules = chosen.rules.value_or(nullptr);
        info_.variant = rules ? rules->variant() : lowered(chosen.tags.variant);
        if (!rules) {
            damage(placeOfTag("Variant"), chosen.rules.error().message);
            return;
        }
        if (!tokens_.refusal.empty()) {
            damage(text_, tokens_.refusal);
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

    void readResult()
    {
        const GameResult tagged = parseResult(tagInAnyCase("Result")).value_or(GameResult::Unknown);
        const GameResult written = tokens_.result.value_or(GameResult::Unknown);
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

    void readStrayText(const Record& record, const std::string& encoding)
    {
        info_.textBefore = strayText(toUtf8(record.before, encoding));
        info_.textAfter = strayText(toUtf8(record.after, encoding));
        if (containsMoves(record.before)) {
            const std::uint64_t lines = countLineEnds(skipBlanksAndLineEnds(record.before));
            info_.warnings.push_back({firstLine_ - std::min(lines, firstLine_),
                                      "the text before this game looks like moves, but starts no game"});
        }
        if (containsMoves(record.after)) {
            const std::uint64_t lines =
                countLineEnds(record.after) - countLineEnds(skipBlanksAndLineEnds(record.after));
            info_.warnings.push_back({firstLine_ + countLineEnds(text_) + lines,
                                      "the text after this game looks like moves, but starts no game"});
        }
    }

    std::string decoded_;
    std::string_view text_;
    std::uint64_t firstLine_;
    Tokens& tokens_;
    GameInfo info_;
    std::ptrdiff_t faults_ = 0;
};

} // namespace

Game readGame(const Record& record, const std::string& encoding)
{
    Tokens tokens;
    return RecordParser(record, encoding, tokens).buildGame();
}

Game readGameAs(const Record& record, const Reading& reading)
{
    Tokens tokens;
    if (reading.variant != Reading::legalityOff)
        return RecordParser(record, reading.encoding, tokens, reading.variant).buildGame();
    Game game = readGame(record, reading.encoding);
    if (!game.info.isDamaged())
        return game;
    Game freed = RecordParser(record, reading.encoding, tokens, reading.variant).buildGame();
    return !game.info.rules || !freed.info.isDamaged() ? std::move(freed) : std::move(game);
}

PackedGame readPacked(const Record& record, const std::string& encoding)
{
    thread_local Tokens tokens;
    RecordParser parser(record, encoding, tokens);
    if (auto plain = parser.packPlainGame())
        return std::move(*plain);
    return pack(parser.buildGame());
}

std::vector<std::string> proseInText(std::string_view text)
{
    std::vector<Tag> tags;
    Tokens tokens;
    readTagsAndTokens(text, tags, tokens);
    std::vector<std::string> found;
    for (const Token& token : tokens.all) {
        if (std::string prose = token.isComment() ? proseOf(commentText(token)) : ""; !prose.empty())
            found.push_back(std::move(prose));
    }
    return found;
}

} // namespace kifolio::pgn
