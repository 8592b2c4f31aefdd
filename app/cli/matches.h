#pragma once

#include "app/cli/console.h"
#include "core/formats/reading.h"
#include "db/export.h"
#include "db/listing.h"

namespace kifolio::cli {

/// The matches of a query in a library or in files, not yet read.
class Matches {
public:
    static Result<Matches> in(const FindCommand& command, Query query, SortOrder order)
    {
        Matches matches(order, command.limit);
        if (!db::isLibraryPath(command.source)) {
            auto search = searchOfFiles(command.source, command.reading, std::move(query));
            if (!search)
                return passOn(search);
            matches.files_ = std::move(*search);
            return matches;
        }
        const auto library = db::Library::open(command.source);
        const auto found = library.and_then([&](const auto& opened) { return db::search(*opened, query); });
        if (!found)
            return passOn(found);
        matches.library_ = *library;
        matches.games_ = db::sorted(*found, order);
        matches.games_.resize(std::min(matches.games_.size(), command.limit.value_or(SIZE_MAX)));
        return matches;
    }

    [[nodiscard]] Result<> read(const GameSink& sink, const Job& job) const
    {
        return library_ ? db::readGames(*library_, games_, sink, job) : findInFiles(files_, order_, limit_, sink, job);
    }

    [[nodiscard]] std::optional<std::size_t> knownCount() const
    {
        return library_ ? std::optional(games_.size()) : std::nullopt;
    }

private:
    Matches(SortOrder order, std::optional<std::size_t> limit) : order_(order), limit_(limit) {}

    SortOrder order_;
    std::optional<std::size_t> limit_;
    FileSearch files_;
    std::shared_ptr<db::Library> library_;
    std::vector<db::GameId> games_;
};

} // namespace kifolio::cli
