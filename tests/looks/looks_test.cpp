#include "tests/looks/board_desk.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "ui/looks/looks.h"
#include "ui/theme/theme.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QSettings>

using namespace kifolio;
using namespace kifolio::test;
using namespace kifolio::ui;

namespace {

/// One run of the program, whose settings are in this folder.
struct LooksDesk : BoardDesk {
    explicit LooksDesk(const Scratch& scratch)
        : settings(QString::fromStdString(scratch / "settings.ini"), QSettings::IniFormat)
    {
        figurines->setCheckable(true);
    }

    void clickTheme(const QString& name) const
    {
        auto* list = find<QListWidget>("themes");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->findItems(name, Qt::MatchExactly).at(0)).center());
    }

    QSettings settings;
    QAction* figurines = new QAction(&window);
    Looks* looks = new Looks(settings, *figurines, window);
};

QString writePicture(const std::filesystem::path& file, const QColor& colour, int side = 16)
{
    QImage image(side, side, QImage::Format_RGB32);
    image.fill(colour);
    image.save(QString::fromStdString(file));
    return QString::fromStdString(file);
}

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        setBoardTheme({});
        for (const FontRole role : allFontRoles)
            setFontChoice(role, std::nullopt);
    }

    void aClickRecallsAThemeWhichOutlastsTheRunAndTheAppearance()
    {
        const Scratch scratch;
        {
            const LooksDesk desk(scratch);
            desk.trigger("looks.board");
            desk.clickTheme("Tournament");
            QCOMPARE(desk.groundOf("d4"), QColor(0x5F8F62));
        }
        setBoardTheme({});
        const LooksDesk desk(scratch);
        applyAppearance(Appearance::Light);
        QCOMPARE(desk.groundOf("d4"), QColor(0x5F8F62));
        QVERIFY(desk.find<QAction>("looks.theme.Tournament")->isChecked());
    }

    void everyShippedThemeLooksDifferent()
    {
        const Scratch scratch;
        const LooksDesk desk(scratch);
        QSet<QRgb> seen;
        for (const NamedTheme& shipped : shippedThemes()) {
            desk.trigger("looks.theme." + shipped.name);
            QVERIFY(desk.groundOf("d4").lightness() + 20 < desk.groundOf("e4").lightness());
            seen.insert(desk.groundOf("d4").rgb());
        }
        QCOMPARE(seen.size(), shippedThemes().size());
    }

    void ownThemesAreSavedRecalledAndDeleted()
    {
        const Scratch scratch;
        const BoardTheme mine{
            .light = {QColor(0x123456), BoardSurface::Texture::Marble},
            .dark = {{}, BoardSurface::Texture::Picture, writePicture(scratch / "a, b.png", Qt::cyan)},
            .pieces = {"/no/where", false, QColor(0xFF0000), QColor(0x0000FF)}};
        {
            const LooksDesk desk(scratch);
            desk.looks->use(mine);
            desk.trigger("looks.board");
            QTest::keyClicks(desk.find("themeName"), "Marble");
            QVERIFY(!desk.find("saveTheme")->isEnabled());
            QTest::keyClicks(desk.find("themeName"), " & a/b\r");
            desk.clickTheme("Walnut");
        }
        const LooksDesk desk(scratch);
        desk.trigger("looks.board");
        desk.clickTheme("Marble & a/b");
        QVERIFY(boardTheme() == mine);
        QCOMPARE(desk.groundOf("d4"), QColor(Qt::cyan));
        desk.press("deleteTheme");
        QCOMPARE(desk.looks->themes(), shippedThemes());
    }

    void piecesComeFromAFolderUnderEitherNames()
    {
        const Scratch scratch;
        const LooksDesk desk(scratch);
        const QColor ownPawn = desk.middleOf("a2");
        scratch.write("set/WhiteRook.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                           "<rect width='9' height='9' fill='#ffee00'/></svg>");
        scratch.write("set/WhitePawn.svg", "not a drawing");
        writePicture(scratch / "set/bN.png", QColor(0x006000));
        desk.trigger("looks.board");
        QTest::keyClicks(desk.find("pieceFolder"), QString::fromStdString(scratch / "set"));
        QCOMPARE(desk.middleOf("a1"), QColor(0xFFEE00));
        QCOMPARE(desk.middleOf("b8"), QColor(0x006000));
        QCOMPARE(desk.middleOf("a2"), ownPawn);
        QVERIFY(
            desk.find<QLabel>("themeMessage")->text().startsWith("Missing or unreadable: white pawn, white knight"));
        desk.press("trueColours");
        QCOMPARE(desk.middleOf("a1"), PieceLook{}.white);
        QCOMPARE(desk.middleOf("b8"), PieceLook{}.black);
    }

    void aTextureThatIsGoneLeavesItsColour()
    {
        const Scratch scratch;
        const LooksDesk desk(scratch);
        desk.looks->use({.dark = {QColor(Qt::red), BoardSurface::Texture::Picture, "gone.png"}});
        QCOMPARE(desk.groundOf("d4"), QColor(Qt::red));
        desk.trigger("looks.board");
        QCOMPARE(desk.find<QLabel>("themeMessage")->text(), "gone.png cannot be read as a picture.");
    }

    void aFontIsFixedOrScalesAndIsKept()
    {
        const Scratch scratch;
        const auto clockSize = [](const BoardDesk& desk) { return desk.find("clock")->font().pointSizeF(); };
        {
            LooksDesk desk(scratch);
            desk.trigger("looks.fonts");
            desk.find<QDoubleSpinBox>("Clock: Size")->selectAll();
            QTest::keyClicks(desk.find("Clock: Size"), "20\r");
            desk.window.resize(400, 400);
            QApplication::processEvents();
            QCOMPARE(clockSize(desk), 20);
            desk.press("Clock: Scale with board");
            QVERIFY(clockSize(desk) < 20);
            desk.press("figurines");
            QVERIFY(showsFigurines());
        }
        cleanup();
        const LooksDesk desk(scratch);
        QVERIFY(clockSize(desk) > 20);
        desk.trigger("looks.fonts");
        desk.press("Clock: Reset");
        QCOMPARE(clockSize(desk), usualFontChoice(FontRole::Clock).font.pointSizeF());
    }

    void nonsenseInTheSettingsIsIgnored()
    {
        const Scratch scratch;
        scratch.write("settings.ini",
                      "[looks]\nboard\\lightColour=mauvish\nboard\\darkTexture=fur\nfonts\\clock=\"x,9999\"\n");
        const LooksDesk desk(scratch);
        QCOMPARE(desk.looks->currentName(), "Kifolio");
        QVERIFY(fontChoice(FontRole::Clock) == usualFontChoice(FontRole::Clock));
    }
};

KIFOLIO_TEST(LooksTest)
#include "looks_test.moc"
