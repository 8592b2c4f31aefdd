#pragma once

#include "core/base/result.h"

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>

namespace kifolio {

/// Closes its file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int value) : value_(value) {}
    Descriptor(Descriptor&& other) noexcept : value_(std::exchange(other.value_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    ~Descriptor();

    /// Negative once closed, which poll passes over.
    [[nodiscard]] int get() const { return value_; }
    [[nodiscard]] bool isOpen() const { return value_ >= 0; }

private:
    int value_ = -1;
};

/// A program with pipes that do not block. It dies with this object or with this process, however that ends, and so do
/// the programs that it starts.
class ChildProcess {
public:
    /// The error is the system's reason alone.
    [[nodiscard]] static Result<std::unique_ptr<ChildProcess>> start(const std::filesystem::path& program,
                                                                     std::span<const std::string> arguments,
                                                                     const std::filesystem::path& folder);
    ChildProcess() = default;
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// How it ended, such as "crashed (Segmentation fault)"; nothing if it has not within this time.
    [[nodiscard]] std::optional<std::string> waitForEnd(std::chrono::milliseconds time);
    /// Returns how many bytes the pipe took. If nobody reads it any more, it is closed.
    std::size_t write(std::string_view bytes);

    Descriptor input;
    Descriptor output;
    Descriptor errors;

private:
    Descriptor lifeline_;
    std::optional<pid_t> guard_;
    std::optional<pid_t> child_;
    std::optional<std::string> end_;
};

} // namespace kifolio
