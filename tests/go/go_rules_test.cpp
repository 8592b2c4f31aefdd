#include "core/variants/registry.h"
#include "tests/go/go_samples.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;
using go::RuleSet;

class GoRulesTest : public QObject {
    Q_OBJECT

private slots:
    void lastMoveIsJudgedAndCarriedOut_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("brokenRule");
        const auto row = [](const char* name, RuleSet ruleSet, const char* before, const char* moves, const char* after,
                            const char* brokenRule = "") {
            QTest::newRow(name) << ruleSet << before << moves << after << brokenRule;
        };
        using enum RuleSet;
        const char* const ko = ".XO./XO.O/.XO./.... b";
        const char* const repeated = "the move repeats an earlier position";
        row("a stone is captured", Japanese, ".X./XO./.X. b", "C2", ".X./X.X/.X.");
        row("two chains go at once", Japanese, "OO.OO/XX.XX/..... b", "C3", "..X../XX.XX/.....");
        row("a capture is no suicide", Japanese, ".OX/OX./X.. b", "A3", "X.X/.X./X..");
        row("a ko is not retaken", Japanese, ko, "C3 B3", ".XO./XO.O/.XO./....", "the ko is retaken at once");
        row("a ko is retaken after a threat", Japanese, ko, "C3 D1 A1 B3", ".XO./XO.O/.XO./X..O");
        row("the taker may fill a ko", Japanese, ko, "C3 B[bb]", ".XO./XXXO/.XO./....");
        row("passes lift a simple ko", Japanese, ko, "C3 pass pass B3", ".XO./XO.O/.XO./....");
        row("passes do not lift superko", Aga, ko, "C3 pass pass B3", ".XO./XO.O/.XO./....", repeated);
        row("a snapback is no ko", Japanese, "..OX./OOOX./XXXX. b", "B3 A3 B3", ".X.X./...X./XXXX.");
        row("a lone suicide", NewZealand, ".X./X../... w", "A3", ".X./X../...", "the move is suicide");
        row("suicide is forbidden", Japanese, "O.X/XX./... w", "B3", "..X/XX./...", "the move is suicide");
        row("suicide is allowed", NewZealand, "O.X/XX./... w", "B3", "..X/XX./...");
        row("positional superko", TrompTaylor, "..X/XX./... w", "A3 W[ba]", "..X/XX./...", repeated);
        row("situational superko minds the turn", NewZealand, "..X/XX./... w", "A3 W[ba]", "..X/XX./...");
        row("an occupied point is overwritten", Japanese, "X./.. w", "A2", "O./..", "the point is occupied");
        row("one side moves twice", Japanese, "../.. b", "B[aa] B[bb]", "X./.X");
    }

    void lastMoveIsJudgedAndCarriedOut()
    {
        QFETCH(RuleSet, ruleSet);
        QFETCH(QString, before);
        QFETCH(QString, moves);
        const auto position = goPosition(before, ruleSet);
        Transition last;
        for (const QString& text : moves.split(' ')) {
            QCOMPARE(last.brokenRule, "");
            const Move move = position->parseMove(text.toStdString()).value();
            const bool isOffered = position->isLegal(move);
            const bool isInTurn = move.side == position->turn();
            last = position->play(move);
            QCOMPARE(isOffered, isInTurn && last.brokenRule.empty());
        }
        QTEST(rowsOf(*position), "after");
        QTEST(QString::fromStdString(last.brokenRule), "brokenRule");
    }

    void prisonersGoToTheTakerAndDoNotTellPositionsApart()
    {
        const auto position = goPosition("OO./XX./... b");
        const Transition transition = position->play(position->parseMove("C3").value());
        QCOMPARE(squareNames(position->rules(), transition.changed), "A3 B3 C3");
        QVERIFY(position->setup().hands == std::vector(2, Piece{Side::Black}));
        QVERIFY(matches(ExactPosition{goPosition("..X/XX./... w")->setup()}, position->setup(), position->rules()));
    }

    void movesAreReadAndWritten_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        const auto row = [](const char* name, const char* rules, const char* text, const char* written) {
            QTest::newRow(name) << rules << text << written;
        };
        row("SGF's point", "go", "pd", "B[pd] Q16");
        row("a label skips I", "go", "J1", "B[is] J1");
        row("the other colour", "go", "W[aa]", "W[aa] A19");
        row("a pass", "go", "pass", "B[] pass");
        row("tt is a pass on small boards", "go", "W[tt]", "W[] pass");
        row("and a point on large ones", "go:21", "tt", "B[tt] U2");
        row("the largest board", "go:52", "ZZ", "B[ZZ] BB1");
        row("a rectangle", "go:5x11", "E1", "B[ek] E1");
        row("off the board", "go:9", "K1", "K1 is not a point of a 9x9 board");
        row("chess is not Go", "go", "e4", "e4 is not a point of a 19x19 board");
    }

    void movesAreReadAndWritten()
    {
        QFETCH(QString, rules);
        QFETCH(QString, text);
        const auto position = findRules(rules.toStdString())->startPosition().value();
        const Result<Move> move = position->parseMove(text.toStdString());
        QTEST(QString::fromStdString(move ? position->moveText(*move) + ' ' + position->moveLabel(*move)
                                          : move.error().message),
              "written");
    }

    void rulesAreFoundByTheirIds()
    {
        for (int ruleSet = 0; ruleSet <= static_cast<int>(RuleSet::TrompTaylor); ++ruleSet) {
            const Rules* rules = go::rulesFor({52, 2}, static_cast<RuleSet>(ruleSet));
            QCOMPARE(findRules(rules->id()), rules);
        }
        QCOMPARE(findRules("Go")->id(), "go:19x19:japanese");
        QCOMPARE(detectRules("", ".../.X. w")->id(), "go:3x2:japanese");
        QVERIFY(!go::rulesFor({1, 9}) && !go::rulesFor({9, 53}) && !findRules("go:nine"));
        QCOMPARE(go::ruleSetNamed("Old Chinese"), RuleSet::Chinese);
        QCOMPARE(go::ruleSetNamed("GOE"), RuleSet::Ing);
        QCOMPARE(go::ruleSetNamed("New Zealand"), RuleSet::NewZealand);
        QCOMPARE(go::ruleSetNamed("something"), RuleSet::Japanese);
    }

    void starPointsAreTheUsualOnes()
    {
        const auto stars = [](const char* id) {
            return squareNames(*findRules(id), findRules(id)->board().starPoints);
        };
        QCOMPARE(stars("go"), "D4 D10 D16 K4 K10 K16 Q4 Q10 Q16");
        QCOMPARE(stars("go:13"), "D4 D10 G7 K4 K10");
        QCOMPARE(stars("go:9"), "C3 C7 E5 G3 G7");
        QCOMPARE(stars("go:4"), "");
    }

    void scoringCountsByTheRuleSet_data()
    {
        QTest::addColumn<RuleSet>("ruleSet");
        QTest::addColumn<QString>("clicked");
        QTest::addColumn<double>("black");
        QTest::addColumn<double>("white");
        QTest::newRow("territory") << RuleSet::Japanese << "A4" << 4.0 + 2 << 4 + 0.5;
        QTest::newRow("area") << RuleSet::Chinese << "A4" << 4.0 + 4 << 4 + 4 + 0.5;
        QTest::newRow("living invaders spoil territory") << RuleSet::Japanese << "C1" << 0.0 << 4 + 0.5;
    }

    void scoringCountsByTheRuleSet()
    {
        QFETCH(RuleSet, ruleSet);
        QFETCH(QString, clicked);
        const auto position = goPosition("OX.O./"
                                         "OX.O./"
                                         ".X.O./"
                                         ".X.O.",
                                         ruleSet);
        const std::vector<Square> dead = position->groupAt(*position->rules().parseSquare(clicked.toStdString()));
        const Score score = position->score(dead, 0.5).value();
        QTEST(score.black.total, "black");
        QTEST(score.white.total, "white");
        QVERIFY(std::ranges::none_of(score.owners, [](auto owned) { return owned.square.file == 2; }));
        QVERIFY(score.owners.back() == Score::OwnedSquare({{4, 3}, Side::White, true}));
    }

    void chessDeclinesScoring() { QVERIFY(!defaultRules().startPosition().value()->score({}, 0)); }

    void storedBytesAreAFormat()
    {
        const Rules& rules = *go::rulesFor({3, 3});
        const std::vector<Step> steps{{.placements = {{{0, 0}, Piece{Side::White}}}},
                                      {go::moveAt(Side::Black, Square{1, 0})},
                                      {go::moveAt(Side::White, std::nullopt)},
                                      {go::moveAt(Side::Black, Square{0, 1})}};
        const std::string packed = rules.packLine({}, steps);
        QCOMPARE(QByteArray::fromStdString(packed).toHex(), "80080100000141003f4001");
        std::string digest;
        rules.digestLine({{}, packed}, digest);
        QCOMPARE(QByteArray::fromStdString(digest).toHex(), "006003fe8f0110ff8f4010");
    }

    void bulkWorkAgreesWithPlainReplay()
    {
        Dice dice{std::mt19937(1)};
        for (int i = 0; i < 200; ++i) {
            const Rules& rules = *go::rulesFor(i % 20 == 0 ? BoardSize{52, 52} : BoardSize{5, 7});
            const std::vector<Step> steps = unrulySteps(rules, dice);
            const std::string packed = rules.packLine({}, steps);
            QVERIFY(rules.unpackLine({{}, packed}) == steps);
            LineTrace fast;
            LineTrace plain;
            const Line cut{{}, std::string_view(packed).substr(0, packed.size() - dice.below(3))};
            rules.traceLine(cut, fast);
            rules.Rules::traceLine(cut, plain);
            QVERIFY(fast == plain);
        }
    }
};

KIFOLIO_TEST(GoRulesTest)
#include "go_rules_test.moc"
