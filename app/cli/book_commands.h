#pragma once

#include "app/cli/commands.h"
#include "core/openings/recipe.h"

namespace CLI {
class App;
} // namespace CLI

namespace kifolio::cli {

struct BookOutput {
    std::filesystem::path file;
    bool force = false;
};

struct MakeBookCommand {
    openings::GameSource source;
    openings::BuildOptions options;
    std::string variant;
    BookOutput output;
    bool json = false;
};

struct RebuildBookCommand {
    std::filesystem::path book;
    openings::GameSource added;
    bool json = false;
};

struct ProbeBookCommand {
    std::filesystem::path book;
    PositionOptions position;
    bool json = false;
};

struct MergeBooksCommand {
    std::vector<std::filesystem::path> books;
    BookOutput output;
    bool prefersFirst = false;
};

struct DiffBooksCommand {
    std::filesystem::path first;
    std::filesystem::path second;
    std::uint32_t limit = 100;
    bool json = false;
};

struct ExportBookCommand {
    std::filesystem::path book;
    BookOutput output;
    std::optional<openings::PruneOptions> pruning;
};

Exit run(const MakeBookCommand& command);
Exit run(const RebuildBookCommand& command);
Exit run(const ProbeBookCommand& command);
Exit run(const MergeBooksCommand& command);
Exit run(const DiffBooksCommand& command);
Exit run(const ExportBookCommand& command);

/// Adds `book` and its subcommands.
void addBook(CLI::App& app, Exit& status);

} // namespace kifolio::cli
