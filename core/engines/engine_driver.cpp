#include "core/engines/engine_driver.h"

#include "core/base/ascii.h"
#include "core/engines/dialogue.h"
#include "core/engines/discovery.h"

#include <poll.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include <array>

namespace kifolio {
namespace {

constexpr std::size_t longestEngineLine = 1 << 20;
// More than this in answer to one command, within the period, is a flood.
constexpr auto floodPeriod = std::chrono::seconds(2);
constexpr std::size_t floodLines = 100'000;
constexpr std::size_t floodBytes = 32 << 20;

} // namespace

Result<std::unique_ptr<EngineDriver>> EngineDriver::start(const EngineSpec& spec, std::shared_ptr<EngineLog> log)
{
    const auto program = findProgram(spec.command);
    if (!program)
        return failure("could not be started: there is no program {}", spec.command.string());
    const std::filesystem::path folder = spec.folder.empty() ? program->parent_path() : spec.folder;
    if (std::error_code ignored; !is_directory(folder, ignored))
        return failure("could not be started: there is no folder {}", folder.string());
    log->add(EngineLog::Source::Note, fmt::format("Starting {} {}", program->string(), joinArguments(spec.arguments)));
    auto process = ChildProcess::start(*program, spec.arguments, folder);
    if (!process)
        return failure("could not be started: {}: {}", program->string(), process.error().message);
    return std::make_unique<EngineDriver>(std::move(*process), std::move(log));
}

EngineDriver::EngineDriver(std::unique_ptr<ChildProcess> process, std::shared_ptr<EngineLog> log)
    : process_(std::move(process)), log_(std::move(log)), alarm_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
}

void EngineDriver::send(const std::vector<std::string>& lines)
{
    for (const std::string& line : lines) {
        log_->add(EngineLog::Source::Sent, line);
        unsent_.append(line).append("\n");
    }
    flush();
    if (!lines.empty() && unsent_.empty())
        countedSince_ = {};
}

void EngineDriver::flush()
{
    if (!unsent_.empty() && process_->input.isOpen())
        unsent_.erase(0, process_->write(unsent_));
}

Result<std::vector<std::string>> EngineDriver::receive(Clock::time_point deadline)
{
    if (!process_->output.isOpen())
        return ended();
    std::array<pollfd, 4> watched{{{process_->output.get(), POLLIN},
                                   {process_->errors.get(), POLLIN},
                                   {alarm_.get(), POLLIN},
                                   {unsent_.empty() ? -1 : process_->input.get(), POLLOUT}}};
    const auto wait = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
    poll(watched.data(), watched.size(), static_cast<int>(std::clamp<std::int64_t>(wait.count(), 0, 60'000)));

    if (Clock::now() > countedSince_ + floodPeriod) {
        countedSince_ = Clock::now();
        countedLines_ = countedBytes_ = 0;
    }
    eventfd_t ignored = 0;
    if (watched[2].revents)
        eventfd_read(alarm_.get(), &ignored);
    flush();
    if (watched[1].revents)
        readErrors();
    std::vector<std::string> lines;
    if (watched[0].revents)
        lines = readLines(process_->output, unfinishedOutput_, EngineLog::Source::Received);
    if (countedLines_ > floodLines || countedBytes_ > floodBytes ||
        std::max(unfinishedOutput_.size(), unfinishedErrors_.size()) > longestEngineLine)
        return failure("flooded Kifolio with output");
    return lines;
}

std::vector<std::string> EngineDriver::readLines(Descriptor& stream, std::string& unfinished, EngineLog::Source source)
{
    std::array<char, 1 << 16> buffer;
    const ssize_t size = read(stream.get(), buffer.data(), buffer.size());
    if (size > 0) {
        unfinished.append(buffer.data(), static_cast<std::size_t>(size));
        countedBytes_ += static_cast<std::size_t>(size);
    } else if (size == 0 || (errno != EAGAIN && errno != EINTR)) {
        stream = {};
        unfinished += unfinished.empty() ? "" : "\n";
    }
    std::vector<std::string> lines;
    std::size_t start = 0;
    for (std::size_t end = 0; (end = unfinished.find('\n', start)) != std::string::npos; start = end + 1) {
        lines.push_back(unfinished.substr(start, end - start - (end > start && unfinished[end - 1] == '\r' ? 1 : 0)));
        log_->add(source, lines.back());
    }
    unfinished.erase(0, start);
    countedLines_ += lines.size();
    return lines;
}

void EngineDriver::readErrors()
{
    for (std::string& line : readLines(process_->errors, unfinishedErrors_, EngineLog::Source::ErrorStream)) {
        if (!trimmed(line).empty())
            lastComplaint_ = std::move(line);
    }
}

tl::unexpected<Error> EngineDriver::ended()
{
    const std::string how = process_->waitForEnd(Milliseconds(500)).value_or("closed its output");
    // The second reading finds the end of the stream, and with it a last line that has no line break.
    readErrors();
    readErrors();
    return lastComplaint_.empty() ? failure("{}", how) : failure("{}: {}", how, engineWords(lastComplaint_));
}

void EngineDriver::wake()
{
    eventfd_write(alarm_.get(), 1);
}

void EngineDriver::quit()
{
    send({"quit"});
    log_->add(EngineLog::Source::Note, process_->waitForEnd(Milliseconds(250)).value_or("killed"));
}

} // namespace kifolio
