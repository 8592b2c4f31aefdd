#include "core/engines/discovery.h"
#include "core/formats/pgn_writer.h"
#include "core/formats/record.h"
#include "core/variants/definitions.h"
#include "core/variants/new_game.h"
#include "core/variants/registry.h"
#include "core/variants/unchecked.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"
#include "ui/engine/engine_roster.h"
#include "ui/newgame/new_game_dialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include <set>

namespace kifolio::test {
namespace {

struct NewGameDesk {
    NewGameDesk()
    {
        QObject::connect(&dialog, &ui::NewGameDialog::chosen, &dialog, [this](const Game& made) { game = made; });
        dialog.show();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
    }

    void type(const char* field, const QString& text) const
    {
        auto* widget = dialog.findChild<QWidget*>(field);
        widget->setFocus();
        QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(widget, text);
    }

    void press(const char* name) const
    {
        QApplication::processEvents();
        auto* widget = dialog.findChild<QWidget*>(name);
        QVERIFY(widget->isVisible());
        QTest::mouseClick(widget, Qt::LeftButton, {}, {7, widget->height() / 2});
    }

    [[nodiscard]] QString message() const { return dialog.findChild<QLabel*>("newGameMessage")->text(); }

    ui::NewGameDialog dialog{nullptr};
    Game game;
};

} // namespace

class NewGameTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { ui::JobSlot::waitForAll(); }

    void eachNumberIsAStartOfItsOwn_data()
    {
        QTest::addColumn<bool>("isFischer");
        QTest::addColumn<int>("count");
        QTest::newRow("chess") << false << 18;
        QTest::newRow("crazyhouse") << true << 960;
        QTest::newRow("seirawan2880") << true << 2880;
        QTest::newRow("xiangqi") << false << 6;
    }
    void eachNumberIsAStartOfItsOwn()
    {
        QFETCH(bool, isFischer);
        QFETCH(int, count);
        GameChoice choice = usualChoice(*findRules(QTest::currentDataTag()));
        choice.shuffles = true;
        choice.isFischer = isFischer;
        QCOMPARE(startOf(choice).value().positions, count);
        std::set<std::string> starts;
        for (choice.number = 0; std::cmp_less_equal(choice.number, count); ++choice.number)
            starts.insert(startOf(choice).value().start);
        QCOMPARE(std::ssize(starts), count);
    }

    void chess960HasItsUsualNumbers()
    {
        for (const auto& [number, rank] : {std::pair(0, "bbqnnrkr"), {518, ""}, {959, "rkrnnqbb"}})
            QCOMPARE(dealtStart(*findRules("chess960"), number).substr(0, 8), rank);
    }

    void changedGamesSurviveARecord()
    {
        std::mt19937 random(8);
        const auto change = [](const char* name, auto edit) {
            GameChoice choice = usualChoice(*findRules(name));
            edit(choice);
            return startOf(choice).value();
        };
        const std::vector<std::pair<GameStart, std::string>> games{
            {change("chess",
                    [](GameChoice& c) {
                        c.board = {10, 6};
                    }),
             "10x6+0_chess"},
            {change("chess", [](GameChoice& c) { c.holdings = 2; }), "8x8+2_chess"},
            {change("seirawan", [](GameChoice& c) { c.holdings = 0; }), "8x8+0_seirawan"},
            {change("shogi",
                    [](GameChoice& c) {
                        c.board = {5, 5};
                        c.holdings = 5;
                        c.fen = "rbsgk/4p/5/P4/KGSBR w";
                    }),
             "5x5+5_shogi"},
            {change("lion", [](GameChoice& c) { c.lionTrade = "strict"; }), "lion"},
            {change("chess",
                    [](GameChoice& c) {
                        c.board = {8, 9};
                        c.isUnchecked = true;
                    }),
             "8x9+0_chess"},
            {change("seirawan",
                    [](GameChoice& c) { c.fen = "<rnb?bknr>/8/8/8/8/8/PPPPPPPP/<RNB?BKNR>[QHEqhe] b KQkq"; }),
             "seirawan"},
        };
        for (const auto& [start, name] : games) {
            QCOMPARE(start.rules->variant(), name);
            const Game game = randomGame(random, *start.rules, start.start, 80);
            const Game read = readGames(pgnText(game)).at(0);
            QCOMPARE(read.info.rules, start.rules);
            QCOMPARE(findRules(start.rules->id()), start.rules);
            QVERIFY2(read.tree == game.tree, name.c_str());
        }
    }

    void theLionOptionDecidesATrade()
    {
        GameChoice choice = usualChoice(*findRules("lion"));
        const auto mayTake = [&] {
            return positionAfter(*startOf(choice)->rules, "8/8/3k4/3l4/8/3L4/8/K7 w", "")
                ->parseMove("Lxd5")
                .has_value();
        };
        QVERIFY(mayTake());
        choice.lionTrade = "strict";
        QVERIFY(!mayTake());
    }

    void theDialogDealsByNumber()
    {
        const NewGameDesk desk;
        desk.type("gameFilter", "crazy");
        desk.press("shuffles");
        desk.press("fischerCastling");
        desk.type("positionNumber", "959");
        desk.press("legalityOff");
        desk.press("openBoard");
        QVERIFY(desk.game.info.rules && isUnchecked(*desk.game.info.rules));
        QCOMPARE(desk.game.info.variant, "crazyhouse");
        QCOMPARE(desk.game.info.start.substr(0, 8), "rkrnnqbb");
    }

    void theNearestNameIsChosen()
    {
        for (const auto& [typed, title] :
             {std::pair("dai dai", "Dai Dai Shogi"), {"dai shogi", "Dai Shogi"}, {"9x9", "Go 9×9"}}) {
            const NewGameDesk desk;
            desk.type("gameFilter", typed);
            QCOMPARE(desk.dialog.findChild<QTreeWidget*>()->currentItem()->text(0), title);
        }
    }

    void aBadStartIsExplainedAndOpensNothing()
    {
        const NewGameDesk desk;
        desk.type("startFen", "4k3/8/4K3 w");
        QCOMPARE(desk.message(), "The board has 8 ranks, not 3.");
        desk.press("openBoard");
        QVERIFY(!desk.game.info.rules);
    }

    void anEnginesOwnGamesAreListed()
    {
        if (!findProgram("hachu"))
            QSKIP("HaChu is not installed");
        const NewGameDesk desk;
        desk.type("gameFilter", "werewolf");
        auto* list = desk.dialog.findChild<QTreeWidget*>();
        QTRY_COMPARE(list->currentItem()->text(0), "werewolf");
        QTRY_COMPARE(desk.message(), "Engines: HaChu.");
        desk.press("openBoard");
        QCOMPARE(desk.game.info.variant, "werewolf");
        QCOMPARE(ui::EngineRoster::instance().preferredFor(*findRules("chu"))->name, "HaChu");
    }
};

KIFOLIO_TEST(NewGameTest)

} // namespace kifolio::test

#include "new_game_test.moc"
