#include "app/cli/console.h"

#include "core/query/evaluate.h"
#include "core/query/parser.h"
#include "db/rescue.h"

#include <semaphore.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <thread>

namespace kifolio::cli {
namespace {

bool isProgressShown = false;
std::atomic<bool> isInterrupted = false;
sem_t interrupts;

void onInterrupt(int signal)
{
    isInterrupted = true;
    sem_post(&interrupts);
    std::signal(signal, SIG_DFL);
}

// A signal handler may not request a stop, which runs callbacks, so a thread waits to do it.
std::stop_source watchForInterrupt()
{
    std::stop_source stop;
    sem_init(&interrupts, 0, 0);
    std::thread([stop]() mutable {
        while (sem_wait(&interrupts) != 0) {
        }
        stop.request_stop();
    }).detach();
    std::signal(SIGINT, onInterrupt);
    return stop;
}

} // namespace

void clearProgress()
{
    if (std::exchange(isProgressShown, false))
        std::fputs("\r\033[K", stderr);
}

void printLine(std::string_view text)
{
    clearProgress();
    std::fwrite(text.data(), 1, text.size(), stdout);
    std::fputc('\n', stdout);
}

void warn(const std::string& text)
{
    clearProgress();
    std::fprintf(stderr, "%s\n", printable(text).c_str());
}

Exit fail(const Error& error, Exit status)
{
    clearProgress();
    std::fprintf(stderr, "kifolio-cli: %s\n", error.message.c_str());
    adviseOn(error);
    return status;
}

void adviseOn(const Error& error)
{
    if (db::corruptionIn(error) == db::Corruption::OfIndexes)
        warn("`kifolio-cli verify LIBRARY --rebuild` makes the indexes anew.");
    else if (db::corruptionIn(error) == db::Corruption::OfGames)
        warn("`kifolio-cli rescue LIBRARY NEW.kifolio` saves the games that can still be read.");
}

std::string printable(std::string_view text)
{
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; }, ' ');
    return safe;
}

std::string gamesText(std::uint64_t count)
{
    return fmt::format("{} {}", count, count == 1 ? "game" : "games");
}

Job consoleJob()
{
    using Clock = std::chrono::steady_clock;
    static std::stop_source stop = watchForInterrupt();
    return {stop.get_token(), [onTerminal = isatty(STDERR_FILENO), shown = Clock::now()](Progress progress) mutable {
                // Ctrl+C also ends the program that feeds a pipe, and that end must not pass for the whole input.
                if (isInterrupted)
                    stop.request_stop();
                if (!onTerminal || Clock::now() - shown < std::chrono::milliseconds(250))
                    return;
                const std::string share =
                    progress.fraction > 0 ? fmt::format(" ({:.0f}%)", 100 * progress.fraction) : "";
                std::fprintf(stderr, "\r\033[K%s%s", gamesText(progress.games).c_str(), share.c_str());
                isProgressShown = true;
                shown = Clock::now();
            }};
}

Result<Query> readQuery(const std::string& text)
{
    return parseQuery(text).map_error([&](const QueryError& error) { return Error{describe(error, text)}; });
}

Result<Query> readShapeQuery(const std::string& text)
{
    Result<Query> query = readQuery(text);
    if (query && !shapeSearchIn(*query))
        return failure("this needs a Go position or pattern, such as corner:\"..../.XO./....\"");
    return query;
}

Result<FileSearch> searchOfFiles(const std::filesystem::path& source, const Reading& reading, Query query)
{
    auto files = gameFilesIn(source);
    if (!files)
        return passOn(files);
    return FileSearch{{std::move(*files), {reading}, warn}, std::move(query), warn};
}

} // namespace kifolio::cli
