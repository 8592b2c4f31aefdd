#include "tests/support/test_main.h"

#include <QApplication>
#include <QTemporaryDir>

#include <cstdio>
#include <vector>

namespace {

std::vector<std::unique_ptr<QObject> (*)()>& testMakers()
{
    static std::vector<std::unique_ptr<QObject> (*)()> makers;
    return makers;
}

} // namespace

bool kifolio::test::registerTest(std::unique_ptr<QObject> (*make)())
{
    testMakers().push_back(make);
    return true;
}

namespace {

int failuresOf(QObject& test, const QStringList& arguments)
{
    try {
        return QTest::qExec(&test, arguments);
    } catch (const std::exception& error) {
        // QtTest throws it on. Its handler of the abort that would follow can hang.
        std::fprintf(stderr, "Exception: %s\n", error.what());
        std::_Exit(1);
    }
}

} // namespace

int main(int argc, char** argv)
{
    // Tests need no display, and must not touch the settings or the cache of whoever runs them.
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS", "QT_FONT_DPI"})
        qunsetenv(name);
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1");

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const QString only = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto make : testMakers()) {
        const auto test = make();
        if (only.isEmpty() || QString(test->metaObject()->className()).section("::", -1) == only) {
            failed += failuresOf(*test, arguments);
            ++ran;
        }
    }
    if (ran == 0)
        std::fputs("No such test class\n", stderr);
    return ran == 0 || failed > 0 ? 1 : 0;
}
