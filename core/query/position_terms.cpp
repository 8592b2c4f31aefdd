#include "core/query/position_terms.h"

#include "core/base/ascii.h"
#include "core/query/fields.h"
#include "core/variants/registry.h"

#include <array>
#include <set>

namespace kifolio {
namespace {

/// Takes the longest piece name off the front of the text. Its case gives the side.
std::optional<Piece> takePiece(const Rules& rules, std::string_view& text)
{
    std::optional<Piece> found;
    std::size_t size = 0;
    for (std::size_t type = 0; type < rules.pieces().size(); ++type) {
        const std::string& letter = rules.pieces()[type].letter;
        if (letter.size() > size && lowered(text.substr(0, letter.size())) == lowered(letter)) {
            found = Piece{text.starts_with(letter) ? Side::White : Side::Black, static_cast<PieceType>(type)};
            size = letter.size();
        }
    }
    text.remove_prefix(size);
    return found;
}

Result<Pattern> materialPattern(const Rules& rules, std::string_view text)
{
    const std::size_t versus = text.find(text.find('v') == std::string_view::npos ? 'V' : 'v');
    if (versus == std::string_view::npos)
        return failure("material is White's men, a v, and Black's men, as in KRPvKR");
    Material material;
    for (const Side side : {Side::White, Side::Black}) {
        for (auto men = trimmed(side == Side::White ? text.substr(0, versus) : text.substr(versus + 1));
             !men.empty();) {
            const auto piece = takePiece(rules, men);
            if (!piece)
                return failure("\"{}\" does not start with a piece's letter", men);
            material.pieces.push_back({side, piece->type});
        }
    }
    std::ranges::sort(material.pieces);
    return material;
}

Result<Pattern> placedPattern(const Rules& rules, std::string_view text)
{
    Setup setup;
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    for (const std::string_view word : words(spaced)) {
        std::string_view rest = word;
        const auto piece = takePiece(rules, rest);
        const auto square = rules.parseSquare(rest);
        if (!piece || !square)
            return failure("\"{}\" is not a piece and a square, such as Nf3 for White or ph7 for Black", word);
        if (setup.at(*square).value_or(*piece) != *piece)
            return failure("two men cannot both stand on {}", rest);
        setup.place({*square, piece});
    }
    return Arrangement{setup.men};
}

std::vector<PlacedPiece> pawnsAmong(std::vector<PlacedPiece> men, const Rules& rules)
{
    std::erase_if(men, [&](const PlacedPiece& man) { return !rules.kindOf(man.piece.type).isPawn; });
    return men;
}

Result<Pattern> patternIn(const Rules& rules, std::string_view field, std::string_view value)
{
    if (field == "material")
        return materialPattern(rules, value);
    if (field == "has")
        return placedPattern(rules, value);
    if (field == "moves") {
        const auto position = std::move(*rules.startPosition());
        if (const auto played = playMoves(*position, value); !played)
            return passOn(played);
        return wholePosition({position->setup()}, rules);
    }
    auto parsed = detectRules(rules.id(), value)->parseSetup(value);
    if (!parsed)
        return passOn(parsed);
    if (field == "pawns" && std::ranges::none_of(rules.pieces(), &PieceKind::isPawn))
        return failure("{} has no pawns", rules.variant());
    if (field == "pawns")
        return Arrangement{pawnsAmong(parsed->setup.men, rules), true};
    return wholePosition(std::move(*parsed), rules);
}

/// The rules of this one's family whose board the query means.
const Rules& onBoardMeant(const Rules& rules, std::string_view field, std::string_view value,
                          std::optional<BoardSize> board)
{
    if (!rules.hasShapes())
        return rules;
    const Rules* meant = field == "fen" ? detectRules(rules.variant(), value) : rulesWithShapes(board);
    return meant ? *meant : rules;
}

/// Whether position terms mean these rules too when no variant is named.
bool isAssumed(const Rules& rules)
{
    return std::ranges::count(knownRules(), rules.family(), &Rules::family) > 0;
}

/// Whether the value is in these rules' notation, so that their complaint about it is the one to show.
bool startsInNotationOf(const Rules& rules, std::string_view field, std::string_view value)
{
    if (field != "moves")
        return detectRules({}, value)->family() == rules.family();
    const std::vector<std::string_view> moves = words(value);
    return !moves.empty() && (*rules.startPosition())->parseMove(moves.front()).has_value();
}

} // namespace

Result<std::vector<RulesPattern>> parsePatterns(std::string_view field, std::string_view value,
                                                std::optional<BoardSize> board, std::span<const Rules* const> variants)
{
    const std::size_t nameEnd = value.find(": ");
    if (const Rules* named = nameEnd == std::string_view::npos ? nullptr : findRules(value.substr(0, nameEnd))) {
        return patternIn(*named, field, trimmed(value.substr(nameEnd + 1))).map([&](Pattern pattern) {
            return std::vector<RulesPattern>{{named, std::move(pattern)}};
        });
    }
    std::vector<const Rules*> readers(knownRules().begin(), knownRules().end());
    std::ranges::copy_if(variants, std::back_inserter(readers), std::identity{});
    std::vector<RulesPattern> patterns;
    std::optional<Error> firstError;
    std::set<std::string> families;
    for (const Rules* known : readers) {
        if (!families.insert(known->family()).second)
            continue;
        const Rules* rules = &onBoardMeant(*known, field, value, board);
        if (auto pattern = patternIn(*rules, field, value))
            patterns.push_back({rules, std::move(*pattern)});
        else if (!firstError || !isAssumed(*rules) || startsInNotationOf(*rules, field, value))
            firstError = pattern.error();
    }
    if (patterns.empty())
        return tl::unexpected(*firstError);
    return patterns;
}

Result<> playMoves(Position& position, std::string_view moves)
{
    for (std::string_view word : words(moves)) {
        if (const std::size_t digits = word.find_first_not_of("0123456789");
            digits >= word.size() || word[digits] == '.')
            word.remove_prefix(std::min(word.find_first_not_of('.', digits), word.size()));
        word = word.substr(0, word.find_last_not_of("!?,") + 1);
        if (word.empty())
            continue;
        const auto move = position.parseMove(word);
        if (!move)
            return passOn(move);
        position.play(*move);
    }
    return {};
}

std::string termFor(const Rules& rules, const Setup& setup, Likeness likeness)
{
    const std::string name = isAssumed(rules) ? "" : rules.id() + ": ";
    std::string text;
    switch (likeness) {
    case Likeness::Exact:
        // Rows of stones do not say who is to move.
        text = !rules.hasShapes() ? "" : setup.turn == Side::Black ? " b" : " w";
        return "fen:" + quotedValue(name + rules.setupText(setup) + text);
    case Likeness::SamePawns:
        text = rules.setupText({.men = pawnsAmong(setup.men, rules)});
        return "pawns:" + quotedValue(name + std::string(words(text).front()));
    case Likeness::SameMaterial: {
        std::array<std::string, 2> sides;
        for (const Piece piece : piecesOf(setup.men))
            sides.at(static_cast<std::size_t>(piece.side)).insert(0, rules.kindOf(piece.type).letter);
        text = fmt::format("{}{}v{}", name, sides[0], sides[1]);
        return "material:" + (name.empty() ? text : quotedValue(text));
    }
    case Likeness::ThesePieces: break;
    }
    for (const auto& [square, piece] : setup.men) {
        const std::string& letter = rules.kindOf(piece.type).letter;
        text += (text.empty() ? "" : " ") + (piece.side == Side::White ? letter : lowered(letter)) +
                rules.squareName(square);
    }
    return "has:" + quotedValue(name + text);
}

} // namespace kifolio
