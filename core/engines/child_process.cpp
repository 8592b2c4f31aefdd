#include "core/engines/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>
#include <vector>

namespace kifolio {
namespace {

struct Pipe {
    Descriptor reading;
    Descriptor writing;
};

Result<Pipe> makePipe()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return failure("{}", std::generic_category().message(errno));
    return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// `streams` become its first descriptors, and it gets no others. Without a group it leads a new one.
Result<pid_t> spawnProcess(std::vector<std::string> command, const std::filesystem::path& folder,
                           std::initializer_list<int> streams, std::optional<pid_t> group)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    int target = 0;
    for (const int stream : streams)
        posix_spawn_file_actions_adddup2(&actions, stream, target++);
    posix_spawn_file_actions_addclosefrom_np(&actions, target);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setpgroup(&attributes, group.value_or(0));
    sigset_t signals;
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigfillset(&signals);
    posix_spawnattr_setsigdefault(&attributes, &signals);

    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    pid_t process = 0;
    const int error = posix_spawn(&process, arguments.front(), &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return failure("{}", std::generic_category().message(error));
    return process;
}

void reapProcess(pid_t process)
{
    while (waitpid(process, nullptr, 0) < 0 && errno == EINTR) {
    }
}

} // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    const Descriptor old(std::exchange(value_, std::exchange(other.value_, -1)));
    return *this;
}

Descriptor::~Descriptor()
{
    if (isOpen())
        close(value_);
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(const std::filesystem::path& program,
                                                          std::span<const std::string> arguments,
                                                          const std::filesystem::path& folder)
{
    std::array pipes{makePipe(), makePipe(), makePipe(), makePipe()};
    for (const auto& made : pipes) {
        if (!made)
            return passOn(made);
    }
    auto& [lifeline, in, out, err] = pipes;
    auto process = std::make_unique<ChildProcess>();

    // The guard leads the process group, and kills it when the lifeline closes, as it does even upon SIGKILL.
    // PR_SET_PDEATHSIG would follow the starting thread instead, and miss the engine behind an adapter or a script.
    const auto guard = spawnProcess({"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, "/",
                                    {lifeline->reading.get()}, std::nullopt);
    if (!guard)
        return passOn(guard);
    process->guard_ = *guard;
    process->lifeline_ = std::move(lifeline->writing);

    std::vector<std::string> command{program.string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const auto child =
        spawnProcess(std::move(command), folder, {in->reading.get(), out->writing.get(), err->writing.get()}, *guard);
    if (!child)
        return passOn(child);
    process->child_ = *child;
    process->input = std::move(in->writing);
    process->output = std::move(out->reading);
    process->errors = std::move(err->reading);
    for (const Descriptor* end : {&process->input, &process->output, &process->errors})
        fcntl(end->get(), F_SETFL, O_NONBLOCK);
    return process;
}

ChildProcess::~ChildProcess()
{
    // Until they are reaped, neither number can have passed to another process.
    if (guard_) {
        kill(-*guard_, SIGKILL);
        reapProcess(*guard_);
    }
    if (child_) {
        kill(*child_, SIGKILL);
        reapProcess(*child_);
    }
}

std::optional<std::string> ChildProcess::waitForEnd(std::chrono::milliseconds time)
{
    const auto deadline = std::chrono::steady_clock::now() + time;
    while (child_) {
        int status = 0;
        if (waitpid(*child_, &status, WNOHANG) != 0) {
            child_.reset();
            end_ = WIFSIGNALED(status) ? fmt::format("crashed ({})", strsignal(WTERMSIG(status)))
                                       : fmt::format("ended with status {}", WEXITSTATUS(status));
        } else if (std::chrono::steady_clock::now() >= deadline) {
            break;
        } else {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
    }
    return end_;
}

std::size_t ChildProcess::write(std::string_view bytes)
{
    // Writing to a dead reader raises SIGPIPE, which is held back and taken, so that the program's own use of it stays.
    sigset_t brokenPipe;
    sigset_t before;
    sigemptyset(&brokenPipe);
    sigaddset(&brokenPipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &brokenPipe, &before);
    const ssize_t written = ::write(input.get(), bytes.data(), bytes.size());
    if (written < 0 && errno == EPIPE) {
        const timespec noTime{};
        sigtimedwait(&brokenPipe, nullptr, &noTime);
        input = {};
    }
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
    return static_cast<std::size_t>(std::max<ssize_t>(written, 0));
}

} // namespace kifolio
