#pragma once

class QCommandLineParser;

// `kifolio --export`, which shows no window. See docs/handouts.md.
namespace kifolio::ui {

/// For the time before there is an application, which must then do without a display.
[[nodiscard]] bool needsNoDisplay(int argc, char** argv);

void addExportOptions(QCommandLineParser& arguments);
/// Returns the exit status: 0 done, 1 failed, 2 wrong usage.
[[nodiscard]] int runExport(const QCommandLineParser& arguments);

} // namespace kifolio::ui
