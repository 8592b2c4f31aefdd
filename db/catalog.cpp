#include "db/catalog.h"

#include "db/schema.h"

namespace kifolio::db {

Catalog::Catalog(Connection& connection, const StoreState& state, bool withUnpublished, const Catalog* previous)
    : revision_(state.revision), sweeps_(state.sweeps), end_(withUnpublished ? state.writtenGames : state.games),
      segments_(readSegments(connection, end_))
{
    if (state.indexVersion != indexVersion)
        throw Failure("the library's indexes are of another version, and it cannot be written to rebuild them");
    auto names = previous && previous->sweeps_ == sweeps_ ? std::make_shared<NameTable>(*previous->names_)
                                                          : std::make_shared<NameTable>();
    names->catchUp(connection);
    names_ = std::move(names);
    loadChunks(connection, previous);
    for (Statement rows = connection.prepare("SELECT spelling, player FROM aliases"); rows.step();)
        aliases_.emplace(rows.bytes(0), rows.bytes(1));
}

void Catalog::loadChunks(Connection& connection, const Catalog* previous)
{
    Statement row = connection.prepare("SELECT revision, data FROM header_chunks WHERE id = ?");
    for (std::uint32_t index = 0, first = 0; first < end_; ++index, first += HeaderChunk::capacity) {
        if (!row.with(index).step())
            failAsCorrupted("the index of headers");
        if (previous && index < previous->chunks_.size() && previous->chunks_[index].revision == row.number(0))
            chunks_.push_back(previous->chunks_[index]);
        else
            chunks_.push_back({row.number(0), std::make_shared<HeaderChunk>(HeaderChunk::decode(row.bytes(1)))});
        for (std::uint32_t place = 0; place < std::min(HeaderChunk::capacity, end_ - first); ++place) {
            if (chunks_.back().chunk->isPresent[place])
                games_.insert(GameId{first + place});
        }
    }
    gameCount_ = games_.size();
}

bool Catalog::isCurrent(const StoreState& state, bool withUnpublished) const
{
    return revision_ == state.revision && end_ == (withUnpublished ? state.writtenGames : state.games);
}

std::string_view Catalog::playerName(NameId id) const
{
    const auto alias = aliases_.find(names_->text(id));
    return alias == aliases_.end() ? names_->text(id) : alias->second;
}

std::vector<GameRange> readSegments(Connection& connection, std::uint32_t end)
{
    std::vector<GameRange> segments;
    Statement rows = connection.prepare("SELECT first_game, games FROM segments WHERE first_game < ? ORDER BY 1");
    for (rows.with(end); rows.step();) {
        const auto first = rows.number<std::uint32_t>(0);
        if (first != (segments.empty() ? 0 : segments.back().end))
            failAsCorrupted("the index of positions");
        segments.push_back({first, first + rows.number<std::uint32_t>(1)});
    }
    return segments;
}

} // namespace kifolio::db
