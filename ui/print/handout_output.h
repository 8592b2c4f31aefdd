#pragma once

#include "core/base/job.h"
#include "core/slice/found_game.h"
#include "ui/print/typesetter.h"

class QPagedPaintDevice;

// From games to pages, to paper or to a file. All of it takes time, so none of it is for the GUI thread.
namespace kifolio::ui {

using GameTaker = std::function<Result<>(const Game&)>;
/// Hands its games over in order, and stops at the taker's first error. It owns whatever it reads.
using GameFeed = std::function<Result<>(const GameTaker&, const Job&)>;

[[nodiscard]] GameFeed feedOf(Game game);
[[nodiscard]] GameFeed feedOf(std::vector<Game> games);
/// For searches of a store or of files.
[[nodiscard]] GameSink unpackingFor(const GameTaker& take);

struct HandoutReport {
    int games = 0;
    int pages = 0;
    int exercises = 0;
};

/// Hands over each page as soon as it is full. An error from `take` ends the work.
[[nodiscard]] Result<HandoutReport> typesetHandout(const GameFeed& feed, const HandoutOptions& options,
                                                   const std::function<Result<>(Page)>& take, const Job& job = {});

/// Pages are scaled to the device's whole paper. Only those in its page ranges are printed, if it has any, and
/// none if the work is stopped.
[[nodiscard]] Result<HandoutReport> printHandout(const GameFeed& feed, const HandoutOptions& options,
                                                 QPagedPaintDevice& device, const Job& job = {});

/// The file is replaced all at once, or not at all.
[[nodiscard]] Result<HandoutReport> saveHandout(const GameFeed& feed, const HandoutOptions& options,
                                                const std::filesystem::path& pdf, const Job& job = {});

} // namespace kifolio::ui
