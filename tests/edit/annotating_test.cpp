#include "tests/edit/random_edits.h"
#include "tests/support/test_main.h"
#include "tests/window/user.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/edit/form_dialog.h"
#include "ui/notation/move_text.h"

#include <QCheckBox>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QToolButton>

using namespace kifolio;
using namespace kifolio::test;

class AnnotatingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { user_ = std::make_unique<User>(); }
    void cleanup() { user_.reset(); }

    void anEnterThatEndsAMoveOpensNoComment()
    {
        open("a.pgn", "1. e4 *");
        press({"End"});
        for (const char* move : {"f5", "Qh5+"}) {
            User::type(move);
            press({"Return"});
        }
        press({"Return"});
        User::type("Check");
        press({"Return"});
        QCOMPARE(text(), "1. e4 f5 2. Qh5+ {Check} *");
    }

    void enterInTheListCommentsOnTheShownMove()
    {
        open("a.pgn", "1. d4 d5 2. c4 *\n\n1. e4 *\n");
        user_->see<QTableView>()->setFocus();
        press({"Right", "Right", "Return"});
        User::type("e6 was better");
        press({"Return"});
        QCOMPARE(text(), "1. d4 d5 {e6 was better} 2. c4 *");
        user_->see<QTableView>()->setFocus();
        press({"Right", "Shift+Return"});
        User::type("Now");
        press({"Return"});
        QVERIFY(text().contains("{[%before] Now} 2. c4"));
    }

    void anOpponentsMoveDoesNotEndTheComment_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("reply");
        QTest::newRow("chess") << "a.pgn"
                               << "1. e4 *"
                               << "e5";
        QTest::newRow("Go") << "a.sgf"
                            << "(;SZ[9];B[ee])"
                            << "C3";
    }

    void anOpponentsMoveDoesNotEndTheComment()
    {
        QFETCH(QString, file);
        QFETCH(QString, game);
        QFETCH(QString, reply);
        open(qPrintable(file), qPrintable(game));
        auto& shown = *user_->window().findChild<ui::GameCursor*>();
        press({"End", "Return"});
        User::type("My plan");
        shown.play(shown.position()->parseMove(reply.toStdString()).value());
        User::type(" d4 comes later");
        press({"Return"});
        const GameTree& tree = shown.game().tree;
        QCOMPARE(tree.size(), 3U);
        QCOMPARE(tree.annotations(tree.mainLine().at(1)).comments.at(0).text, "My plan d4 comes later");
    }

    void thePaletteTakesACommandBeforeItsUndo()
    {
        open("a.pgn", "1. e4 *");
        press({"End", "Return"});
        User::type("Mine");
        press({"Return"});
        user_->command("comment");
        QCOMPARE(text(), "1. e4 {Mine} *");
    }

    void escapeAsksBeforeItDropsTypedText_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("isInCell");
        QTest::addColumn<QString>("typed");
        QTest::newRow("prose") << "edit as text" << false << "Mine";
        QTest::newRow("a field") << "tags and game info" << false << "Mine";
        QTest::newRow("a cell") << "tags and game info" << true << "Mine";
        QTest::newRow("nothing") << "tags and game info" << false << "";
    }

    void escapeAsksBeforeItDropsTypedText()
    {
        QFETCH(const QString, command);
        QFETCH(const bool, isInCell);
        QFETCH(const QString, typed);
        open("a.pgn", "1. e4 *");
        user_->command(command);
        QTRY_VERIFY(qobject_cast<ui::FormDialog*>(QApplication::activeWindow()));
        const QPointer<QWidget> dialog = QApplication::activeWindow();
        if (isInCell) {
            press({"Alt+A"});
            QTRY_VERIFY(QApplication::focusWidget()->parentWidget()->parentWidget()->inherits("QTableView"));
        }
        User::type(typed);
        if (isInCell) {
            press({"Return"});
            QTRY_VERIFY(QApplication::focusWidget()->inherits("QTableView"));
        }
        press({"Esc"});
        if (!typed.isEmpty()) {
            QVERIFY(dialog && dialog->isVisible());
            User::click(user_->see("discard"));
        }
        QTRY_VERIFY(!dialog || !dialog->isVisible());
        QCOMPARE(text(), "1. e4 *");
    }

    void thePaletteEditsNoGameThatTrainingHides()
    {
        open("a.pgn", "1. e4 {Mine} *");
        press({"Ctrl+3"});
        user_->command("strip comments");
        QCOMPARE(text(), "1. e4 {Mine} *");
    }

    void aChessGameIsAnnotatedByKeyboardAlone()
    {
        open("a.pgn", "[Event \"Club\"]\n\n1. e4 *");
        press({"End"});
        User::type("e5Nf3!?");
        press({"Return"});
        User::type("Is it best?!");
        press({"Shift+Return"});
        User::type("Yes.");
        press({"Return", "Alt+3", "Ctrl+D", "Left"});
        User::type("f4");
        press({"Shift+Return"});
        User::type("Or");
        press({"Escape", "Ctrl+0", "Left", "Ctrl+Up"});
        QCOMPARE(text(),
                 "[Event \"Club\"] 1. e4 e5 {[%before] Or} 2. f4 (2. Nf3 $5 $14 $201 {Is it best?! Yes.}) 2... -- *");
        press({"Delete"});
        QCOMPARE(text(), "[Event \"Club\"] 1. e4 e5 2. Nf3 $5 $14 $201 {Is it best?! Yes.} *");
        const QString annotated = text();
        for (int i = 0; i < 12; ++i)
            press({"Ctrl+Z"});
        QCOMPARE(text(), "[Event \"Club\"] 1. e4 *");
        for (int i = 0; i < 12; ++i)
            press({"Ctrl+Y"});
        QCOMPARE(text(), annotated);
    }

    void aDoubleClickEditsACommentWhereItStands()
    {
        open("a.pgn", "1. e4 {[%clk 0:01:00] A long comment} e5 *");
        auto* moves = user_->see<ui::MoveText>();
        const QPoint onComment = moves->rectOf(NodeId{1}).center() + QPoint(60, 0);
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, onComment);
        QTest::mouseDClick(moves->viewport(), Qt::LeftButton, {}, onComment);
        const auto* editor = user_->see<QPlainTextEdit>("commentEditor");
        QCOMPARE(editor->toPlainText(), "A long comment");
        QVERIFY(editor->y() >= moves->rectOf(NodeId{1}).bottom() - 2);
        QVERIFY(editor->geometry().bottom() <= moves->rectOf(NodeId{2}).top() + 2);
        User::type(".");
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {}, moves->rectOf(NodeId{2}).center());
        QVERIFY(!editor->isVisible() && cursor().node() == NodeId{2});
        QCOMPARE(text(), "1. e4 {[%clk 0:01:00] A long comment.} 1... e5 *");
    }

    void aMoveIsReplacedInOneStepOfTheHistory()
    {
        open("a.pgn", "1. e4 e5 2. Nf3 Nc6 *");
        press({"Right", "Right", "Ctrl+H"});
        User::type("c5");
        QTRY_COMPARE(text(), "1. e4 c5 2. Nf3 Nc6 *");
        press({"Ctrl+Z"});
        QCOMPARE(text(), "1. e4 e5 2. Nf3 Nc6 *");
    }

    void aLineIsCutAndPastedElsewhere()
    {
        open("a.pgn", "1. e4 e5 (1... c5) 2. Nf3 {Usual.} Nc6 *");
        press({"End", "Left", "Ctrl+X", "Down", "Ctrl+V"});
        QTRY_COMPARE(text(), "1. e4 e5 (1... c5 2. Nf3 {Usual.} 2... Nc6) *");
    }

    void theTagsDialogRefusesInPlaceAndKeepsOrder()
    {
        open("a.pgn", "[Event \"Club\"]\n[Mood \"calm\"]\n[White \"?\"]\n\n1. e4 *");
        press({"Ctrl+I"});
        user_->retype("tagWhite", "Alder, Ann");
        user_->retype("tagWhiteElo", "Birch");
        press({"Return"});
        QVERIFY(user_->see<QLabel>("refusal")->text().contains("is a number"));
        user_->retype("tagWhiteElo", "");
        user_->retype("tagResult", "1-0");
        press({"Alt+A"});
        QTRY_VERIFY(QApplication::focusWidget()->parentWidget()->parentWidget()->inherits("QTableView"));
        User::type("No good");
        press({"Return", "Right", "F2"});
        User::type("x");
        press({"Return", "Return"});
        QVERIFY(user_->see<QLabel>("refusal")->text().contains("cannot name a tag"));
        press({"Alt+M"});
        QTRY_VERIFY(user_->see<QTableView>()->isRowHidden(1));
        press({"Alt+W", "Return"});
        QTRY_COMPARE(text(), "[Event \"Club\"] [Mood \"calm\"] [White \"Alder, Ann\"] [Result \"1-0\"] 1. e4 1-0");
    }

    void selectedGamesMergeAndShowTheirTransposition()
    {
        open("a.pgn", "1. d4 d5 2. Nf3 {Solid.} *\n\n1. Nf3 d5 2. d4 {Flexible.} *\n");
        user_->see<ui::MoveText>()->setFocus();
        press({"End"});
        User::type("e6");
        User::click(user_->see<QTableView>(), 1, Qt::ControlModifier);
        QTRY_VERIFY(text().startsWith("1. Nf3"));
        user_->command("merge selected games into this");
        QTRY_COMPARE(text(), "1. Nf3 (1. d4 d5 2. Nf3 {Solid.} 2... e6) 1... d5 2. d4 {Flexible.} *");
        QCOMPARE(user_->see<QLabel>("transpositionText")->text(), "⇄ 1 transposition");
        press({"Ctrl+Alt+J"});
        QCOMPARE(user_->text("transpositionText"), "⇄ Also after 1.d4 d5 2.Nf3");
    }

    void aGoGameGetsMarksJudgementsAndFlags()
    {
        open("a.sgf", "(;GM[1]SZ[9];B[ee])");
        press({"End", "Ctrl+2", "Return"});
        User::type("Tengen.");
        press({"Return"});
        useTool("glyph.1");
        useTool("glyph.17");
        useTool("mark.triangle");
        user_->clickSquares({{0, 8}, {1, 8}, {0, 8}});
        useTool("mark.letter");
        user_->clickSquares({{2, 8}, {3, 8}});
        useTool("mark.text");
        user_->clickSquares({{3, 8}});
        User::type("ko");
        press({"Return", "Escape"});
        user_->clickSquares({{2, 2}});
        press({"Alt+Return"});
        user_->retype("nodeName", "Approach");
        press({"Alt+R"});
        QTRY_VERIFY(qobject_cast<QCheckBox*>(QApplication::focusWidget())->isChecked());
        press({"Return"});
        QTRY_COMPARE(text(), "(;GM[1]FF[4]CA[UTF-8]SZ[9] ;B[ee]TE[1]GB[1]TR[ba]LB[ca:A][da:ko]C[Tengen.]"
                             ";W[cg]N[Approach]XF[right])");
    }

    void filePropertiesAreEditedAndUndone()
    {
        open("a.sgf", "(;GM[1]SZ[9];B[ee])");
        user_->command("file properties");
        QTest::keyClicks(user_->see<QPlainTextEdit>("names"), "Volume 1");
        press({"Alt+T", "Down", "Return"});
        QTRY_COMPARE(user_->see<QLabel>("file")->text(), "Joseki · Volume 1");
        press({"Ctrl+Z"});
        QVERIFY(cursor().fileInfo() == FileInfo{});
    }

    void noTwoCommandsShareAKey()
    {
        QHash<QKeySequence, QString> owners;
        QStringList clashes;
        for (const ui::Command& command : ui::commandsOf(*user_->window().menuBar())) {
            for (const QKeySequence& key : command.action->shortcuts()) {
                if (owners.contains(key))
                    clashes.append(key.toString() + ": " + owners[key] + ", " + command.name);
                owners[key] = command.name;
            }
        }
        QVERIFY(owners.size() > 40);
        QCOMPARE(clashes.join("; "), "");
    }

private:
    void open(std::string_view name, std::string_view content)
    {
        user_->drop(user_->files().write(name, content));
        QVERIFY(user_->waitUntilIdle());
        QTRY_VERIFY(!user_->listed().isEmpty());
        // A file's only game opens by itself, without the list.
        if (user_->listed() != "1")
            User::click(user_->see<QTableView>(), 0);
        QTRY_VERIFY(cursor().game().tree.size() > 1);
        user_->see<ui::BoardView>()->setFocus();
    }

    void press(std::initializer_list<const char*> keys) const
    {
        for (const char* key : keys)
            user_->press(key);
    }

    void useTool(const QString& id) const { User::click(user_->see<QToolButton>(id + ".button")); }
    [[nodiscard]] ui::GameCursor& cursor() const { return *user_->window().findChild<ui::GameCursor*>(); }
    [[nodiscard]] QString text() const { return QString::fromStdString(textOf(cursor().game())).simplified(); }

    std::unique_ptr<User> user_;
};

KIFOLIO_TEST(AnnotatingTest)

#include "annotating_test.moc"
