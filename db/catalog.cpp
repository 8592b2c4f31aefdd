#include "db/catalog.h"

#include "db/schema.h"

namespace kifolio::db {

Catalog::Catalog(Connection& connection, const StoreState& state, bool withUnpublished, const Catalog* previous)
    : revision_(state.revision), sweeps_(state.sweeps), end_(withUnpublished ? state.writtenGames : state.games),
      segments_(readSegments(connection, end_))
{
    if (state.indexVersion != indexVersion)
        throw Failure("the library's indexes are of another version, and it cannot be written to rebuild them");
    loadChunks(connection, previous);
    unpacking_ = std::jthread([this](const std::stop_token& stop) {
        // A chunk that fails here fails again for whoever needs it.
        for (auto chunk = chunks_.rbegin(); chunk != chunks_.rend() && !stop.stop_requested(); ++chunk)
            std::ignore = guarded({}, [&] { (*chunk)->unpacked(); });
    });
    loadNames(connection, previous);
    for (Statement rows = connection.prepare("SELECT spelling, player FROM aliases"); rows.step();)
        aliases_.emplace(rows.bytes(0), rows.bytes(1));

    // Up to this size it is all done in a moment, and the first search is then as quick as any.
    constexpr std::size_t mostChunksAtOnce = 128;
    if (chunks_.size() <= mostChunksAtOnce) {
        std::ignore = names_->foldedText({});
        for (const auto& chunk : chunks_)
            chunk->unpacked();
    }
}

void Catalog::loadChunks(Connection& connection, const Catalog* previous)
{
    Statement revision = connection.prepare("SELECT revision FROM header_chunks WHERE id = ?");
    Statement data = connection.prepare("SELECT data FROM header_chunks WHERE id = ?");
    for (std::uint32_t index = 0, first = 0; first < end_; ++index, first += HeaderChunk::capacity) {
        if (!revision.with(index).step())
            failAsCorrupted("the index of headers");
        if (previous && index < previous->chunks_.size() && previous->chunks_[index]->revision() == revision.number(0))
            chunks_.push_back(previous->chunks_[index]);
        else
            chunks_.push_back(
                std::make_shared<LazyChunk>(revision.number(0), data.with(index).step() ? data.bytes(0) : ""));
        // The last one may also hold games that are not published.
        const LazyChunk& chunk = *chunks_.back();
        const ChunkOutline outline =
            end_ - first < HeaderChunk::capacity ? chunk.unpacked().outline(end_ - first) : chunk.outline();
        summary_.add(outline.summary);
        for (std::size_t word = 0; word < outline.present.size(); ++word) {
            for (std::uint64_t bits = outline.present[word]; bits != 0; bits &= bits - 1)
                games_.insert(static_cast<GameId>(first + 64 * word + std::countr_zero(bits)));
        }
    }
    gameCount_ = games_.size();
}

void Catalog::loadNames(Connection& connection, const Catalog* previous)
{
    const bool keepsNames = previous && previous->sweeps_ == sweeps_;
    if (keepsNames && connection.number("SELECT max(id) + 1 FROM names") == std::ssize(*previous->names_)) {
        names_ = previous->names_;
        return;
    }
    auto names = keepsNames ? std::make_shared<NameTable>(*previous->names_) : std::make_shared<NameTable>();
    names->catchUp(connection);
    names_ = std::move(names);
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
        if (first != (segments.empty() ? 0 : segments.back().end) || rows.number<std::uint64_t>(1) > end - first)
            failAsCorrupted("the index of positions");
        segments.push_back({first, first + rows.number<std::uint32_t>(1)});
    }
    return segments;
}

} // namespace kifolio::db
