#pragma once

#include "tests/faults/disk_faults.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <chrono>
#include <stdexcept>
#include <thread>

namespace kifolio::test {

/// How a run of kifolio-cli or fault-victim ended.
struct Ending {
    std::optional<int> status; ///< Nothing if a signal ended it.
    QByteArray output;
    QByteArray errors;
    std::chrono::nanoseconds time{};
    std::uint64_t diskCalls = 0;
    std::uint64_t growth = 0; ///< The most that the folder grew by.

    [[nodiscard]] bool failsSaying(const char* words) const { return status == 1 && errors.contains(words); }
};

/// Runs "kifolio-cli ..." or "fault-victim ..." in the faults' folder.
inline Ending runIn(const DiskFaults& faults, const std::string& line,
                    std::optional<std::chrono::nanoseconds> killAfter = std::nullopt)
{
    const QString here = QCoreApplication::applicationDirPath();
    QStringList words = QProcess::splitCommand(QString::fromStdString(line));
    const QString program = words.takeFirst();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // LD_PRELOAD would split a path at its spaces.
    environment.insert("LD_PRELOAD", "libdisk-faults.so");
    const QString libraries = environment.value("LD_LIBRARY_PATH");
    environment.insert("LD_LIBRARY_PATH", libraries.isEmpty() ? here : here + ':' + libraries);
    environment.insert("ASAN_OPTIONS", environment.value("ASAN_OPTIONS") + ":verify_asan_link_order=0");
    environment.insert("KIFOLIO_FAULT_FOLDER", faults.folder.c_str());
    if (faults.spare)
        environment.insert("KIFOLIO_FAULT_SPARE", QString::number(*faults.spare));
    if (faults.killingCall)
        environment.insert("KIFOLIO_FAULT_KILL", QString::number(*faults.killingCall));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(faults.folder.c_str());
    process.start(here + (program == "kifolio-cli" ? "/../bin/" : "/") + program, words);
    if (!process.waitForStarted())
        throw std::runtime_error(line + " did not start");
    QElapsedTimer timer;
    timer.start();
    if (killAfter) {
        std::this_thread::sleep_for(*killAfter);
        process.kill();
    }
    if (!process.waitForFinished(120'000))
        throw std::runtime_error(line + " hangs");
    Ending ending{process.exitStatus() == QProcess::NormalExit ? std::optional(process.exitCode()) : std::nullopt,
                  process.readAllStandardOutput(), process.readAllStandardError(),
                  std::chrono::nanoseconds(timer.nsecsElapsed())};
    if (const qsizetype report = ending.errors.lastIndexOf("disk: "); report >= 0) {
        const QByteArrayList parts = ending.errors.mid(report).trimmed().split(' ');
        ending.diskCalls = parts.value(1).toULongLong();
        ending.growth = parts.value(2).toULongLong();
    }
    return ending;
}

/// KIFOLIO_TEST_MORE_FAULTS multiplies the number of rounds, and KIFOLIO_TEST_SEED chooses others.
inline int roundsFor(int usual)
{
    return usual * std::max(1, qEnvironmentVariableIntValue("KIFOLIO_TEST_MORE_FAULTS"));
}

inline unsigned faultSeed()
{
    return static_cast<unsigned>(qEnvironmentVariableIntValue("KIFOLIO_TEST_SEED"));
}

} // namespace kifolio::test
