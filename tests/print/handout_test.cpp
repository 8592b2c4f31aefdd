#include "core/edit/judgements.h"
#include "core/study/drills/game_cards.h"
#include "tests/support/random_games.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"
#include "tests/ui/sample_games.h"
#include "ui/board/fairy_pieces.h"
#include "ui/collection/display_text.h"
#include "ui/print/handout.h"
#include "ui/print/handout_dialog.h"
#include "ui/print/page_preview.h"
#include "ui/print/paragraph_layout.h"
#include "ui/print/position_export.h"

#include <QBuffer>
#include <QCheckBox>
#include <QFileDialog>
#include <QPageRanges>
#include <QPdfWriter>

namespace kifolio::test {
namespace {

constexpr const char* lessonPgn = R"([White "Pupil <b>"]
[Black "Teacher"]
[Result "1-0"]

1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6? $201 {Find it. [%cal Gh5f7]} (3... g6 4. Qf3 (4. Qd1) (4. Qe2) 4... Nf6)
4. Qxf7# {Not 4.Bxf7+.} 1-0)";

/// A line for each block.
QString scriptOf(const ui::Blocks& blocks)
{
    QStringList lines;
    for (const ui::Block& block : blocks) {
        if (const auto* paragraph = std::get_if<ui::Paragraph>(&block))
            lines += QString(paragraph->indent, '>') + paragraph->text().remove(u'\u2060').simplified();
        else if (const auto* picture = std::get_if<ui::Picture>(&block))
            lines += picture->diagram.marks.empty() ? "[diagram]" : "[diagram with arrows]";
        else
            lines += "[page]";
    }
    return lines.join('\n');
}

QString scriptOf(const Game& game, const ui::HandoutOptions& options)
{
    ui::Handout handout(options);
    ui::Blocks blocks = handout.add(game);
    std::ranges::move(handout.finish(), std::back_inserter(blocks));
    return scriptOf(blocks);
}

} // namespace

class HandoutTest : public QObject {
    Q_OBJECT

private slots:
    void setsAGameAsBooksDo()
    {
        QCOMPARE(scriptOf(readGames(lessonPgn).at(0), {}), "Pupil <b> – Teacher\n"
                                                           "1.e4 e5 2.♗c4 ♘c6 3.♕h5 ♘f6?\n"
                                                           "[diagram with arrows]\n"
                                                           "Find it.\n"
                                                           ">3...g6 4.♕f3 (4.♕d1; 4.♕e2) 4...♘f6\n"
                                                           "4.♕xf7#\n"
                                                           "Not 4.♗xf7+.\n"
                                                           "1–0");
        QCOMPARE(scriptOf(readGames(lessonPgn).at(0), {.comments = false, .variations = false, .figurines = false}),
                 "Pupil <b> – Teacher\n1.e4 e5 2.Bc4 Nc6 3.Qh5 Nf6?\n[diagram with arrows]\n4.Qxf7# 1–0");
    }

    void everyKindOfMarkGivesADiagram()
    {
        for (const std::string mark : {"$201", "$220", "{[#]}", "{Diagram [#]}", "{[%diagram]}"})
            QCOMPARE(scriptOf(readGames("1. e4 " + mark + " e5 *").at(0), {}), "1.e4\n[diagram]\n1...e5");
    }

    void commentsAreSetForPeople()
    {
        QCOMPARE(scriptOf(readGames("1. e4 {+0.26/9 [%clk 0:01:00]} e5 {\"It's\n'fine'.\"} *").at(0), {}),
                 "1.e4 e5\n“It’s ‘fine’.”");
        QCOMPARE(scriptOf(readGames("[Variant \"shogi\"]\n[Annotator \"1. -0.22   1... +0.67\"]\n\n1. c4 g6 2. Be5 "
                                    "{Unfinished (Clocks: 589, 612)} *")
                              .at(0),
                          {}),
                 "1.c4 g6 2.Be5");
    }

    void aStudentSeesNoAnswerBeforeTheEnd()
    {
        const QStringList parts = scriptOf(readGames(lessonPgn).at(0), {.isForStudents = true}).split("[page]");
        QCOMPARE(parts.size(), 2);
        QVERIFY(parts[0].endsWith("[diagram]\nExercise 1 White to play\nFind it.\n"));
        QVERIFY(!parts[0].contains("f7") && !parts[0].contains("1–0") && !parts[0].contains("arrows"));
        QCOMPARE(parts[1],
                 "\nAnswers\nExercise 1 Pupil <b> – Teacher\n[diagram with arrows]\n4.♕xf7#\nNot 4.♗xf7+.\n1–0");
    }

    void goVariationsHaveTheirOwnDiagrams()
    {
        const Game game = goGame("SZ[9];B[cc](;W[gg]BM[1]C[急所];B[cg])(;W[gc](;B[gg]C[Even.])(;B[ee]))");
        QCOMPARE(scriptOf(game, {}), "[diagram]\nFigure 1 (1–3)\nWhite 2: Bad move. 急所\n"
                                     "[diagram]\nDia. 1 Instead of White 2\nBlack 2: Even.\n"
                                     "[diagram]\nDia. 2 Instead of Black 2 in Dia. 1");
        QVERIFY(scriptOf(game, {.countsVariationsFromOne = false}).contains("Black 3: Even."));
    }

    void aGoProblemIsPosedInItsCorner()
    {
        const Game game = goGame("AB[ac][bc][cc][db][da]AW[ab][bb][cb][ca]C[Kill.](;B[aa]XF[right])(;B[ba]XF[wrong])");
        const QStringList parts = scriptOf(game, {.isForStudents = true}).split("[page]");
        QCOMPARE(parts.at(0), "[diagram]\nExercise 1 Black to play\nKill.\n");
        QVERIFY(parts.at(1).contains("Black 1: Right.") && parts.at(1).contains("Black 1: Wrong."));
        const ui::Diagram posed = std::get<ui::Picture>(ui::Handout({}).add(game).front()).diagram;
        QVERIFY(posed.part == ui::BoardRegion({0, 12}, {6, 18}));
    }

    void aSheetPosesAProblemOfFewStones()
    {
        const auto problem = training::readProblem(goGame("AB[ba][ab];W[bb]C[RIGHT Atari.]"), {}, {});
        const QStringList parts =
            scriptOf(training::withOnlySolution(*problem), {.isForStudents = true}).split("[page]");
        QCOMPARE(parts.at(0), "[diagram]\nExercise 1 White to play\n");
        QVERIFY(parts.at(1).contains("Atari."));
    }

    void anAnswersWordsStayUnderItsDiagram()
    {
        const auto feed = [](const ui::GameTaker& take, const Job&) {
            Result<> taken;
            for (int count = 0; count < 30 && taken; ++count)
                taken = take(goGame("XT[problems]AB[ba][ab];W[bb]C[First.];B[cb]C[Second.];W[bc]C[Third.]"));
            return taken;
        };
        const auto check = [](const ui::Page& page) -> Result<> {
            for (const auto& item : page.items) {
                const auto* words = std::get_if<ui::Paragraph>(item.block.get());
                if (words && words->style == ui::Paragraph::Style::Prose &&
                    item.topLeft.y() == page.items.front().topLeft.y())
                    return failure("a column starts with a comment");
            }
            return {};
        };
        for (const int size : {9, 10, 11, 12})
            QVERIFY(ui::typesetHandout(feed, {.pointSize = size, .isForStudents = true}, check, {}));
    }

    void territoryGetsADiagram()
    {
        const ui::Blocks blocks = ui::Handout({}).add(goGame(";B[ba];W[pp];B[ab]TB[aa]"));
        QCOMPARE(scriptOf(blocks).section('\n', -2), "[diagram]\nTerritory");
        QCOMPARE(std::get<ui::Picture>(blocks.at(blocks.size() - 2)).diagram.markup.blackTerritory,
                 (std::vector<Square>{{0, 18}}));
    }

    void everyLineIsSetOnceAndInsideThePage()
    {
        std::mt19937 random(2);
        for (const int columns : {1, 2}) {
            const ui::PageFrame frame({.paper = QPageSize::A5, .columns = columns});
            ui::Typesetter typesetter(frame);
            std::vector<ui::Page> pages;
            int lines = 0;
            for (int count = 0; count < 80; ++count) {
                const ui::Paragraph paragraph{static_cast<ui::Paragraph::Style>(random() % 8),
                                              {{QString("word ").repeated(count == 40 ? 1500 : 1 + random() % 60)}}};
                lines += ui::ParagraphLayout(paragraph, frame.columnWidth, frame.em).lineCount();
                std::ranges::move(typesetter.add(paragraph), std::back_inserter(pages));
            }
            std::ranges::move(typesetter.finish(), std::back_inserter(pages));
            for (const ui::Page& page : pages) {
                QCOMPARE(page.number, &page - pages.data() + 1);
                for (const ui::Page::Item& item : page.items) {
                    QVERIFY(frame.body.contains(item.topLeft + QPointF(1, frame.em)));
                    --lines;
                }
            }
            QCOMPARE(lines, 0);
        }
    }

    void aCaptionStaysUnderItsFigure()
    {
        std::mt19937 random(3);
        int figures = 0;
        const auto check = [&](const ui::Page& page) -> Result<> {
            for (std::size_t index = 0; index < page.items.size(); ++index) {
                if (!std::holds_alternative<ui::Picture>(*page.items[index].block))
                    continue;
                if (index + 1 == page.items.size() ||
                    page.items[index + 1].topLeft.x() != page.items[index].topLeft.x())
                    return failure("parted");
                ++figures;
            }
            return {};
        };
        QVERIFY(ui::typesetHandout(ui::feedOf(randomGame(random, *findRules("go"), {}, 200)), {.movesPerFigure = 10},
                                   check));
        QCOMPARE(figures, 20);
    }

    void aDiagramStaysUnderItsMove()
    {
        std::mt19937 random(4);
        Game game = randomGame(random, defaultRules(), {}, 40);
        for (const NodeId node : game.tree.mainLine())
            game.tree.annotations(node) = {.nags = {diagramNag}};
        game.tree.annotations(rootNode) = {};
        std::size_t diagrams = 0;
        const auto check = [&](const ui::Page& page) -> Result<> {
            for (std::size_t index = 0; index < page.items.size(); ++index) {
                if (!std::holds_alternative<ui::Picture>(*page.items[index].block))
                    continue;
                if (index == 0 || page.items[index - 1].topLeft.y() > page.items[index].topLeft.y())
                    return failure("parted");
                ++diagrams;
            }
            return {};
        };
        for (const int size : {9, 11, 13})
            QVERIFY(ui::typesetHandout(ui::feedOf(game), {.pointSize = size}, check));
        QCOMPARE(diagrams, 3 * (game.tree.mainLine().size() - 1));
    }

    void onlyChessBoardsAreChequered()
    {
        for (const std::string_view name : {"chess", "shogi", "xiangqi", "reversi"}) {
            const ui::Diagram start = ui::diagramAt(newGame(*findRules(name)), rootNode, {});
            const QImage image = ui::diagramImage(start, 400);
            int grey = 0;
            for (int index = 0; index < image.width() * image.height(); ++index)
                grey += image.pixelColor(index % image.width(), index / image.width()) == QColor(0xC4C4C4) ? 1 : 0;
            QCOMPARE(grey > 10'000, name == "chess");
            QVERIFY(image.allGray() || name == "chess" || !ui::hasChineseCharacters());
            QVERIFY(!ui::diagramBytes(start, ui::PositionFormat::Svg, 400).contains("<text"));
        }
    }

    void aStoppedPrintSendsNothing()
    {
        const std::stop_source stop;
        const auto feed = [&](const ui::GameTaker& take, const Job&) {
            Result<> taken;
            for (int count = 0; taken; ++count) {
                if (count == 40)
                    stop.request_stop();
                taken = take(readGames(lessonPgn).at(0));
            }
            return taken;
        };
        QBuffer sent;
        QVERIFY(sent.open(QIODevice::WriteOnly));
        QPdfWriter printer(&sent);
        QVERIFY(!ui::printHandout(feed, {}, printer, {stop.get_token()}));
        QCOMPARE(sent.size(), 0);

        printer.setPageRanges(QPageRanges::fromString("2-5"));
        const auto lesson = ui::feedOf(readGames(lessonPgn).at(0));
        QVERIFY(!ui::printHandout(lesson, {}, printer));
        QCOMPARE(ui::printHandout(lesson, {.isForStudents = true}, printer).value().pages, 1);
        QVERIFY(sent.data().startsWith("%PDF"));
    }

    void aCancelledPdfLeavesTheOldFile()
    {
        const Scratch scratch;
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY(!ui::saveHandout(ui::feedOf(gameOf("e4")), {}, scratch.write("old.pdf", "old"), {stop.get_token()}));
        QCOMPARE(scratch.read("old.pdf"), "old");
    }

    void theDialogPreviewsSavesAndRemembers()
    {
        const Scratch scratch;
        QSettings settings(ui::fromPath(scratch / "settings.ini"), QSettings::IniFormat);
        ui::HandoutDialog dialog({{"This game", 1, ui::feedOf(readGames(lessonPgn).at(0))}}, "Lesson", settings);
        dialog.show();
        const auto* preview = dialog.findChild<ui::PagePreview*>();
        QTRY_COMPARE(preview->pages().size(), 1U);
        QTest::mouseClick(dialog.findChild<QCheckBox*>("student"), Qt::LeftButton, {}, {8, 8});
        QTRY_COMPARE(preview->pages().size(), 2U);
        QVERIFY(ui::savedHandoutOptions(settings).isForStudents);

        QTest::mouseClick(dialog.findChild<QPushButton*>("savePdf"), Qt::LeftButton);
        QVERIFY(dialog.findChild<QFileDialog*>()->testOption(QFileDialog::DontUseNativeDialog));
        auto* name = dialog.findChild<QFileDialog*>()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(ui::fromPath(scratch / "lesson"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(dialog.findChild<QLabel*>("status")->text().endsWith("lesson.pdf (2 pages)."));
        QVERIFY(scratch.read("lesson.pdf").starts_with("%PDF"));
    }

    void cleanupTestCase() { ui::JobSlot::waitForAll(); }
};

KIFOLIO_TEST(HandoutTest)

} // namespace kifolio::test

#include "handout_test.moc"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
