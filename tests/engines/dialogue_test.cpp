#include "core/engines/dialogue.h"
#include "tests/engines/fixtures.h"
#include "tests/support/test_main.h"

#include <random>

using namespace kifolio;
using namespace kifolio::test;
using namespace std::chrono_literals;

namespace {

/// A dialogue whose engine is played by the test. Lines are joined by "|".
class Transcript {
public:
    Transcript(Protocol protocol, std::string_view introduction) : dialogue(Dialogue::in(protocol))
    {
        dialogue->open();
        hear(introduction);
    }

    QString said()
    {
        QStringList lines;
        for (const std::string& line : dialogue->takeOutput())
            lines.append(QString::fromStdString(line));
        return lines.join('|');
    }

    QString hear(std::string_view lines)
    {
        for (const std::string_view line : split(lines, '|'))
            dialogue->hear(line);
        return said();
    }

    /// Returns all that is said, up to the command to think.
    QString search(const SearchRequest& request)
    {
        position_ = request.position;
        dialogue->prepare(Question::from(request).value(), false);
        QString preparation = said();
        if (dialogue->identity().protocol == Protocol::Gtp) {
            while (dialogue->state() == Dialogue::State::Preparing) {
                if (const QString more = hear("=|"); !more.isEmpty())
                    preparation += '|' + more;
            }
        } else {
            hear("readyok|pong " + preparation.section(' ', -1).toStdString());
        }
        dialogue->think();
        return preparation + '|' + said();
    }

    [[nodiscard]] QString lines() const
    {
        QStringList texts;
        for (const EngineLine& line : dialogue->result().lines)
            texts.append(scoreOf(line.evaluation) + ' ' + labelsOf(position_, line.moves));
        return texts.join('|');
    }

    [[nodiscard]] QString answer() const { return answerOf(position_, dialogue->result()); }

    std::unique_ptr<Dialogue> dialogue;

private:
    EnginePosition position_;
};

constexpr std::string_view plainUci = "id name Some One|option name UCI_Chess960 type check default false|uciok";
constexpr std::string_view plainCecp = "feature ping=1 setboard=1 usermove=1 exclude=1 done=1";
constexpr std::string_view kataGtp = "= KataGo||= 1.15+b6||= undo|kata-analyze|kata-genmove_analyze|time_settings|";
constexpr auto play = SearchRequest::Purpose::Play;

} // namespace

class DialogueTest : public QObject {
    Q_OBJECT

private slots:
    void uciOptionsAreReadAndSet()
    {
        Transcript uci(Protocol::Uci, "A banner|option name Skill Level type spin default 20 min 0 max 20|"
                                      "option name Style type combo default Very Solid var Very Solid var Wild|"
                                      "option name Book File type string default <empty>|option name|uciok");
        using enum EngineOption::Type;
        const std::vector<EngineOption> expected{{"Skill Level", Spin, "20", 0, 20},
                                                 {"Style", Combo, "Very Solid", 0, 0, {"Very Solid", "Wild"}},
                                                 {"Book File", File}};
        QVERIFY(uci.dialogue->identity().options == expected);
        uci.dialogue->setOption("skill level", "-5");
        uci.dialogue->setOption("Skill Level", "0");
        uci.dialogue->setOption("Unknown", "1");
        uci.dialogue->setOption("Book File", "a\nquit");
        QCOMPARE(uci.said(), "setoption name Skill Level value 0|setoption name Book File value a quit");
    }

    void uciPositionsAndLimits()
    {
        Transcript uci(Protocol::Uci, plainUci);
        const std::string castling = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
        QCOMPARE(
            uci.search({positionOf("chess", "e4"), {.clocks = SearchClocks{1s, 2s, 10ms, 20ms, 7}}}),
            "ucinewgame|position startpos moves e2e4|isready|go wtime 1000 btime 2000 winc 10 binc 20 movestogo 7");
        QVERIFY(uci.search({positionOf("chess", "O-O", castling)}).endsWith("moves e1g1|isready|go infinite"));
        QVERIFY(uci.search({positionOf("chess960", "O-O", castling)}).contains("moves e1h1|"));
        QVERIFY(uci.search({positionOf("chess", "Rh2 -- Rh3", castling)})
                    .contains("position fen 4k3/8/8/8/8/8/7R/4K3 w - - 2 2 moves h2h3|"));
        const EnginePosition corner = positionOf("chess", "", "k7/8/8/8/8/8/8/7K w");
        QVERIFY(uci.search({.position = corner,
                            .limits = {.depth = 3},
                            .excluded = {moveIn(corner, "Kg1"), moveIn(corner, "Kg2")}})
                    .endsWith("go depth 3 searchmoves h1h2"));
    }

    void uciLinesAreRankedAndToldFromWhite()
    {
        Transcript uci(Protocol::Uci, plainUci);
        uci.search({.position = positionOf("chess", "e4"), .lines = 2});
        uci.hear("info depth 5 seldepth 8 score cp 20 nodes 99 nps 990 tbhits 3 time 100 pv e7e5 g1f3 a1a8 b8c6|"
                 "info multipv 2 pv c7c5 score mate -3|info string pv a7a6|info score cp 1 pv e2e4");
        QCOMPARE(uci.lines(), "-0.20 e5 Nf3|#3 c5");
        const EngineLine best = uci.dialogue->result().lines.front();
        QVERIFY(best.depth == 5 && best.selectiveDepth == 8 && best.nodes == 99 && best.nodesPerSecond == 990 &&
                best.tablebaseHits == 3 && best.time == 100ms);
        uci.hear("info multipv 1 score cp 50 lowerbound pv c7c5|bestmove c7c5 ponder g1f3");
        QCOMPARE(uci.lines(), "-0.50 c5|-0.20 e5 Nf3");
        QVERIFY(uci.dialogue->result().lines.front().bound == EngineLine::Bound::Lower);
        QCOMPARE(uci.answer(), "c5");
    }

    void uciSendsNoIncrementOfZero()
    {
        Transcript uci(Protocol::Uci, plainUci);
        QVERIFY(
            uci.search({positionOf("chess"), {.clocks = SearchClocks{1s, 2s}}}).endsWith("|go wtime 1000 btime 2000"));
    }

    void uciRegistrationIsPutOffOnce()
    {
        Transcript uci(Protocol::Uci, plainUci);
        QCOMPARE(uci.hear("copyprotection ok|registration checking|registration error"), "register later");
        QCOMPARE(uci.hear("registration checking|registration error"), "");
        QVERIFY(!uci.dialogue->fault());
        uci.hear("copyprotection error");
        QCOMPARE(uci.dialogue->fault().value().message, "failed the check of its copy protection");
    }

    void cecpOpeningEndsInSilenceOnceTheEngineHasAnswered()
    {
        for (const auto& [answer, isReady] : {std::pair("Error (unknown command): protover", true),
                                              {"Illegal move: protover 2", true},
                                              {"feature reuse=0", true},
                                              {"Error (unknown command): uci", false},
                                              {"A banner", false}}) {
            Transcript cecp(Protocol::Cecp, answer);
            cecp.dialogue->hearSilence();
            QVERIFY2((cecp.dialogue->state() == Dialogue::State::Idle) == isReady, answer);
        }
    }

    void cecpOlderFormsAreUnderstood()
    {
        for (const auto& [line, answer] : {std::pair("1. ... e7e5", "e5"),
                                           {"1. e7e5", "no move"},
                                           {"Black resigns", "resigns"},
                                           {"computer resigns", "resigns"}}) {
            Transcript cecp(Protocol::Cecp, plainCecp);
            cecp.search({positionOf("chess", "e4"), {.moveTime = 1s}, play});
            cecp.hear(line);
            QCOMPARE(cecp.answer(), answer);
        }
        for (const char* refusal : {"illegal move d2d4", "Illegal move (no matching move)d2d4"}) {
            Transcript cecp(Protocol::Cecp, plainCecp);
            cecp.dialogue->prepare(Question::from({positionOf("chess", "d4")}).value(), false);
            cecp.hear(refusal);
            QCOMPARE(cecp.dialogue->fault().value().message, "refused the legal move d2d4");
        }
        Transcript cecp(Protocol::Cecp, plainCecp);
        cecp.search({positionOf("chess")});
        cecp.hear("9+ 62 2 3000 d2d4 d7d5");
        const EngineLine line = cecp.dialogue->result().lines.at(0);
        QVERIFY(line.depth == 9 && line.time == 2s && line.nodesPerSecond == 1500);
    }

    void cecpThinksWhereItCannotAnalyze()
    {
        Transcript cecp(Protocol::Cecp, plainCecp);
        QVERIFY(cecp.search({positionOf("chess"), {.moveTime = 2s}}).endsWith("|analyze"));
        QCOMPARE(cecp.hear("Error (unknown command): analyze"), "st 2|time 200|otim 200|go");
        cecp.hear("3 20 5 900 e2e4 e7e5|move e2e4");
        QCOMPARE(cecp.lines() + ", " + cecp.answer(), "+0.20 e4 e5, e4");
        QVERIFY(cecp.search({positionOf("chess", "e4"), {.moveTime = 2s}}).endsWith("|go"));
    }

    void cecpComplaintsGoBothWays()
    {
        Transcript cecp(Protocol::Cecp, plainCecp);
        QCOMPARE(cecp.hear("feature option=\"nonsense\"|tellusererror No such book"), "rejected option nonsense");
        QCOMPARE(cecp.dialogue->takeMessage(), "No such book");
        cecp.search({positionOf("chess")});
        cecp.hear("tellusererror Illegal position");
        QCOMPARE(cecp.dialogue->fault().value().message, "refused the position");
    }

    void gtpReplaysTheGameIfUndoIsRefused()
    {
        Transcript gtp(Protocol::Gtp, "= Plain||= 1||= undo|");
        gtp.search({positionOf("go:9", "E5 C3"), {}, play});
        gtp.hear("= PASS|");
        QCOMPARE(gtp.answer(), "pass");
        gtp.dialogue->prepare(Question::from({positionOf("go:9", "E5 G7")}).value(), false);
        QCOMPARE(gtp.said(), "undo|undo");
        QCOMPARE(gtp.hear("=||? cannot undo|"), "clear_board|play black E5|play white G7");
        gtp.hear("=||=||=|");
        QVERIFY(!gtp.dialogue->fault() && gtp.dialogue->state() == Dialogue::State::Idle);
    }

    void cecpFeaturesAreAnswered()
    {
        Transcript cecp(Protocol::Cecp, "feature done=0");
        QCOMPARE(cecp.hear("feature san=1 myname=\"A B\" option=\"Wit -combo low /// *high\" egt=\"syzygy\" smp=1"),
                 "rejected san|accepted myname|accepted option|accepted egt|accepted smp");
        cecp.dialogue->hearSilence();
        QVERIFY(cecp.dialogue->state() == Dialogue::State::Opening);
        cecp.hear("feature option=\"Resign -check 0\" done=1");
        QCOMPARE(cecp.dialogue->identity().name, "A B");
        QCOMPARE(cecp.dialogue->identity().option("Wit")->defaultValue, "high");
        cecp.dialogue->setOption("Resign", "true");
        cecp.dialogue->setOption("Threads", "2");
        cecp.dialogue->setOption("SyzygyPath", "/t b");
        QCOMPARE(cecp.said(), "option Resign=1|cores 2|egtpath syzygy /t b");

        Transcript terse(Protocol::Cecp, "feature ping=1");
        terse.dialogue->hearSilence();
        QVERIFY(terse.dialogue->state() == Dialogue::State::Idle);
    }

    void cecpIsToldOfEachPeriodBeforeAnyMove()
    {
        Transcript cecp(Protocol::Cecp, plainCecp);
        const auto toGo = [](int moves) { return SearchLimits{.clocks = SearchClocks{60s, 60s, 0s, 0s, moves}}; };
        QCOMPARE(cecp.search({positionOf("chess", "e4 e5"), toGo(2), play}),
                 "new|easy|post|force|level 3 1:00 0|usermove e2e4|usermove e7e5|time 6000|otim 6000|ping 1|go");
        cecp.hear("move Nf3");
        QCOMPARE(cecp.search({positionOf("chess", "e4 e5 Nf3 Nc6"), toGo(1), play}),
                 "usermove b8c6|time 6000|otim 6000|ping 2|go");
        cecp.hear("move Bb5");
        QVERIFY(cecp.search({positionOf("chess", "e4 e5 Nf3 Nc6 Bb5 a6"), toGo(20), play})
                    .startsWith("new|easy|post|force|level 23 1:00 0|usermove e2e4|"));
        cecp.hear("move Ba4");
        QVERIFY(cecp.search({positionOf("chess", "", "4k3/8/8/8/8/8/8/R3K3 w - - 0 39"), toGo(40), play})
                    .contains(" w - - 0 1|level 40 1:00 0|"));
    }

    void gtpIsGivenTheStonesAfterASuicide()
    {
        Transcript gtp(Protocol::Gtp, "= GNU Go||= 3.8||= level|");
        const QString said = gtp.search({positionOf("go:9:nz", "A9 B9 J1 B8 J2 A7 A8")});
        QVERIFY2(said.contains("play white A7") && !said.contains("play black A"), qPrintable(said));
    }

    void kataGoGetsAKomiThatItTakesAndItsMirrorsCountOnce()
    {
        Transcript gtp(Protocol::Gtp, std::string(kataGtp));
        EnginePosition position = positionOf("go:9");
        position.komi = 6.75;
        QVERIFY(gtp.search({position, {.nodes = 100}}).contains("|komi 6.5|"));
        QCOMPARE(
            gtp.hear(
                "=|info move C3 visits 60 winrate 0.5 pv C3 info move G7 visits 60 winrate 0.5 isSymmetryOf C3 pv G7"),
            "");
    }

    void cecpIsSentOnlyTheNewMoves()
    {
        Transcript cecp(Protocol::Cecp, plainCecp);
        const SearchLimits clocks{.clocks = SearchClocks{65s, 70s, 500ms, 500ms}};
        QCOMPARE(cecp.search({positionOf("chess", "e4"), clocks, play}),
                 "new|easy|post|force|usermove e2e4|level 0 1:10 0.5|time 7000|otim 6500|ping 1|go");
        QCOMPARE(cecp.hear("move Nf6"), "force");
        QCOMPARE(cecp.search({positionOf("chess", "e4 Nf6 e5"), clocks, play}),
                 "usermove e4e5|time 7000|otim 6500|ping 2|go");
        cecp.hear("1-0 {Black resigns}");
        QCOMPARE(cecp.answer(), "resigns");
        QVERIFY(cecp.search({positionOf("chess"), {.depth = 3}}).contains("|sd 3|level 0 60 0|"));
        cecp.dialogue->prepare(Question::from({positionOf("chess", "d4")}).value(), false);
        cecp.hear("Illegal move: easy|Illegal move (why): d2d4");
        QCOMPARE(cecp.dialogue->fault().value().message, "refused the legal move d2d4");
    }

    void cecpThinkingIsRead()
    {
        Transcript cecp(Protocol::Cecp, plainCecp);
        const EnginePosition start = positionOf("chess");
        QVERIFY(cecp.search({.position = start, .lines = 3, .excluded = {moveIn(start, "h4")}})
                    .endsWith("analyze|exclude h2h4"));
        cecp.hear("2 +46 50 600 7 66 4\td4 d5|  2  100003 0 22  1. e4 1... e5 2.Nf3 { remark }|2 -5 0 9 a2a3?|"
                  "2 900 0 9 h2h4|1 0 0 0 no move at all");
        QCOMPARE(cecp.lines(), "#3 e4 e5 Nf3|+0.46 d4 d5|-0.05 a3");
        const std::vector<EngineLine> lines = cecp.dialogue->result().lines;
        QVERIFY(lines[1].selectiveDepth == 7 && lines[1].tablebaseHits == 4 && lines[1].nodesPerSecond == 1200);
        QVERIFY(lines[2].bound == EngineLine::Bound::Upper);
        cecp.dialogue->stop();
        QCOMPARE(cecp.said(), "exit|force|ping 2");
        cecp.hear("pong 1");
        QCOMPARE(cecp.answer(), "no move");
        cecp.hear("pong 2");
        QCOMPARE(cecp.answer(), "e4");
    }

    void kataAnalyzeIsRead()
    {
        Transcript gtp(Protocol::Gtp, "? unknown command||" + std::string(kataGtp));
        QCOMPARE(gtp.dialogue->identity().name, "KataGo 1.15");
        EnginePosition position = positionOf("go:9", "E5 C3");
        position.komi = 6.5;
        QCOMPARE(gtp.search({position, {.nodes = 40}, {}, 2, {moveIn(position, "A1")}}),
                 "boardsize 9|clear_board|komi 6.5|play black E5|play white C3|kata-analyze black 10 avoid black A1 1");
        QCOMPARE(
            gtp.hear("=|info move G3 visits 9 winrate 0.4 scoreMean 9 scoreLead -1.5 order 1 pv "
                     "info move C4 visits 20 new 1 winrate 0.61 scoreLead 2.5 order 0 pv C4 d3 pass E5 ownership 1"),
            "");
        QCOMPARE(gtp.lines(), "B+2.5 61% C4 D3 pass|W+1.5 60% G3");
        QCOMPARE(gtp.hear("info move C4 visits 40 winrate 0.5 scoreLead 1 pv C4"), "name");
        gtp.hear("|= KataGo|");
        QCOMPARE(gtp.answer(), "C4");

        position.steps.pop_back();
        QCOMPARE(gtp.search({position, {.moveTime = 2s}, play}),
                 "undo|time_settings 0 2 1|kata-genmove_analyze white 10");
        gtp.hear("=|info move G7 visits 4 winrate 0.3 pv G7|play G7|");
        QCOMPARE(gtp.lines() + ", " + gtp.answer(), "B 70% G7, G7");
    }

    void lzAnalyzeCountsInTenThousandths()
    {
        Transcript gtp(Protocol::Gtp, "= Leela Zero||= 0.17||= lz-analyze|");
        EnginePosition position = positionOf("go:19", "Q16");
        position.steps.push_back({.placements = {{{3, 3}, Piece{Side::Black}}}});
        QCOMPARE(gtp.search({position}),
                 "boardsize 19|clear_board|komi 0|play black D4|play black Q16|lz-analyze white 10");
        gtp.hear("=|info move E4 visits 1178 winrate 4802 prior 2211 lcb 4781 order 0 pv E4 E3");
        QCOMPARE(gtp.lines(), "B 52% E4 E3");
    }

    void gnuGosEstimatesBecomeLines()
    {
        Transcript gtp(Protocol::Gtp, "= GNU Go||= 3.8||= level|top_moves_black|estimate_score|");
        QVERIFY(gtp.search({positionOf("go:9"), {.moveTime = 700ms}, {}, 3}).endsWith("level 2|top_moves_black"));
        QCOMPARE(gtp.hear("= C3 8.00 D4 5.00|"), "estimate_score");
        gtp.hear("= W+1.0 (upper bound: 1.0, lower: 1.0)|");
        QCOMPARE(gtp.lines(), "B+1.0 C3|W+2.0 D4");
        gtp.search({positionOf("go:9"), {}, {}, 3});
        gtp.hear("= C3 75.01 D4 18.00||= B+1.0|");
        QCOMPARE(gtp.lines(), "B+6.0 C3|B+4.0 D4");
        gtp.search({positionOf("go:9")});
        gtp.hear("=||= B+1.0|");
        QCOMPARE(gtp.lines(), "B+1.0 pass");
    }

    void nonsenseNeverBecomesAnIllegalLine()
    {
        const auto vocabulary =
            words("info pv score cp mate multipv e2e4 e7e5 E5 -2147483648 2147483647 nan 1 2 \t = ? "
                  "move winrate visits feature option=\" name type spin var \xff 0000 -- .");
        std::mt19937 random(1);
        int linesSeen = 0;
        for (const auto& [protocol, introduction] :
             {std::pair(Protocol::Uci, plainUci), {Protocol::Cecp, plainCecp}, {Protocol::Gtp, kataGtp}}) {
            const EnginePosition position = positionOf(protocol == Protocol::Gtp ? "go:9" : "chess");
            Transcript opening(protocol, "");
            Transcript thinking(protocol, introduction);
            thinking.search({.position = position, .lines = 3});
            thinking.hear("=");
            for (int round = 0; round < 3000; ++round) {
                std::string line = std::array{"info ", "option name ", "feature ", "1 2 1 2 "}.at(random() % 4);
                for (auto count = random() % 12; count > 0; --count)
                    line.append(vocabulary[random() % vocabulary.size()]).append(" ");
                opening.hear(line);
                thinking.hear(line);
                for (const EngineLine& each : thinking.dialogue->result().lines) {
                    QVERIFY(replayed(position)->isLegal(each.moves.at(0)));
                    ++linesSeen;
                }
            }
        }
        QVERIFY(linesSeen > 0);
    }

    void chancesFollowTheEvaluation()
    {
        QCOMPARE(winningChances(Centipawns{0}, Side::Black), 0.5);
        QCOMPARE(qRound(100 * winningChances(Centipawns{-300}, Side::Black)), 75);
        QCOMPARE(winningChances(Mate{Side::Black, 4}, Side::White), 0.0);
        QCOMPARE(winningChances(Prospects{0.25, 30}, Side::Black), 0.75);
        QVERIFY(winningChances(Prospects{.points = 20}, Side::White) > 0.8);
    }
};

KIFOLIO_TEST(DialogueTest)
#include "dialogue_test.moc"
