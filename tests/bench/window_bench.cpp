// Drives the real window on a large library, and times how long its event loop is ever held up. See docs/scale.md.

#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/games/game_columns.h"
#include "ui/games/game_table.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QThreadPool>
#include <QTreeWidget>

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>

namespace kifolio::ui {
namespace {

constexpr double longestBlock = 50;
constexpr double longestStart = 1000;

double millisecondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// With the loading of the program and its libraries.
double millisecondsSinceLaunch()
{
    constexpr int startTimeField = 22;
    std::ifstream status("/proc/self/stat");
    std::string field;
    for (int place = 0; place < startTimeField; ++place)
        status >> field;
    return millisecondsOn(CLOCK_BOOTTIME) - std::stod(field) * 1e3 / static_cast<double>(sysconf(_SC_CLK_TCK));
}

struct Times {
    double wall = 0;
    double cpu = 0; ///< Of the GUI thread.

    static Times now() { return {millisecondsOn(CLOCK_MONOTONIC), millisecondsOn(CLOCK_THREAD_CPUTIME_ID)}; }
};

/// A timer beats every millisecond that the loop lets it. The longest pause between two beats is the longest block.
class WindowBench : public QObject {
public:
    explicit WindowBench(MainWindow& window)
        : window_(window), browser_(*window.findChild<Browser*>()), table_(*window.findChild<GameTable*>())
    {
        table_.viewport()->installEventFilter(this);
    }

    bool run()
    {
        runUntil([this] { return hasPaintedRows_ || (browser_.collection() && browser_.collection()->notice()); });
        if (!hasPaintedRows_) {
            fmt::print(stderr, "{}\n", browser_.collection()->notice()->text.toStdString());
            return false;
        }
        const double start = millisecondsSinceLaunch();
        holds_ = start <= longestStart;
        fmt::print(
            "{} games are on screen {:.0f} ms after launch, for {:.0f} ms of CPU time in all threads.\n\n"
            "| Work | Actions | Longest block, wall | Longest block, CPU | Slowest answer |\n|---|--:|--:|--:|--:|\n",
            table_.model()->rowCount(), start, millisecondsOn(CLOCK_PROCESS_CPUTIME_ID));
        act([] {});
        printRow("Settling after the start");
        scroll();
        sort();
        filter();
        step();
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        fmt::print("\nMemory at most: {} MB.\n", usage.ru_maxrss * 1024 / 1'000'000);
        return holds_;
    }

protected:
    bool eventFilter(QObject* /*viewport*/, QEvent* event) override
    {
        hasPaintedRows_ = hasPaintedRows_ || (event->type() == QEvent::Paint && table_.model()->rowCount() > 0);
        return false;
    }

private:
    void scroll()
    {
        QScrollBar& bar = *table_.verticalScrollBar();
        for (int place = 1; place <= 20; ++place)
            act([&] { bar.setValue(static_cast<int>(qint64{bar.maximum()} * place / 20)); });
        act([&] { press(table_, Qt::Key_End, Qt::ControlModifier); });
        require(table_.currentIndex().row() == table_.model()->rowCount() - 1, "the list did not go to its end");
        act([&] { press(table_, Qt::Key_Up); });
        printRow("Scrolling to the end, and opening games");
        act([&] { press(table_, Qt::Key_A, Qt::ControlModifier); });
        act([&] { emit table_.horizontalHeader()->sectionClicked(0); });
        act([&] { press(table_, Qt::Key_Up); });
        printRow("Selecting all, and sorting that");
    }

    void sort()
    {
        for (int column = 0; column < table_.model()->columnCount(); ++column) {
            if (!table_.isColumnHidden(column))
                act([&] { emit table_.horizontalHeader()->sectionClicked(column); });
        }
        printRow("Sorting by each column");
        act([&] { browser_.setOrder({}); });
    }

    void filter()
    {
        for (const char* query : {"player:an", "date:1990..1999 result:1-0", "white:kov", "nobody-at-all", ""})
            act([&] { browser_.setQuery(query); });
        printRow("Filtering");
    }

    void step()
    {
        auto& moves = *window_.findChild<QTreeWidget*>("explorerMoves");
        for (const bool follows : {false, true}) {
            act([&] { browser_.cursor().toStart(); });
            act([&] { browser_.setFollowsBoard(follows); });
            require(moves.isVisible() && moves.topLevelItemCount() > 0, "the explorer shows no moves");
            for (int ply = 0; ply < 8; ++ply)
                act([&] {
                    browser_.cursor().goTo(*browser_.cursor().game().tree.firstChild(browser_.cursor().node()));
                });
            printRow(follows ? "Stepping, with the list following" : "Stepping with the explorer open");
        }
    }

    static void press(QWidget& widget, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QKeyEvent event(QEvent::KeyPress, key, modifiers);
        QApplication::sendEvent(&widget, &event);
    }

    static void require(bool holds, const char* otherwise)
    {
        if (!holds)
            throw std::runtime_error(otherwise);
    }

    /// Does it from the event loop, and waits until no work has been under way for some beats.
    void act(const std::function<void()>& action)
    {
        constexpr int quietBeats = 10;
        const double begun = Times::now().wall;
        double answered = begun;
        int quiet = 0;
        QTimer::singleShot(0, this, action);
        runUntil([&] {
            quiet = QThreadPool::globalInstance()->activeThreadCount() > 0 || browser_.isSearching() ? 0 : quiet + 1;
            answered = quiet <= 1 ? Times::now().wall : answered;
            return quiet >= quietBeats;
        });
        slowest_ = std::max(slowest_, answered - begun);
        ++actions_;
    }

    void runUntil(const std::function<bool()>& isDone)
    {
        QEventLoop loop;
        QTimer beat;
        beat.setTimerType(Qt::PreciseTimer);
        Times last = Times::now();
        connect(&beat, &QTimer::timeout, this, [&] {
            const Times now = Times::now();
            if (hasBegun_)
                longest_ = {std::max(longest_.wall, now.wall - last.wall), std::max(longest_.cpu, now.cpu - last.cpu)};
            last = now;
            if (isDone())
                loop.quit();
        });
        beat.start(1);
        loop.exec();
        hasBegun_ = true;
    }

    void printRow(std::string_view work)
    {
        fmt::print("| {} | {} | {:.0f} ms | {:.0f} ms | {:.0f} ms |\n", work, std::exchange(actions_, 0), longest_.wall,
                   longest_.cpu, std::exchange(slowest_, 0));
        holds_ = std::exchange(longest_, {}).wall <= longestBlock && holds_;
    }

    MainWindow& window_;
    Browser& browser_;
    GameTable& table_;
    bool hasPaintedRows_ = false;
    bool hasBegun_ = false;
    bool holds_ = true;
    Times longest_;
    double slowest_ = 0;
    int actions_ = 0;
};

} // namespace
} // namespace kifolio::ui

int main(int count, char** arguments)
{
    using namespace kifolio::ui;
    if (count != 2) {
        fmt::print(stderr, "usage: window-bench LIBRARY\n");
        return 2;
    }
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(name, home.path().toLocal8Bit());
    if (!qEnvironmentVariableIsSet("DISPLAY") && !qEnvironmentVariableIsSet("WAYLAND_DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(count, arguments);
    bool holds = false;
    try {
        QSettings settings(home.filePath("settings.ini"), QSettings::IniFormat);
        MainWindow window(settings, {toPath(home.filePath("cache"))});
        window.open({QApplication::arguments().last()});
        window.resize(1366, 768);
        window.show();
        holds = WindowBench(window).run();
    } catch (const std::runtime_error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
    JobSlot::waitForAll();
    return holds ? 0 : 1;
}
