#include "core/formats/game_writer.h"
#include "tests/formats/sgf_samples.h"
#include "tests/support/test_main.h"

#include <rapidcheck.h>

using namespace kifolio;
using namespace kifolio::test;

namespace {

constexpr const char* gibSample =
    "\\HS\n\\[GAMEWHITENAME=Ann (3D)\\]\n\\[GAMEBLACKNAME=Bo(2K)\\]\n"
    "\\[GAMEDATE=2016- 3- 6-17-29-25\\]\n\\[GAMEINFOMAIN=GRLT:1,ZIPSU:25,GONGJE:5\\]\n\\HE\n"
    "\\GS\n2 1 0\nINI 0 1 3 &4\nSTO 0 2 2 15 16\nSKI 0 3\nSTO 0 4 2 0 1\n\\GE\n";
constexpr const char* ngfSample = "Rated\n9\nAnn    9DP\nBo    7D*\nServer\n0\n0\n6\n20170316 [09:37]\n5\n"
                                  "Black wins by 0.5!\n3\nPMABBCDDC\nPMACWAAAA\nPMADBJJJJ\n";
constexpr const char* ugfSample = "[Header]\nVer=UGF3\nSize=9\nHdcp=2,0.50\nWinner=W,C\nCoordinateType=IGS\n"
                                  "PlayerB=Bo,2k,,\n[Data]\nCC,B1,0,0\nGG,B1,0,0\nAB,W1,1,0\nYA,B1,2,0\n"
                                  "[Figure]\n.Text,1\nLow.\n.EndText\n";
constexpr const char* reviewSample = "[Header]\nVer=REVIEW1\n[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,1,1\n VARIATION,\n"
                                     "  NODE,4,2,3,3\n VARIATIONEND,\nNODE,3,2,2,2\n[ReviewComment]\n.Comment,4\nOr.\n";

} // namespace

class ServerRecordTest : public QObject {
    Q_OBJECT

private slots:
    void becomesSgf_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("written");
        QTest::newRow("GIB with a handicap and a pass")
            << gibSample
            << "(;PB[Bo]BR[2K]PW[Ann]WR[3D]DT[2016-03-06]RE[W+2.5]KM[0.5]HA[3]AB[dp][pd][dd];W[pq];B[];W[ab])";
        QTest::newRow("NGF") << ngfSample
                             << "(;SZ[9]EV[Rated]PB[Bo]BR[7D*]PW[Ann]WR[9p]PC[Server]DT[2017-03-16]RE[B+0.5]TM[300]"
                                "KM[6.5];B[bc];W[];B[ii])";
        QTest::newRow("UGF counts rows from the bottom")
            << ugfSample << "(;SZ[9]PB[Bo]BR[2k]KM[0.50]HA[2]RE[W+R]AB[cg][gc];W[ah]C[Low.];B[])";
        QTest::newRow("a review's main line comes first") << reviewSample << "(;;B[aa](;W[bb])(;W[cc]C[Or.]))";
    }

    void becomesSgf()
    {
        QFETCH(QString, text);
        const Game game = onlyGame(text.toStdString());
        QTEST(compactSgf(game), "written");
        QCOMPARE(warningsOf(game), "");
    }

    void faultsNameTheirLines()
    {
        const Game game = onlyGame("\\HS\n\\HE\n\\GS\nSTO 0 2 1 19 3\nWHAT 1\n");
        QCOMPARE(warningsOf(game), "4: B[td] is not on the 19x19 board|5: the line \"WHAT 1\" is not understood");
        QCOMPARE(compactSgf(game), "(;;B[td]XS[WHAT 1])");
    }

    void anImpossibleBoardKeepsTheText()
    {
        const Game game = onlyGame("[Header]\nVer=1\nSize=99");
        QVERIFY(game.info.isDamaged());
        QCOMPARE(allProse(onlyGame(sgfText(game).value())), std::vector<std::string>{"[Header]\nVer=1\nSize=99"});
    }

    void mutatedRecordsStillBecomeSgf()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            for (const auto& [text, format] : {std::pair{gibSample, Format::Gib},
                                               {ngfSample, Format::Ngf},
                                               {ugfSample, Format::Ugf},
                                               {reviewSample, Format::Ugf}}) {
                const PackedGame game = readRecord({.text = SgfDice(seed).mutated(text, 8)}, {.format = format});
                RC_LOG() << gameText(game, Format::Sgf).value();
                RC_ASSERT((pack(onlyGame(gameText(game, Format::Sgf).value())).steps == game.steps));
            }
        }));
    }
};

KIFOLIO_TEST(ServerRecordTest)
#include "server_record_test.moc"
