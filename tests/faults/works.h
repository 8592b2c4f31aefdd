#pragma once

#include "tests/faults/process.h"
#include "tests/support/scratch.h"

#include <map>

namespace kifolio::test {

/// A folder with a library, a game file and a book, on which one kind of work is done again and again. Each round is
/// first rehearsed without a fault, which shows what it must lead to.
class Workbench {
public:
    /// The work is import, save, save-in-file, delete, book, merge, compact, or a careless command of fault-victim.
    explicit Workbench(std::string work);

    /// Prepares the next round and rehearses it. The folder is then as it was before the rehearsal.
    const Ending& rehearse();
    Ending attempt(DiskFaults faults, std::optional<std::chrono::nanoseconds> killAfter = std::nullopt) const;
    /// Whether any byte of the folder has changed since then.
    [[nodiscard]] bool isTouched() const { return filesNow() != filesBefore_; }
    [[nodiscard]] bool hasTemporaryFiles() const;

    /// Whether the attempt took effect, after which the work is finished if it did not. It throws if the library does
    /// not open or verify, if anything is half done or harmed, or if work that was acknowledged is not there.
    bool judge(const Ending& ending);

private:
    using Files = std::map<std::filesystem::path, std::string>;
    struct Content {
        std::vector<std::string> games;
        std::string file;
        std::string book;
        bool operator==(const Content&) const = default;
    };

    [[nodiscard]] std::string prepare();
    [[nodiscard]] Content content() const;
    [[nodiscard]] Files filesNow() const;
    void restore() const;
    void addFragments(int count, int games);
    [[nodiscard]] std::size_t segments() const;

    std::string work_;
    Scratch folder_;
    int round_ = 0;
    int games_ = 0;
    std::string command_;
    Ending rehearsal_;
    Files filesBefore_;
    Content before_;
    Content after_;
    std::size_t segmentsAfter_ = 0;
};

} // namespace kifolio::test
