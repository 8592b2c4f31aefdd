#include "core/formats/game_writer.h"
#include "core/formats/kxgf.h"
#include "core/formats/puzzle_table.h"
#include "core/formats/record_reader.h"
#include "core/formats/split.h"
#include "core/text/unicode.h"
#include "core/variants/registry.h"
#include "tests/fuzz/targets.h"

#include <xxhash.h>

namespace kifolio::fuzz {
namespace {

std::vector<PackedGame> packedGames(std::string_view text, Format format)
{
    const Origin origin{.format = format, .heading = std::string(pgn::puzzleHeadingIn(text))};
    std::vector<PackedGame> games;
    for (const Record& record : splitRecords(text, {}, TextEnd::Final, origin).records)
        games.push_back(readRecord(record, origin));
    return games;
}

/// Whatever is read can be stored, indexed and written, and what is written is read as the same game.
void checkGame(const PackedGame& packed)
{
    const Result<Game> game = unpack(packed);
    require(game.has_value(), "a packed game unpacks");
    for (const Warning& warning : packed.info.warnings)
        require(isUtf8(warning.reason), fmt::format("this warning is UTF-8: {}", warning.reason));
    if (packed.info.rules) {
        LineTrace trace;
        packed.info.rules->traceLine(packed.line(), trace);
    }
    const Format format = formatOf(packed.info);
    const Result<std::string> text = gameText(packed, format);
    require(text.has_value(), "a game that was read can be written");
    require(isUtf8(*text), "written games are UTF-8");
    if (packed.info.isDamaged())
        return;
    const std::vector<PackedGame> again = packedGames(*text, format);
    // Decoding can uncover a further game in a record, which is then kept as the text after it.
    const bool isOneGame = again.size() == 1 || (again.size() > 1 && !packed.info.textAfter.empty());
    require(isOneGame, fmt::format("this is read as one game:\n{}", *text));
    require(again[0].steps == packed.steps, fmt::format("the main line survives in:\n{}", *text));
    require(allProse(unpack(again[0]).value()) == allProse(*game), fmt::format("every word survives in:\n{}", *text));
}

template <Format TextFormat>
void readText(std::string_view input)
{
    for (const PackedGame& game : packedGames(input, TextFormat))
        checkGame(game);
}

/// As a file is opened: by its content, through any compression.
void readFile(std::string_view input)
{
    auto reader = RecordReader::open(scratchFile("games", input), {.gameLimit = std::size_t{1} << 20});
    if (!reader)
        return;
    for (auto batch = reader->next(); batch && *batch; batch = reader->next()) {
        for (const Record& record : (*batch)->records)
            checkGame(readRecord(record, *(*batch)->origin));
    }
}

/// Mends the checksums, which would otherwise keep every changed byte from the code behind them.
std::string withChecksums(std::string bytes)
{
    constexpr std::size_t headSize = 9;
    constexpr std::size_t blockHeadSize = 5;
    std::uint64_t checksum = 0;
    for (std::size_t at = headSize; at + blockHeadSize <= bytes.size();) {
        std::size_t size = 0;
        for (std::size_t byte = blockHeadSize - 1; byte > 0; --byte)
            size = size << 8 | static_cast<unsigned char>(bytes[at + byte]);
        size += blockHeadSize;
        if (at + size + sizeof checksum > bytes.size())
            break;
        checksum = XXH3_64bits_withSeed(bytes.data() + at, size, checksum);
        at += size;
        for (std::size_t byte = 0; byte < sizeof checksum; ++byte)
            bytes[at++] = static_cast<char>(checksum >> (8 * byte));
    }
    return bytes;
}

void readKxgf(std::string_view input)
{
    const std::string bytes = input.size() % 8 == 0 ? std::string(input) : withChecksums(std::string(input));
    if (const Result<FileInfo> info = kxgf::readFileInfo(scratchFile("head.kxgf", bytes)))
        require(isUtf8(info->description), "the description is UTF-8");
    if (kxgf::hasSignature(bytes))
        readFile(bytes);
}

/// The notes and the line of a library's row, which a bad disk may have changed.
void readRow(std::string_view input)
{
    PackedGame packed;
    packed.info.rules = findRules(takeLine(input));
    if (!packed.info.rules)
        return;
    const std::size_t middle = input.find("||");
    packed.steps = input.substr(0, middle);
    packed.notes = middle == std::string_view::npos ? std::string_view() : input.substr(middle + 2);
    LineTrace trace;
    packed.info.rules->traceLine(packed.line(), trace);
    std::ignore = summarize(packed.notes);
    std::ignore = proseInNotes(packed.notes);
    std::ignore = gameText(packed, formatOf(packed.info));
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a seed may take several lines.
const std::vector<std::string> pgnSeeds{
    "A title\n\n[Event \"Cup \\\"A\\\"\"]\n[Date \"1999.??.??\"]\n[Result \"1-0\"]\n\n{First} 1. e4 $1 e5!? "
    "(1... c5 {Sharp [%cal Gg1f3]} 2. Nf3 (2. c3) ; quiet\n) 2. Nf3 Nc6 3. Bb5 a6 4. O-O {[%clk 0:01:00]} -- 1-0\n",
    "[FEN \"4k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 30\"]\n[SetUp \"1\"]\n\n30. exd6 e.p. Kd7 31. b8=N+ Kxd6 32. 0-0-0+ *",
    "1.e2-e4 e7e5 2.Sf3 Sc6 3.Lb5 +- \xBD-\xBD\r\n% skipped\r\n[White \"R\xE9ti\"]\r\n1. \xE2\x99\x98"
    "f3 d5 0-1",
    "[Variant \"Chess960\"]\n[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w HAha - 0 1\"]\n\n1. O-O O-O-O *\n",
    "[Variant \"crazyhouse\"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 @e5 *\n",
    "[Variant \"lion\"]\n\n1. Lc3 Lc6 2. Lc4 Lxc4 *\n\n[Variant \"shogi\"]\n\n1. c4 g6 2. Bxh8+ Sxh8 3. B@e5 *\n",
    "[Variant \"xiangqi\"]\n[Red \"A\"]\n\n1. 炮二平五 马８进７ 2. Hg2 *\n\n[GameType \"21\"]\n\n1. 11-15 22-18 2. "
    "15x22 *\n",
    "[Variant \"own\"]\n[VariantMen \"K:K;R:R;P:fmWfcF\"]\n[FEN \"2k2/ppp2/5/2PPP/R1K2 w - - 0 1\"]\n\n1. Ra4 *\n",
};

const std::vector<std::string> sgfSeeds{
    "Mail\n(;FF[4]GM[1]SZ[9]CA[UTF-8]PB[本因坊]BR[9p]KM[6.5]RE[B+R]DT[1941-06-21,22]AB[aa:bb]AW[cc]PL[W]C[a \\] b]"
    "(;W[dd]TE[1]LB[dd:A\\:]TR[aa];B[];W[tt]N[end])(;W[ee]BM[2]XJ[2]AR[aa:bb]VW[aa:ee]))",
    "(;SZ[5:7]HA[2]XT[problems]XN[Name]XD[About];B[ab];W[aa];B[ba]C[RIGHT];AE[ab]XF[clear]AB[cc];W[cc])(;GM[2]SZ[8];B["
    "d3])",
    "(;CA[Shift_JIS]PW[\x95\x5c]SiZe[13]Black[C3];White[dd]Comment[soft\\\nbreak] stray ;B[ee",
};

const std::vector<std::string> otherSeeds{
    "\\HS\n\\[GAMEWHITENAME=Ann (3D)\\]\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,GONGJE:5\\]\n\\HE\n"
    "\\GS\n2 1 0\nINI 0 1 3 &4\nSTO 0 2 2 15 16\nSKI 0 3\n\\GE\n",
    "Rated\n9\nAnn    9DP\nBo    7D*\nServer\n0\n0\n6\n20170316 [09:37]\n5\nBlack wins by "
    "0.5!\n2\nPMABBCDDC\nPMACWAAAA\n",
    "[Header]\nVer=UGF3\nSize=9\nHdcp=2,0.50\nWinner=W,C\nPlayerB=Bo,2k,,\n[Data]\nCC,B1,0,0\nAB,W1,1,0\n"
    "[Figure]\n.Text,1\nLow.\n.EndText\n",
    "[Header]\nVer=REVIEW1\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,1,1\n VARIATION,\n  NODE,4,2,3,3\n VARIATIONEND,\n"
    "[ReviewComment]\n.Comment,4\nOr.\n",
    "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#; am Kd1; id \"one\"; c0 \"Back rank\";\n",
    "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
    "a1,7k/5ppp/8/8/8/8/8/R3K3 b Q - 0 1,h8g8 a1a8,600,80,90,10,mate mateIn1,,\n",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

void readOthers(std::string_view input)
{
    for (const Format format : {Format::Gib, Format::Ngf, Format::Ugf, Format::Epd, Format::PuzzleCsv}) {
        for (const PackedGame& game : packedGames(input, format))
            checkGame(game);
    }
}

std::vector<std::string> kxgfSeeds()
{
    std::vector<std::string> files;
    for (const std::string& text : sgfSeeds) {
        kxgf::Encoder encoder;
        std::string bytes;
        for (const PackedGame& game : packedGames(text, Format::Sgf))
            bytes += encoder.add(gameText(game, Format::Sgf).value());
        files.push_back(bytes + encoder.finish());
    }
    return files;
}

std::vector<std::string> rowSeeds()
{
    std::vector<std::string> rows;
    for (const std::string& text : {pgnSeeds[0], pgnSeeds[4], pgnSeeds[5], sgfSeeds[0]}) {
        const PackedGame game = pack(readGames(text).front());
        rows.push_back(fmt::format("{}\n{}||{}", game.info.rules->id(), game.steps, game.notes));
    }
    return rows;
}

} // namespace

std::vector<Target> gameTargets()
{
    return {{"pgn", readText<Format::Pgn>, pgnSeeds},
            {"sgf", readText<Format::Sgf>, sgfSeeds},
            {"kxgf", readKxgf, kxgfSeeds()},
            {"records", readOthers, otherSeeds},
            {"rows", readRow, rowSeeds()}};
}

} // namespace kifolio::fuzz
