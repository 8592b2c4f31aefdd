#include "core/formats/record.h"

#include "core/formats/game_files.h"
#include "core/formats/pgn_reader.h"
#include "core/formats/pgn_splitter.h"
#include "core/formats/puzzle_lines.h"
#include "core/formats/puzzle_table.h"
#include "core/formats/server_record.h"
#include "core/formats/sgf_reader.h"
#include "core/formats/sgf_scanner.h"
#include "core/formats/sgf_splitter.h"
#include "core/tree/reading_order.h"

#include <algorithm>

namespace kifolio {
namespace {

Game gameOfRecord(const Record& record, const Origin& origin)
{
    switch (origin.format) {
    case Format::Pgn: return pgn::readGame(record, origin.reading.encoding);
    case Format::Sgf:
    case Format::Kxgf: return sgf::readGame(record, origin.reading.encoding);
    case Format::Epd:
    case Format::PuzzleCsv: return pgn::readPuzzleLine(record, origin);
    default: return sgf::readServerRecord(record, origin);
    }
}

} // namespace

std::string Origin::name() const
{
    return member.empty() ? file.string() : file.string() + '/' + member;
}

Split splitRecords(std::string_view text, StreamPlace place, TextEnd end, const Origin& origin)
{
    if (origin.format == Format::Pgn)
        return pgn::splitRecords(text, place, end);
    if (origin.format == Format::Sgf || origin.format == Format::Kxgf)
        return sgf::splitRecords(text, place, end, origin.reading.encoding);
    if (origin.format == Format::PuzzleCsv)
        return pgn::splitPuzzleRows(text, place, end, origin.heading);
    if (origin.format == Format::Epd)
        return pgn::splitPuzzleLines(text, place, end);
    // The other formats hold one game a file.
    if (end != TextEnd::Final || std::ranges::all_of(text, sgf::isBlank))
        return {.rest = place, .nextGame = place};
    const StreamPlace rest{place.offset + text.size(), place.line};
    return {{{.text = text, .offset = place.offset, .line = place.line}}, rest, rest};
}

PackedGame readRecord(const Record& record, const Origin& origin)
{
    if (origin.format != Format::Pgn)
        return pack(gameOfRecord(record, origin));
    return origin.reading.variant.empty() ? pgn::readPacked(record, origin.reading.encoding)
                                          : pack(pgn::readGameAs(record, origin.reading));
}

std::vector<Game> readGames(std::string_view text)
{
    const Origin origin{.format = formatByContent(text).value_or(Format::Pgn),
                        .heading = std::string(pgn::puzzleHeadingIn(text))};
    std::vector<Game> games;
    for (const Record& record : splitRecords(text, {}, TextEnd::Final, origin).records)
        games.push_back(gameOfRecord(record, origin));
    return games;
}

Format formatOf(const GameInfo& game)
{
    const bool isSgf = game.rules ? game.rules->variant() == "go"
                                  : game.verbatim.starts_with('(') && sgf::findGame(game.verbatim) == 0;
    return isSgf ? Format::Sgf : Format::Pgn;
}

std::vector<std::string> allProse(const Game& game)
{
    const bool isPgn = formatOf(game.info) == Format::Pgn;
    if (game.info.isDamaged())
        return isPgn ? pgn::proseInText(game.info.verbatim) : sgf::proseInText(game.info.verbatim);
    if (isPgn)
        return proseIn(game.tree);
    std::vector<std::string> found;
    for (const NodeId node : fileOrder(game.tree)) {
        for (const Comment& comment : game.tree.annotations(node).comments) {
            if (std::string prose = proseOf(comment.text); !prose.empty())
                found.push_back(std::move(prose));
        }
    }
    return found;
}

} // namespace kifolio
