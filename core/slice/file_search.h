#pragma once

#include "core/query/joseki_tree.h"
#include "core/query/query.h"
#include "core/query/sort_order.h"
#include "core/slice/file_scan.h"
#include "core/slice/found_game.h"

// Searches that stream through game files and build no index. They give the same answers as a store.
namespace kifolio {

struct FileSearch {
    FileScan scan;
    Query query;
    /// Hears "file:line: reason" for each warning of a game that is read, whether it matches or not. A game that its
    /// tags or its first moves rule out may be left unread.
    std::function<void(const std::string&)> onWarning;
};

[[nodiscard]] std::string warningText(const Origin& origin, const Warning& warning);

/// Any order but the source's keeps the matches in memory, `limit` of them at most.
[[nodiscard]] Result<> findInFiles(const FileSearch& search, SortOrder order, std::optional<std::size_t> limit,
                                   const GameSink& sink, const Job& job = {});

[[nodiscard]] Result<MoveTally> exploreFiles(const FileSearch& search, const Position& position, const Job& job = {});

/// The moves played next inside a shape, which `wanted` must look for.
[[nodiscard]] Result<MoveTally> exploreFiles(const FileSearch& search, const PositionSearch& wanted,
                                             const Job& job = {});

/// What was played inside a shape, which `wanted` must look for.
[[nodiscard]] Result<Game> growJosekiTree(const FileSearch& search, const PositionSearch& wanted, JosekiLimits limits,
                                          const Job& job = {});

} // namespace kifolio
