#include "app/desktop/export_command.h"
#include "app/version.h"
#include "ui/collection/display_text.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>

int main(int argc, char** argv)
{
    using namespace kifolio::ui;
    if (needsNoDisplay(argc, argv))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    QApplication::setApplicationName("kifolio");
    QApplication::setApplicationDisplayName("Kifolio");
    QApplication::setApplicationVersion(kifolio::version);
    QApplication::setDesktopFileName("org.kifolio.Kifolio");

    QCommandLineParser arguments;
    arguments.setApplicationDescription(
        QApplication::translate("main", "Browse, search and slice collections of games."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument(
        "FILE", QApplication::translate("main", "Game files, folders or libraries to open."), "[FILE...]");
    addExportOptions(arguments);
    arguments.process(application);
    if (arguments.isSet("export"))
        return runExport(arguments);

    int status = 0;
    {
        QSettings settings(QSettings::IniFormat, QSettings::UserScope, "kifolio", "kifolio");
        MainWindow window(settings,
                          {toPath(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)) / "stores"});
        window.open(arguments.positionalArguments());
        window.show();
        status = QApplication::exec();
    }
    JobSlot::waitForAll();
    return status;
}
