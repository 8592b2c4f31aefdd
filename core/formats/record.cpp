#include "core/formats/record.h"

#include "core/formats/pgn_reader.h"
#include "core/formats/pgn_splitter.h"
#include "core/tree/reading_order.h"

namespace kifolio {

std::string Origin::name() const
{
    return member.empty() ? file.string() : file.string() + '/' + member;
}

PackedGame readRecord(const Record& record, const Origin& origin)
{
    return pgn::readPacked(record, origin.encoding);
}

std::vector<Game> readGames(std::string_view text)
{
    std::vector<Game> games;
    for (const Record& record : pgn::splitRecords(text, {}, TextEnd::Final).records)
        games.push_back(pgn::readGame(record, {}));
    return games;
}

std::vector<std::string> allProse(const Game& game)
{
    return game.info.isDamaged() ? pgn::proseInText(game.info.verbatim) : proseIn(game.tree);
}

} // namespace kifolio
