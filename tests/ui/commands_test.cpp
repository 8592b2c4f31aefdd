#include "tests/support/test_main.h"
#include "ui/commands/command_palette.h"
#include "ui/commands/key_bindings.h"
#include "ui/commands/keys_dialog.h"

#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace kifolio::ui;

namespace {

struct SampleMenus {
    SampleMenus()
    {
        bar.addMenu("&File")->addActions({open, save});
        bar.addMenu("&View")->addMenu("Board")->addAction(flip);
    }

    QMenuBar bar;
    QAction* open = makeAction(&bar, "open", "&Open…", {QKeySequence("Ctrl+O")});
    QAction* save = makeAction(&bar, "save", "&Save", {QKeySequence("Ctrl+S")});
    QAction* flip = makeAction(&bar, "flip", "Flip");
};

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void thePaletteFindsByWordsOfNameAndMenu()
    {
        SampleMenus menus;
        const QSignalSpy flipped(menus.flip, &QAction::triggered);
        CommandPalette palette(menus.bar);
        palette.popUp();
        QTest::keyClicks(palette.focusWidget(), "fl view");
        const auto* list = palette.findChild<QTreeWidget*>();
        QCOMPARE(list->topLevelItemCount(), 1);
        QCOMPARE(list->topLevelItem(0)->text(1), "View › Board");
        QTest::keyClick(palette.focusWidget(), Qt::Key_Return);
        QCOMPARE(flipped.size(), 1);
        QVERIFY(!palette.isVisible());
    }

    void thePaletteSkipsDisabledActions()
    {
        SampleMenus menus;
        menus.save->setEnabled(false);
        const QSignalSpy flipped(menus.flip, &QAction::triggered);
        CommandPalette palette(menus.bar);
        palette.popUp();
        QTest::keyClicks(palette.focusWidget(), "save\r");
        QVERIFY(palette.isVisible());
        palette.popUp();
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(palette.focusWidget(), key);
        QCOMPARE(flipped.size(), 1);
    }

    void aTakenKeyMovesOnlyWhenConfirmedAndIsRemembered()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("keys.ini"), QSettings::IniFormat);
        SampleMenus menus;
        KeysDialog dialog(menus.bar, settings);
        dialog.show();
        QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(keysText(*menus.open), "Ctrl+O");
        QTest::mouseClick(dialog.findChild<QPushButton*>("reassign"), Qt::LeftButton);
        QCOMPARE(menus.open->toolTip(), "Open (Ctrl+S)");

        SampleMenus nextRun;
        applyKeyBindings(nextRun.bar, settings);
        QCOMPARE(keysText(*nextRun.open), "Ctrl+S");
        QVERIFY(nextRun.save->shortcuts().empty());

        QTest::mouseClick(dialog.findChild<QPushButton*>("resetAll"), Qt::LeftButton);
        QCOMPARE(keysText(*menus.save), "Ctrl+S");
        QVERIFY(settings.allKeys().empty());
    }

    void onlyKeysThatCanFireAreBound()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("keys.ini"), QSettings::IniFormat);
        const SampleMenus menus;
        KeysDialog dialog(menus.bar, settings);
        dialog.show();
        const auto keysAfter = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
            QTest::keyClick(dialog.findChild<QLineEdit*>(), key, modifiers);
            return keysText(*menus.open);
        };
        QCOMPARE(keysAfter(Qt::Key_Percent, Qt::ControlModifier | Qt::ShiftModifier), "Ctrl+%");
        QCOMPARE(keysAfter(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier), "Ctrl+Shift+S");
        QCOMPARE(keysAfter(Qt::Key_F2, Qt::ShiftModifier), "Shift+F2");
        QCOMPARE(keysAfter(Qt::Key_F, Qt::AltModifier), "Shift+F2");
        QCOMPARE(dialog.findChild<QLabel*>("conflict")->text(), "Alt+F opens a menu.");
    }

    void aChosenKeyWinsOverADefault()
    {
        const QTemporaryDir folder;
        QSettings settings(folder.filePath("keys.ini"), QSettings::IniFormat);
        SampleMenus menus;
        bindKeys(*menus.flip, {QKeySequence("Ctrl+O")}, settings);
        applyKeyBindings(menus.bar, settings);
        QVERIFY(menus.open->shortcuts().empty());
    }
};

KIFOLIO_TEST(CommandsTest)
#include "commands_test.moc"

#include <QLabel>
