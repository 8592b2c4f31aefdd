#include "core/fairy/variant_men.h"

#include "core/base/ascii.h"
#include "core/fairy/amendment.h"
#include "core/fairy/engine_setup.h"
#include "core/fairy/fen.h"
#include "core/fairy/piece_line.h"
#include "core/fairy/shuffle.h"

#include <map>
#include <set>

namespace kifolio::fairy {
namespace {

using MovesByLetter = std::map<std::string, std::string_view>;

struct PieceImage {
    std::string_view name;
    std::string_view moves;
};

/// XBoard's pictures, and how a piece moves if the engine says no more.
constexpr auto pieceImages = std::to_array<PieceImage>({
    {"pawn", "fmWfceFifmnD"},
    {"knight", "N"},
    {"bishop", "B"},
    {"rook", "R"},
    {"queen", "Q"},
    {"ferz", "F"},
    {"alfil", "FA"},
    {"archbishop", "BN"},
    {"chancellor", "RN"},
    {"wazir", "W"},
    {"commoner", "K"},
    {"cannon", "mRcpR"},
    {"nightrider", "N0"},
    {"dragon horse", "BW"},
    {"dragon king", "RF"},
    {"grasshopper", "gQ"},
    {"silver general", "FfW"},
    {"falcon", ""},
    {"lance", "fR"},
    {"cobra", ""},
    {"unicorn", "N"},
    {"lion", "KNADcaKcabKmabK"},
});

struct SpelledPiece {
    std::string letter;
    std::string name;
    std::string moves;
    std::string traits;
    bool isPawn = false;
    bool isKing = false;
};

Result<MovesByLetter> readMovesByLetter(std::string_view men, bool isLenient)
{
    MovesByLetter moves;
    for (const std::string_view item : split(men, ';')) {
        const std::vector<std::string_view> parts = split(item, ':');
        if (item.empty())
            continue;
        if (parts.size() != 2 || !isPieceLetter(uppered(parts[0])) ||
            parts[1].find_first_of(",#") != std::string_view::npos)
            return failure("\"{}\" is not a letter, a colon and moves", item);
        if (moves.emplace(uppered(parts[0]), parts[1]).first->second != parts[1] && !isLenient)
            return failure("the two sides' {} move differently", uppered(parts[0]));
    }
    return moves;
}

/// Adds the pieces that the table leaves out: those of the FEN, and the promoted forms that have moves.
void completeTable(EngineSetup& setup, const MovesByLetter& moves)
{
    const auto has = [&](std::string_view letter) {
        return std::ranges::count(setup.pieces, letter, &EngineSetup::Entry::letter) > 0;
    };
    const bool hasTable = !setup.pieces.empty();
    const auto add = [&](const std::string& letter) {
        const std::size_t usual = std::string_view("PNBRQ").find(letter);
        const int image = letter == "K" && !hasTable                              ? EngineSetup::kingImage
                          : letter.size() == 1 && usual != std::string_view::npos ? static_cast<int>(usual)
                                                                                  : EngineSetup::kingImage - 1;
        if (!has(letter))
            setup.pieces.push_back({letter, image});
    };
    std::ranges::for_each(lettersIn(setup.fen), add);
    for (const auto& entry : moves) {
        if (!hasTable || (entry.first.starts_with('+') && has(entry.first.substr(1))))
            add(entry.first);
    }
    std::ranges::stable_sort(setup.pieces, {}, &EngineSetup::Entry::image);
}

bool isLikeShogi(const EngineSetup& setup)
{
    return setup.parent == "shogi" || setup.parent == "chu";
}

std::set<std::pair<int, int>> firstStepsOf(std::string_view moves)
{
    const Gait gait = parseBetza(moves).value_or(Gait{});
    std::set<std::pair<int, int>> steps;
    for (const Path& path : gait.paths)
        steps.emplace(path.strides.front().files, path.strides.front().ranks);
    return steps;
}

/// Whether the one piece is the other with moves added or taken away. Engines give any spare picture to a new piece,
/// as Sjaak II gives the archbishop's to Omega Chess's champion.
bool areKin(std::string_view moves, std::string_view otherMoves)
{
    const auto one = firstStepsOf(moves);
    const auto other = firstStepsOf(otherMoves);
    return std::ranges::includes(one, other) || std::ranges::includes(other, one);
}

std::vector<SpelledPiece> spelledPieces(const EngineSetup& setup, const MovesByLetter& moves, const Variant* parent,
                                        bool isLenient)
{
    const auto isParents = [&](const EngineSetup::Entry& entry) { return parent && parent->typeNamed(entry.letter); };
    // One stranger among shogi's letters shows that they all mean other pieces.
    const bool borrows = !isLikeShogi(setup) || std::ranges::all_of(setup.pieces, isParents);
    const bool hasKing = !setup.pieces.empty() && setup.pieces.back().image == EngineSetup::kingImage;
    std::vector<SpelledPiece> pieces;
    for (const EngineSetup::Entry& entry : setup.pieces) {
        SpelledPiece piece{entry.letter, entry.letter};
        piece.isPawn = entry.image == 0;
        piece.isKing = hasKing ? entry.image == EngineSetup::kingImage : entry.letter == "K";
        const PieceImage image = piece.isKing                            ? PieceImage{"king", "KisO2"}
                                 : entry.image < std::ssize(pieceImages) ? pieceImages[entry.image]
                                                                         : PieceImage{};
        piece.moves = isLikeShogi(setup) && !piece.isKing && entry.letter.starts_with('+') ? "WfF" : image.moves;
        if (!image.name.empty() && (!isLikeShogi(setup) || piece.isKing))
            piece.name = image.name;
        if (isParents(entry) && (borrows || piece.isKing)) {
            const Kind& kind = parent->kind(*parent->typeNamed(entry.letter));
            piece.name = kind.name;
            piece.moves = kind.moves;
            if (!kind.glyphs.front().empty())
                piece.traits = fmt::format(", glyph {} {}", kind.glyphs.front(), kind.glyphs.back());
        }
        if (const auto told = moves.find(entry.letter); told != moves.end()) {
            if (!piece.isPawn && !piece.isKing && !isLikeShogi(setup) && !areKin(piece.moves, told->second))
                piece.name = entry.letter;
            piece.moves = !isLenient || parseBetza(told->second) ? told->second : "";
        }
        if (!entry.alias.empty())
            piece.traits += ", also " + entry.alias;
        pieces.push_back(std::move(piece));
    }
    return pieces;
}

/// The lines of a definition that follow from the parent.
std::string parentLines(const EngineSetup& setup)
{
    static const std::map<std::string_view, std::string_view> lines{
        {"shogi", "look = shogi\npromotion = in-zone\nstalemate = loss\nrepetitions = 4\n"},
        {"chu", "look = shogi\npromotion = in-zone\nstalemate = loss\nrepetitions = 4\n"},
        {"xiangqi", "stalemate = loss\n"},
        {"shatranj", "stalemate = loss\nrules = bare-king-loses\n"},
        {"makruk", "zone = 3\nmove limit = 64\n"},
        {"grand", "zone = 3\npromotion = in-zone\nmove limit = 50\n"},
        {"3check", "checks = 3\nmove limit = 50\n"},
        {"atomic", "rules = explosions\nmove limit = 50\n"},
        {"losers", "rules = must-capture\nstalemate = win\nmove limit = 50\n"},
        {"suicide", "rules = must-capture\nstalemate = win\nmove limit = 50\n"},
        {"giveaway", "rules = must-capture\nstalemate = win\nmove limit = 50\n"},
        {"alien", "repetitions = 0\n"},
    };
    const auto found = lines.find(setup.parent);
    std::string text(found == lines.end() ? "move limit = 50\n" : found->second);
    if (isLikeShogi(setup))
        text += fmt::format("zone = {}\n", std::max(setup.size.ranks / 3, 1));
    if (setup.parent == "xiangqi" && setup.size == BoardSize{9, 10})
        text += "look = xiangqi\n";
    if (setup.hasHands)
        text += setup.parent == "seirawan" ? "hands = gating\n" : "hands = drops\n";
    return text;
}

std::string promotionsOf(const SpelledPiece& piece, std::span<const SpelledPiece> pieces, const EngineSetup& setup)
{
    const bool hasFerz = setup.parent == "makruk" && std::ranges::count(pieces, "M", &SpelledPiece::letter) > 0;
    std::string letters;
    for (const SpelledPiece& other : pieces) {
        const bool isChoice = piece.isPawn && !other.isPawn && !other.isKing && setup.parent != "xiangqi" &&
                              setup.parent != "alien" && (!hasFerz || other.letter == "M");
        if (isLikeShogi(setup) ? other.letter == '+' + piece.letter : isChoice)
            letters += ' ' + other.letter;
    }
    return letters.empty() ? "" : ", promotes" + letters;
}

/// What is given up, one after the other, until the start is one that a definition can have.
enum class Concession : std::uint8_t { None, Castling, Checkmate, Royalty };

std::string withoutCastling(std::string moves)
{
    for (std::size_t at = 0; (at = moves.find('O')) != std::string::npos;) {
        const std::size_t end = std::min(moves.find_first_not_of("0123456789", at + 1), moves.size());
        while (at > 0 && isLower(moves[at - 1]))
            --at;
        moves.erase(at, end - at);
    }
    return moves;
}

std::string definitionText(const EngineSetup& setup, std::span<const SpelledPiece> pieces, Concession concession)
{
    const bool isMeta = setup.fen.find_first_of("<?") != std::string::npos;
    std::string text = fmt::format("format = 1\nname = fairy\nboard = {}x{}\nstart = {}\n{}", setup.size.files,
                                   setup.size.ranks, plainFen(setup.fen), parentLines(setup));
    // In a game without kings, such as Clobber, being unable to move is how one loses.
    if (std::ranges::none_of(pieces, &SpelledPiece::isKing) && text.find("\nstalemate") == std::string::npos)
        text += "stalemate = loss\n";
    text += isMeta ? fmt::format("shuffle = {}\n", setup.fen) : "";
    const bool hasRoyals = concession != Concession::Royalty && setup.parent != "suicide" &&
                           setup.parent != "giveaway" && setup.parent != "alien";
    text += hasRoyals && (concession == Concession::Checkmate || setup.parent == "chu") ? "royalty = capture\n" : "";
    text += setup.fen.find('*') != std::string::npos ? "piece * = hole, -, wall\n" : "";
    for (const SpelledPiece& piece : pieces) {
        const std::string moves = concession == Concession::None ? piece.moves : withoutCastling(piece.moves);
        text += fmt::format("piece {} = {}, {}{}{}", piece.letter, piece.name, moves.empty() ? "-" : moves,
                            piece.traits, promotionsOf(piece, pieces, setup));
        text += piece.isKing && hasRoyals ? ", royal" : "";
        text += !piece.isPawn ? "" : isLikeShogi(setup) ? ", pawn, no-drop-mate" : ", pawn";
        if (setup.parent == "xiangqi" && (piece.isKing || piece.letter == "A")) {
            const int low = setup.size.ranks == 10 ? 0 : 1;
            const int middle = setup.size.files / 2;
            text += fmt::format(", within {}{}-{}{}", fileName(std::max(middle - 1, 0)), low, fileName(middle + 1),
                                low + 2);
        }
        text += '\n';
    }
    return text;
}

/// A meta-FEN asks for Fischer's castling by writing the king off its usual file, from which castling is measured.
void centreKings(Variant& variant)
{
    Setup start = parseFen(variant, variant.start)->setup;
    for (std::optional<Square>& home : variant.castlerHomes) {
        if (!home)
            continue;
        const Square middle{static_cast<std::uint8_t>(variant.size.files / 2), home->rank};
        const auto king = start.at(*home);
        start.place({*home, start.at(middle)});
        start.place({middle, king});
        home = middle;
    }
    variant.start = fenText(variant, start);
}

} // namespace

Result<Variant> variantOfMen(std::string_view men, std::string_view setupText, const FindDefinition& find)
{
    const bool isLenient = isWholeSetup(setupText);
    auto setup = readEngineSetup(setupText);
    if (!setup)
        return passOn(setup);
    const auto moves = readMovesByLetter(men, isLenient);
    if (!moves)
        return passOn(moves);
    if (setup->parent.empty() && men.find('+') != std::string_view::npos)
        setup->parent = "shogi";
    // The hands of Grand Chess hold what a pawn may become, which is never dropped.
    if (const std::size_t open = setup->fen.find('['); open != std::string::npos && setup->parent == "grand")
        setup->fen.erase(open, setup->fen.find(']') + 1 - open);
    setup->hasHands = setup->hasHands && setup->parent != "grand";
    completeTable(*setup, *moves);

    const auto parentFile = find(setup->parent);
    const auto parent = parentFile ? readDefinition(*parentFile, find) : failure("there is no parent");
    const std::vector<SpelledPiece> pieces = spelledPieces(*setup, *moves, parent ? &*parent : nullptr, isLenient);
    for (const SpelledPiece& piece : pieces) {
        if (piece.moves.empty() && !isLenient && !moves->contains(piece.letter))
            return failure("it does not say how {} moves", piece.letter);
    }
    const auto read = [&](Concession concession) {
        return readDefinition({{}, definitionText(*setup, pieces, concession) + (isLenient ? "legality = off\n" : "")},
                              find);
    };
    Result<Variant> variant = read(Concession::None);
    for (const Concession concession : {Concession::Castling, Concession::Checkmate, Concession::Royalty}) {
        if (auto other = variant ? failure("it is not needed") : read(concession))
            variant = std::move(other);
    }
    if (variant && !variant->shuffle.empty())
        centreKings(*variant);
    return variant.map_error(withoutPlace);
}

} // namespace kifolio::fairy
