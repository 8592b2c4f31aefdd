#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

#include <set>

namespace kifolio::test {
namespace {

std::unique_ptr<Position> variantAfter(const QString& variant, const QString& fen, const QString& moves = {})
{
    return positionAfter(*namedRules(variant.toStdString()).value(), fen.toStdString(), moves.toStdString());
}

std::set<std::string> moveTextsOf(const Position& position)
{
    std::set<std::string> texts;
    for (const Move& move : position.legalMoves())
        texts.insert(position.moveText(move));
    return texts;
}

/// A FEN's board with these men, such as "K.a1 k.l12 +O.g7", and White to move.
QString menAt(const char* variant, const char* men)
{
    const Rules& rules = *findRules(variant);
    Setup setup;
    for (const std::string_view man : words(men)) {
        const std::size_t sign = man.find('.');
        const auto kind = std::ranges::find(rules.pieces(), lowered(man.substr(0, sign)),
                                            [](const PieceKind& one) { return lowered(one.letter); });
        setup.place({rules.parseSquare(man.substr(sign + 1)).value(),
                     Piece{isUpper(man[sign - 1]) ? Side::White : Side::Black,
                           static_cast<PieceType>(kind - rules.pieces().begin())}});
    }
    return QString::fromStdString(rules.setupText(setup));
}

void addGameColumns()
{
    for (const char* name : {"variant", "fen", "moves", "expected"})
        QTest::addColumn<QString>(name);
}

void gameRow(const char* name, const char* variant, const QString& fen, const char* moves, const QString& expected)
{
    QTest::newRow(name) << variant << fen << moves << expected;
}

} // namespace

class VariantRulesTest : public QObject {
    Q_OBJECT

private slots:
    void betzaAgreesWithBitboards()
    {
        std::mt19937 random(8);
        const char* starts[] = {"", "r3k2r/1P4p1/8/2pP4/8/8/1p4P1/R3K2R w KQkq c6 0 1",
                                "1rk3r1/pppppppp/8/8/8/8/PPPPPPPP/1RK3R1 w KQkq - 0 1"};
        for (int game = 0; game < 24; ++game) {
            const auto fast = positionAfter(*detectRules("", starts[game % 3]), starts[game % 3], "");
            const auto plain = variantAfter("betza-chess", starts[game % 3]);
            for (int ply = 0; ply < 120 && !fast->outcome(); ++ply) {
                QCOMPARE(moveTextsOf(*plain), moveTextsOf(*fast));
                const std::vector<Move> moves = fast->legalMoves();
                const Move& move = moves[random() % moves.size()];
                QCOMPARE(plain->gestures(move), fast->gestures(move));
                fast->play(move);
                plain->play(move);
                QCOMPARE(plain->rules().setupText(plain->setup()), fast->rules().setupText(fast->setup()));
                if (const auto end = fast->outcome(); !end || end->reason != Outcome::Reason::DeadMaterial)
                    QCOMPARE(plain->outcome(), end);
            }
        }
    }

    void leavesAreCounted()
    {
        const std::tuple<const char*, int, std::uint64_t> counts[] = {
            {"antichess", 3, 8067}, {"horde", 3, 1274},     {"racing kings", 3, 11264}, {"capablanca", 3, 25228},
            {"seirawan", 3, 24830}, {"makruk", 3, 12012},   {"shatranj", 3, 4176},      {"xiangqi", 3, 79666},
            {"shogi", 3, 25470},    {"lion", 3, 12586},     {"elven", 2, 3600},         {"chu", 3, 48315},
            {"checkers", 6, 36768}, {"draughts", 5, 27117}, {"reversi", 6, 8200},       {"amazons", 1, 2176}};
        for (const auto& [variant, depth, leaves] : counts)
            QVERIFY2(variantAfter(variant, "")->perft(depth) == leaves, variant);
    }

    /// The last move is expected to be written so, or to be refused with this complaint.
    void lastMoveIsJudged_data()
    {
        addGameColumns();
        const char* gates = "r3k2r/8/8/8/8/8/8/R3K2R[HEhe] w KQkq - 0 1";
        gameRow("gating at the king", "seirawan", gates, "e1g1h", "O-O/H");
        gameRow("gating at the rook", "seirawan", gates, "h1e1e", "O-O/Eh1");
        gameRow("gate under the king", "seirawan", "4k3/8/8/8/8/8/8/4K1R1[H] w GE", "g1e1h", "not a legal");
        gameRow("gate as a shield", "seirawan", "4k3/8/8/8/8/8/8/r1N1K3[H] w C", "Nd3/H", "not a legal");
        gameRow("rotated castling", "elven", "r3k4r/10/10/10/10/10/10/10/10/5K4 b kq", "e9b9", "O-O");
        gameRow("promotion declined", "shogi", "", "c4 g6 Bxh8", "Bxh8=");
        gameRow("second pawn", "shogi", "4k4/9/9/9/9/9/P8/9/4K4[P] w", "P@a5", "not a legal");
        gameRow("mate by a pawn drop", "shogi", "kn7/9/1G7/9/9/9/9/9/4K4[P] w", "P@a8", "not a legal");
        gameRow("facing kings", "xiangqi", "3k5/9/9/9/9/9/9/9/9/4K4 w", "Kd0", "not a legal");
        gameRow("Chinese", "xiangqi", "", "炮二平五 马８进７ 炮五进四 卒１进１ 炮八平五 卒９进１ 前炮退二", "Ce4");
        gameRow("ICCS", "xiangqi", "", "H2-E2", "Che2");
        gameRow("no promotion named", "atomic", "4k3/P7/8/8/8/8/8/4K3 w", "a8", "what to promote");
        const char* lions = "7k/8/3p4/3pn3/3L4/8/8/K7 w";
        gameRow("double capture", "lion", lions, "d4d5,d5e5", "Lxd5xe5");
        gameRow("igui", "lion", lions, "d4e5,e5d4", "Lxe5-d4");
        gameRow("Lion guarded by its king", "lion", "8/3k4/3l4/8/3L4/8/8/K7 w", "Lxd6", "Lxd6+");
        gameRow("the same, strictly", "elven", "10/10/10/3k6/3l6/10/3L6/10/10/K9 w", "Lxd5", "not a legal");
        gameRow("protected Lion", "chu", menAt("chu", "K.a1 k.l12 N.e5 n.e7 g.e8 p.e6"), "Nxe6xe7", "not a legal");
        gameRow("by way of a silver", "chu", menAt("chu", "K.a1 k.l12 N.e5 n.e7 g.e8 s.e6"), "Nxe6xe7", "Nxe6xe7");
        gameRow("striking back", "chu", menAt("chu", "K.a1 k.l12 R.c1 n.c6 N.j4 r.j8"), "Rxc6 Rxj4", "not a legal");
        gameRow("pinned twin", "chu", menAt("chu", "K.a1 k.l12 r.a9 S.a2 S.c2"), "Sb3", "Scb3");
        gameRow("vault", "tenjiku", menAt("tenjiku", "K.a1 k.p16 RG.c1 P.c3 p.c4 g.c6"), "RGxc6", "RGxc6");
        gameRow("no vault over an equal", "tenjiku", menAt("tenjiku", "K.a1 k.p16 RG.c1 bg.c4 g.c6"), "RGxc6",
                "not a legal");
        gameRow("emperor", "tai", menAt("tai", "EM.a1 cp.y25 g.x5"), "a1x5", "EMa1xx5");
        gameRow("emperor's prudence", "tai", menAt("tai", "EM.a1 cp.y25 g.x5 r.x9"), "a1x5", "not a legal");
        gameRow("two-letter files", "kyoku", "", "ab11ab12", "Pab11-ab12");
        gameRow("jumps", "checkers", "B:W10,18:B6", "6x22", "6x15x22");
        gameRow("the most pieces", "draughts", "W:W32,35:B27,17,30", "35x24", "not a legal");
        gameRow("arrow", "amazons", "", "d0d5,d5d0", "d0-d5/d0");
    }
    void lastMoveIsJudged()
    {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        const auto position = variantAfter(variant, fen, moves.section(' ', 0, -2).left(moves.lastIndexOf(' ') + 1));
        const auto move = position->parseMove(moves.section(' ', -1).toStdString());
        const QString said = QString::fromStdString(move ? position->moveText(*move) : move.error().message);
        QVERIFY2(move ? said == expected : expected.contains(' ') && said.contains(expected), qPrintable(said));
    }

    void movesLeaveThisBoard_data()
    {
        addGameColumns();
        gameRow("explosion", "atomic", "4k3/8/2pnb3/3r4/8/8/8/3RK3 w", "Rxd5", "4k3/8/2p5/8/8/8/8/4K3");
        gameRow("a pawn again", "crazyhouse", "r3k3/8/8/8/8/8/8/Q~3K3/ b", "Rxa1", "4k3/8/8/8/8/8/8/r3K3[p]");
        gameRow("burning", "tenjiku", menAt("tenjiku", "K.a1 k.p16 FI.c1 p.b6 g.d5 P.c6"), "FIc5",
                menAt("tenjiku", "K.a1 k.p16 FI.c5 P.c6"));
        gameRow("burnt", "tenjiku", menAt("tenjiku", "K.a1 k.p16 FI.c1 fi.d6"), "FIc5",
                menAt("tenjiku", "K.a1 k.p16 fi.d6"));
        gameRow("contagion", "maka", menAt("maka", "K.a1 k.s19 Q.c1 dv.c5"), "Qxc5",
                menAt("maka", "K.a1 k.s19 +DV.c5"));
        gameRow("trampling", "kyoku", menAt("kyoku", "K.a1 k.a36 GG.c1 P.c3 p.c4 vg.c5"), "c1c7",
                menAt("kyoku", "K.a1 k.a36 GG.c7"));
        gameRow("no anvil", "ultima", "7k/8/8/2Pnp3/8/8/8/K3P3 w", "e1e4", "7k/8/8/2Pnp3/4P3/8/8/K7");
        gameRow("pinched", "ultima", "7k/8/8/2Pn4/8/8/8/K3P3 w", "e1e5", "7k/8/8/2P1P3/8/8/8/K7");
        gameRow("withdrawer", "ultima", "7k/8/8/3p4/3Q4/8/8/K7 w", "Qd2", "7k/8/8/8/8/8/3Q4/K7");
        gameRow("coordinator", "ultima", "7k/8/8/p7/8/8/3R4/K2p4 w", "Rd5", "7k/8/8/3R4/8/8/8/K7");
        gameRow("long leaper", "ultima", "7k/8/3p4/8/3p4/8/3N4/K7 w", "Nd7", "7k/3N4/8/8/8/8/8/K7");
        gameRow("chameleon", "ultima", "7k/8/8/8/3n4/8/3B4/K2q4 w", "Bd5", "7k/8/8/3B4/8/8/8/K7");
        gameRow("frozen", "ultima", "7k/8/8/3m4/3Q4/8/8/K7 w", "Qd4", "7k/8/8/3m4/8/8/8/K7");
    }
    void movesLeaveThisBoard()
    {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        const auto position = variantAfter(variant, fen, moves);
        QCOMPARE(QString::fromStdString(position->rules().setupText(position->setup())).section(' ', 0, 0),
                 expected.section(' ', 0, 0));
    }

    void gamesEnd_data()
    {
        addGameColumns();
        gameRow("third check", "3check", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1 +2+0", "Ra8", "1-0");
        gameRow("second check", "3check", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1", "Ra8", "*");
        gameRow("hill", "King of the Hill", "8/8/4k3/8/8/8/8/4K3 b", "Ke5", "0-1");
        gameRow("blown up", "atomic", "3qk3/8/8/8/8/8/8/3RK3 w", "Rxd8", "1-0");
        gameRow("nothing left", "antichess", "8/8/8/8/8/8/r7/R7 b", "Rxa1", "1-0");
        gameRow("horde gone", "horde", "4k3/8/8/8/8/8/P7/r7 b", "Rxa2", "0-1");
        gameRow("race won", "racingkings", "8/K7/7k/8/8/8/8/8 w", "Ka8", "1-0");
        gameRow("race tied", "racingkings", "8/K6k/8/8/8/8/8/8 w", "Ka8 Kh8", "1/2-1/2");
        gameRow("bared", "shatranj", "k7/8/8/p7/8/8/8/R3K3 w", "Rxa5", "1-0");
        gameRow("bared back", "shatranj", "8/8/k7/p7/8/8/8/R3K3 w", "Rxa5 Kxa5", "1/2-1/2");
        gameRow("perpetual check", "xiangqi", "4k4/9/R8/9/9/9/9/9/9/3K5 w", "Ra9 Ke8 Ra8 Ke9 Ra9 Ke8 Ra8 Ke9 Ra9",
                "0-1");
        gameRow("repetition", "xiangqi", "", "Ra1 Ra8 Ra0 Ra9 Ra1 Ra8 Ra0 Ra9", "1/2-1/2");
        const char* hunt = "Ra1 Cb7 Rb1 Ca7 Ra1 Cb7 Rb1 Ca7";
        gameRow("perpetual chase", "xiangqi", "4k4/9/c8/9/9/9/9/9/1R7/3K5 w", hunt, "0-1");
        gameRow("a protected piece is not chased", "xiangqi", "4k4/9/c7r/9/9/9/9/9/1R7/3K5 w", hunt, "1/2-1/2");
        gameRow("two pieces in turn are not chased", "xiangqi", "4k4/9/c8/9/1c7/9/9/9/1R7/3K5 w",
                "Ra1 Ke8 Rb1 Ke9 Ra1 Ke8 Rb1 Ke9", "1/2-1/2");
        const char* twoRooks = "k7/8/8/8/8/8/8/3RR2K w";
        gameRow("counting", "makruk", twoRooks, "Kh2 Ka7 Kh3 Ka6 Kh4 Ka5 Kh5 Ka4", "*");
        gameRow("counted out", "makruk", twoRooks, "Kh2 Ka7 Kh3 Ka6 Kh4 Ka5 Kh5 Ka4 Kh6", "1/2-1/2");
        gameRow("impasse", "shogi", "4K4/+R+B7/+P+P+P+P+P+P+P+P1/9/9/9/9/9/4k4[RB] b", "Kd1", "1-0");
        gameRow("a point short", "shogi", "4K4/+R+B7/+P+P+P+P+P+P+P+P1/9/9/9/9/9/4k4[RGGGG] b", "Kd1", "*");
        gameRow("a prince lives", "chu", menAt("chu", "K.a1 R.c1 k.c6 +e.l12"), "Rxc6", "*");
        gameRow("last royal", "chu", menAt("chu", "K.a1 R.c1 k.c6 e.l12"), "Rxc6", "1-0");
        gameRow("more discs", "reversi", "8/8/8/8/8/8/8/pP6 b", "c1", "0-1");
        gameRow("no men", "checkers", "B:W10:B6", "6x15", "0-1");
    }
    void gamesEnd()
    {
        QFETCH(QString, variant);
        QFETCH(QString, fen);
        QFETCH(QString, moves);
        QFETCH(QString, expected);
        QCOMPARE(resultText(variantAfter(variant, fen, moves)->outcome().value_or(Outcome{}).result),
                 expected.toStdString());
    }

    void shufflesAreFairAndReachEveryStart()
    {
        const Rules& rules = *findRules("seirawan960");
        std::set<std::string> starts;
        for (std::uint64_t number = 0; number < 9000; ++number)
            starts.insert(dealtStart(rules, number));
        QCOMPARE(starts.size(), 960);
        for (const char* name : {"seirawan2880", "caparandom"}) {
            const Setup setup = findRules(name)->parseSetup(dealtStart(*findRules(name), 5))->setup;
            QVERIFY(setup != findRules(name)->initialSetup());
            QCOMPARE(colourFlipped(setup, findRules(name)->board().size).men, setup.men);
            QCOMPARE(colourFlipped(setup, findRules(name)->board().size).hands, setup.hands);
            QCOMPARE(setup.unmoved.size(), setup.hands.empty() ? 4 : 16);
        }
    }
};

KIFOLIO_TEST(VariantRulesTest)

} // namespace kifolio::test

#include "variant_rules_test.moc"
