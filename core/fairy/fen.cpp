#include "core/fairy/fen.h"

#include "core/base/ascii.h"
#include "core/fairy/draughts_notation.h"
#include "core/fairy/movegen.h"
#include "core/fairy/piece_line.h"

#include <utility>

namespace kifolio::fairy {
namespace {

constexpr std::array bothSides{Side::White, Side::Black};

std::string letterOf(const Variant& variant, Piece piece)
{
    const std::string& letter = variant.kind(piece.type).letter;
    return piece.side == Side::White ? letter : lowered(letter);
}

Result<> readRank(const Variant& variant, std::string_view text, int rank, Setup& setup)
{
    int file = 0;
    while (!text.empty() && file <= variant.size.files) {
        if (const std::string_view digits{text.begin(), std::ranges::find_if_not(text, isDigit)}; !digits.empty()) {
            file += toNumber<std::uint8_t>(digits).value_or(255);
            text.remove_prefix(digits.size());
        } else if (text.front() == ',') {
            text.remove_prefix(1);
        } else if (const auto piece = takeLetter(variant, text)) {
            setup.men.push_back({{static_cast<std::uint8_t>(file++), static_cast<std::uint8_t>(rank)}, *piece});
        } else {
            return passOn(piece);
        }
    }
    if (file != variant.size.files)
        return failure("rank {} does not have {} squares", variant.rankName(rank), variant.size.files);
    return {};
}

Result<> readMen(const Variant& variant, std::string_view text, Setup& setup)
{
    std::string_view hands;
    if (const std::size_t bracket = text.find('['); bracket != std::string_view::npos && text.ends_with(']')) {
        hands = text.substr(bracket + 1, text.size() - bracket - 2);
        text = text.substr(0, bracket);
    }
    const std::vector<std::string_view> ranks = split(text, '/');
    if (ranks.size() == variant.size.ranks + 1U && variant.hands != Variant::Hands::None)
        hands = ranks.back();
    else if (ranks.size() != variant.size.ranks)
        return failure("the board has {} ranks, not {}", variant.size.ranks, ranks.size());
    for (int row = 0; row < variant.size.ranks; ++row) {
        if (const auto read = readRank(variant, ranks[row], variant.size.ranks - 1 - row, setup); !read)
            return passOn(read);
    }
    std::ranges::sort(setup.men);
    while (!hands.empty()) {
        if (hands.front() == '-' || hands.front() == ',') {
            hands.remove_prefix(1);
        } else if (const auto piece = takeLetter(variant, hands)) {
            setup.hands.push_back(*piece);
        } else {
            return passOn(piece);
        }
    }
    return {};
}

std::optional<Square> castlerIn(const Variant& variant, const Setup& setup, Side side)
{
    const auto home = variant.castlerHomes[static_cast<std::size_t>(side)];
    const auto found = std::ranges::find_if(setup.men, [&](const PlacedPiece& man) {
        return home && man.piece.side == side && man.square.rank == home->rank &&
               variant.kind(man.piece.type).gait.castlingStep > 0;
    });
    return found == setup.men.end() ? std::nullopt : std::optional(found->square);
}

Result<> readRights(const Variant& variant, std::string_view text, Setup& setup)
{
    for (const char c : text == "-" ? std::string_view() : text) {
        const Side side = isUpper(c) ? Side::White : Side::Black;
        const char letter = toLower(c);
        const auto home = variant.castlerHomes[static_cast<std::size_t>(side)];
        const auto file = variant.fileNamed({&letter, 1});
        if (letter == 'k' || letter == 'q') {
            if (const auto rook = outermostRook(variant, setup, side, letter == 'k' ? 1 : -1))
                setup.unmoved.insert(setup.unmoved.end(), {*rook, *castlerIn(variant, setup, side)});
        } else if (!file) {
            return failure("\"{}\" are not castling rights", text);
        } else if (home) {
            const Square square{static_cast<std::uint8_t>(*file), home->rank};
            if (const auto piece = setup.at(square); piece && piece->side == side)
                setup.unmoved.push_back(square);
        }
    }
    return {};
}

/// "3+3" are the checks that remain, and "+0+0" those given.
bool readChecks(const Variant& variant, std::string_view text, Setup& setup)
{
    const bool areGiven = text.starts_with('+');
    const std::vector<std::string_view> counts = split(text.substr(areGiven ? 1 : 0), '+');
    for (const Side side : bothSides) {
        const auto count = toNumber<std::uint8_t>(side == Side::White ? counts.front() : counts.back());
        if (counts.size() != 2 || !count || *count > variant.checksToWin)
            return false;
        setup.hands.insert(setup.hands.end(), areGiven ? *count : variant.checksToWin - *count,
                           {side, variant.lastType()});
    }
    return true;
}

Result<> readFields(const Variant& variant, std::span<const std::string_view> fields, ExactPosition& position)
{
    Setup& setup = position.setup;
    int numbers = 0;
    int others = 0;
    for (const std::string_view field : fields) {
        if (const auto number = toNumber<std::uint16_t>(field)) {
            (numbers++ == 0 ? setup.quietPlies : setup.moveNumber) = *number;
        } else if (variant.checksToWin > 0 && readChecks(variant, field, setup)) {
            continue;
        } else if (++others == 1) {
            if (const auto read = readRights(variant, field, setup); !read)
                return passOn(read);
        } else if (const auto cell = variant.cellNamed(field); cell && others == 2) {
            setup.enPassant = variant.squareOf(*cell);
        } else if (field != "-") {
            return failure("\"{}\" is not a field of a FEN", field);
        }
    }
    setup.moveNumber = std::max(setup.moveNumber, 1);
    position.detail = !variant.hasRights || others > 1 ? SetupDetail::EnPassant
                      : others == 1                    ? SetupDetail::Rights
                                                       : SetupDetail::Turn;
    return {};
}

Result<ExactPosition> readFen(const Variant& variant, std::string_view text)
{
    const std::vector<std::string_view> fields = words(text);
    if (fields.empty())
        return failure("the FEN is empty");
    ExactPosition position{{.turn = variant.firstSide}, SetupDetail::Men};
    if (const auto read = readMen(variant, fields.front(), position.setup); !read)
        return passOn(read);
    if (fields.size() == 1)
        return position;
    if (fields[1] != "w" && fields[1] != "r" && fields[1] != "b")
        return failure("the side to move is w or b, not \"{}\"", fields[1]);
    position.setup.turn = fields[1] == "b" ? Side::Black : Side::White;
    return readFields(variant, std::span(fields).subspan(2), position).map([&] { return position; });
}

std::string rightsText(const Variant& variant, const Setup& setup)
{
    std::string text;
    for (const Side side : bothSides) {
        const auto king = castlerIn(variant, setup, side);
        const auto isUnmoved = [&](Square square) { return std::ranges::binary_search(setup.unmoved, square); };
        const bool gates =
            variant.hands == Variant::Hands::Gating && std::ranges::count(setup.hands, side, &Piece::side) > 0;
        const bool castles = king && (!gates || isUnmoved(*king));
        std::string own;
        for (const Square square : setup.unmoved) {
            if (!setup.at(square) || setup.at(square)->side != side)
                continue;
            if (castles && square == outermostRook(variant, setup, side, 1))
                own.insert(0, "k");
            else if (castles && square == outermostRook(variant, setup, side, -1))
                own.insert(0, "q");
            else
                own.insert(0, fileName(square.file));
        }
        if (castles && own.find_first_of("kq") != std::string::npos && gates)
            std::erase(own, fileName(king->file).front());
        text += side == Side::White ? uppered(own) : own;
    }
    return text.empty() ? "-" : text;
}

std::string menText(const Variant& variant, const Setup& setup)
{
    std::string text;
    const auto add = [&](const std::string& item) {
        if (variant.hasLongLetters && !text.empty() && text.back() != '/' && text.back() != '[')
            text += ',';
        text += item;
    };
    for (int rank = variant.size.ranks - 1; rank >= 0; --rank) {
        int gap = 0;
        for (std::uint8_t file = 0; file < variant.size.files; ++file) {
            const auto piece = setup.at({file, static_cast<std::uint8_t>(rank)});
            gap += piece ? 0 : 1;
            if (gap > 0 && (piece || file + 1 == variant.size.files))
                add(std::to_string(std::exchange(gap, 0)));
            if (piece)
                add(letterOf(variant, *piece));
        }
        text += rank > 0 ? "/" : "";
    }
    if (variant.hands == Variant::Hands::None)
        return text;
    text += setup.hands.empty() ? "[-" : "[";
    for (const Piece piece : setup.hands)
        add(letterOf(variant, piece));
    return text + ']';
}

} // namespace

Result<Piece> takeLetter(const Variant& variant, std::string_view& text)
{
    const std::size_t first = text.starts_with('+') && text.size() > 1 ? 1 : 0;
    std::size_t size = first + 1;
    while (variant.hasLongLetters && size < text.size() && isLetter(text[size]))
        ++size;
    if (size < text.size() && (text[size] == '~' || text[size] == '\'' || text[size] == '!'))
        ++size;
    const std::string letter = uppered(text.substr(0, size));
    const auto type = isPieceLetter(letter) ? variant.typeNamed(letter) : std::nullopt;
    if (!type && static_cast<unsigned char>(text[first]) >= 0x80)
        return failure("\"{}\" does not start with a piece", text);
    if (!type)
        return failure("{} has no piece \"{}\"", variant.name, text.substr(0, size));
    const Piece piece{isLower(text[first]) && !variant.kind(*type).isWall ? Side::Black : Side::White, *type};
    text.remove_prefix(size);
    return piece;
}

std::optional<Square> outermostRook(const Variant& variant, const Setup& setup, Side side, int way)
{
    const auto king = castlerIn(variant, setup, side);
    if (!king)
        return std::nullopt;
    std::optional<Square> found;
    for (int file = king->file + way; variant.contains(file, 0); file += way) {
        const Square square{static_cast<std::uint8_t>(file), king->rank};
        if (const auto piece = setup.at(square);
            piece && piece->side == side && variant.kind(piece->type).letter == "R")
            found = square;
    }
    return found;
}

Result<> checkSetup(const Variant& variant, const Setup& setup)
{
    std::array<int, 2> royals{};
    for (const auto& [square, piece] : setup.men) {
        if (!variant.size.contains(square) || piece.type > variant.lastType())
            return failure("the position is not one of {}", variant.name);
        if (variant.isDraughts() && (square.file + square.rank) % 2 != 0)
            return failure("draughts are played on the dark squares");
        int& count = royals[static_cast<std::size_t>(piece.side)];
        if (variant.kind(piece.type).isRoyal && ++count > 1 && variant.royalty == Variant::Royalty::Checkmate &&
            variant.checksMoves)
            return failure("{} has more than one king", piece.side == Side::White ? "White" : "Black");
    }
    for (const Piece piece : setup.hands) {
        const bool isCheck = variant.checksToWin > 0 && piece.type == variant.lastType();
        if (piece.type > variant.lastType() || (variant.hands == Variant::Hands::None && !isCheck))
            return failure("{} has no pieces in hand", variant.name);
        if ((variant.kind(piece.type).isRoyal && variant.checksMoves) || variant.kind(piece.type).isWall)
            return failure("a {} cannot be in hand", variant.kind(piece.type).name);
    }
    return {};
}

Result<ExactPosition> parseFen(const Variant& variant, std::string_view text)
{
    auto position = variant.isDraughts() && text.find(':') != std::string_view::npos ? parsePdnFen(variant, text)
                                                                                     : readFen(variant, text);
    if (!position)
        return position;
    if (const auto checked = checkSetup(variant, position->setup); !checked)
        return passOn(checked);
    Board board(variant, position->setup);
    settleRights(board);
    return ExactPosition{board.setup(), position->detail};
}

std::string fenText(const Variant& variant, const Setup& setup)
{
    if (variant.isDraughts())
        return pdnFenText(variant, setup);
    std::string text = menText(variant, setup) + (setup.turn == Side::White ? " w" : " b");
    if (variant.hasRights) {
        text += fmt::format(" {} {}", rightsText(variant, setup),
                            setup.enPassant ? variant.cellName(variant.cellOf(*setup.enPassant)) : "-");
    }
    const auto checksLeft = [&](Side side) {
        return variant.checksToWin - std::ranges::count(setup.hands, Piece{side, variant.lastType()});
    };
    if (variant.checksToWin > 0)
        text += fmt::format(" {}+{}", checksLeft(Side::White), checksLeft(Side::Black));
    return text + fmt::format(" {} {}", setup.quietPlies, setup.moveNumber);
}

} // namespace kifolio::fairy
