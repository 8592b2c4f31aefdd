#include "app/engine/uci_session.h"
#include "app/version.h"

#include <unistd.h>

#include <iostream>
#include <mutex>

namespace {

constexpr std::string_view usage = R"(Kifolio's chess engine. It speaks UCI on standard input and output.

Usage: kifolio-engine [--plugin FILE]

  --plugin FILE   Play with this plugin instead of the built-in one
  --version       Print the version
  --help          Print this text

Example:
  (echo 'go depth 12'; sleep 1) | kifolio-engine
)";

std::filesystem::path builtinPlugin(const char* program)
{
    std::error_code error;
    const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    return ((error ? program : self).parent_path() / "../lib/kifolio/plugins/builtin.so").lexically_normal();
}

} // namespace

int main(int argc, char** argv) // NOLINT(bugprone-exception-escape): a crash is the right end for a broken engine.
{
    using namespace kifolio;
    const std::vector<std::string_view> arguments(argv + 1, argv + argc);
    if (arguments.size() == 1 && (arguments[0] == "--help" || arguments[0] == "--version")) {
        std::cout << (arguments[0] == "--help" ? std::string(usage) : fmt::format("kifolio-engine {}\n", version));
        return 0;
    }
    if (!arguments.empty() && (arguments.size() != 2 || arguments[0] != "--plugin")) {
        std::cerr << usage;
        return 2;
    }

    // What a plugin prints goes to standard error, where it cannot be taken for UCI.
    std::FILE* output = fdopen(dup(STDOUT_FILENO), "w");
    if (!output || dup2(STDERR_FILENO, STDOUT_FILENO) < 0)
        return 1;
    auto plugin = host::Plugin::load(arguments.empty() ? builtinPlugin(argv[0]) : arguments[1]);
    if (!plugin) {
        std::cerr << "kifolio-engine: " << plugin.error().message << '\n';
        return 1;
    }

    std::mutex outputLock;
    host::UciSession session(std::move(*plugin), [&](const std::string& line) {
        const std::lock_guard lock(outputLock);
        std::fputs((line + '\n').c_str(), output);
        std::fflush(output);
    });
    for (std::string line; std::getline(std::cin, line) && session.obey(line);) {
    }
    return 0;
}
