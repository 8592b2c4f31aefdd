#include "ui/collection/opened_game.h"

#include "core/query/evaluate.h"
#include "db/export.h"

namespace kifolio::ui {

std::optional<MarkedRegion> regionOfHit(const Query& query, const NodeHit& hit)
{
    const auto search = shapeSearchIn(query);
    if (!search || search->shape()->edges.all())
        return std::nullopt;
    const Shape& shape = *search->shape();
    const auto place = [&](int file, int rank) {
        return Square{static_cast<std::uint8_t>(shape.region.origin.file + file - hit.orientation.fileOffset),
                      static_cast<std::uint8_t>(shape.region.origin.rank + rank - hit.orientation.rankOffset)};
    };
    MarkedRegion marked{{place(0, 0), shape.region.size}};
    for (std::uint8_t file = 0; file < shape.region.size.files; ++file) {
        for (std::uint8_t rank = 0; rank < shape.region.size.ranks; ++rank) {
            if (shape.at({file, rank}) == Shape::Point::Anything)
                marked.anything.push_back(place(file, rank));
        }
    }
    return marked;
}

Result<OpenedGame> openedGame(const db::Library& library, db::GameId id, std::span<const Query> queries)
{
    const Result<FoundGame> found = db::readGame(library, id);
    auto game = found.and_then([](const FoundGame& row) { return unpack(row.game); });
    if (!game)
        return passOn(game);
    OpenedGame opened{std::move(*game),
                      db::readFileInfo(library, id).value_or(FileInfo{}),
                      {library.file(), id, db::fingerprintOf(found->game)}};
    for (const Query& query : queries) {
        if (const auto hit = matchingHit(query, opened.game)) {
            opened.hit = *hit;
            opened.region = regionOfHit(query, *hit);
            break;
        }
    }
    return opened;
}

} // namespace kifolio::ui
