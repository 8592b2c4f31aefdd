#pragma once

#include "tests/support/scratch.h"

#include <QCoreApplication>

namespace kifolio::test {

/// The built-in engine behind a script. Once `move` has been played it thinks until it is told to stop, so that a test
/// can interrupt an analysis without racing it.
class StallingEngine {
public:
    explicit StallingEngine(const std::string& move)
    {
        folder_.write("move", move);
        std::filesystem::create_symlink(QCoreApplication::applicationDirPath().toStdString() + "/../bin/kifolio-engine",
                                        folder_ / "real");
        folder_.write("engine", R"sh(#!/bin/sh
cd "$(dirname "$0")"
while read -r line; do
    case $line in
    position*) position=$line ;;
    go*) echo "$position" | grep -qFf move && line='go infinite' ;;
    esac
    echo "$line"
    [ "$line" != quit ] || break
done | ./real
)sh");
        std::filesystem::permissions(program(), std::filesystem::perms::owner_all);
    }

    [[nodiscard]] std::filesystem::path program() const { return folder_ / "engine"; }
    void stallNoMore() const { folder_.write("move", ""); }

private:
    Scratch folder_;
};

} // namespace kifolio::test
