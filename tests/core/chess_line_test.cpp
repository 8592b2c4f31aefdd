#include "core/chess/movegen.h"
#include "core/chess/quick_trace.h"
#include "core/chess/san.h"
#include "core/tree/packed_game.h"
#include "core/tree/reading_order.h"
#include "core/variants/registry.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

using namespace kifolio;

/// Holds chess's bulk overrides to the plain defaults of Rules.
class ChessLineTest : public QObject {
    Q_OBJECT
private slots:
    void bulkWorkEqualsPlainReplay_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("usual start") << QByteArray();
        QTest::newRow("chess960") << QByteArray("rk4r1/pppppppp/8/8/8/8/PPPPPPPP/RK4R1 w KQkq -");
        QTest::newRow("promotions") << QByteArray("1n2k1n1/PPP2PPP/8/8/8/8/ppp2ppp/1N2K1N1 b - -");
        QTest::newRow("over 16 men") << QByteArray("rnbqkbnr/pppppppp/8/8/8/PPPPPPPP/PPPPPPPP/RNBQKBNR w KQkq -");
        QTest::newRow("no kings, pawns behind") << QByteArray("pp5r/8/8/8/8/8/8/R5PP w - -");
    }

    void bulkWorkEqualsPlainReplay()
    {
        QFETCH(QByteArray, start);
        const Rules& rules = *detectRules("", start.data());
        std::mt19937 random(3);
        for (int round = 0; round < 40; ++round) {
            const Game game = test::randomGame(random, rules, start.data(), 160);
            const PackedGame packed = pack(game);
            QCOMPARE(unpack(packed).value(), game);

            const std::vector<WrittenMove> written = writtenMoves(game);
            std::vector<std::string_view> texts;
            for (const WrittenMove& move : std::span(written).subspan(1))
                texts.push_back(move.text);
            QCOMPARE(rules.packWrittenLine(packed.info.start, texts), packed.steps);
            QCOMPARE(rules.Rules::packWrittenLine(packed.info.start, texts), packed.steps);

            WrittenLine fastLine;
            WrittenLine plainLine;
            rules.writeLine(packed.line(), fastLine);
            rules.Rules::writeLine(packed.line(), plainLine);
            QCOMPARE(fastLine, plainLine);

            LineTrace fast;
            LineTrace plain;
            rules.traceLine(packed.line(), fast);
            rules.Rules::traceLine(packed.line(), plain);
            QCOMPARE(fast, plain);

            std::vector<Key> fastKeys;
            std::vector<Key> plainKeys;
            rules.positionKeys(packed.line(), 5 * static_cast<std::size_t>(round), fastKeys);
            rules.Rules::positionKeys(packed.line(), 5 * static_cast<std::size_t>(round), plainKeys);
            QCOMPARE(fastKeys, plainKeys);

            compareSearches(packed, positionAt(game, static_cast<NodeId>(random() % game.tree.size()))->setup());
        }
    }

    void theShortCutReadsMovesAsTheParserDoes()
    {
        std::mt19937 random(7);
        chess::Board board = chess::initialBoard();
        int played = 0;
        int taken = 0;
        for (; played < 4000; ++played) {
            const std::vector<chess::ChessMove> moves = chess::legalMoves(board);
            if (moves.empty() || board.moveNumber() > 60) {
                board = chess::initialBoard();
                continue;
            }
            const chess::ChessMove move = moves[random() % moves.size()];
            std::string text = chess::sanText(board, move);
            std::erase_if(text, [](char c) { return c == '+' || c == '#'; });
            taken += chess::parseUsualSan(board, board.turn(), text) ? 1 : 0;
            for (int slip = 0; slip < 30; ++slip) {
                constexpr std::string_view bytes = "abcdefghi0123456789NBRQKPx=\xE9";
                std::string other = text;
                other.replace(random() % text.size(), random() % 2, random() % 2, bytes[random() % bytes.size()]);
                if (const auto read = chess::parseUsualSan(board, board.turn(), other))
                    QVERIFY2(chess::parseSan(board, other) == read->plain(), other.c_str());
            }
            board.play(move);
        }
        QVERIFY(taken > played * 9 / 10);
    }

    void theQuickTraceEqualsPlainReplay()
    {
        const auto isQuick = [](const std::string& steps) {
            LineTrace quick;
            LineTrace plain;
            defaultRules().Rules::traceLine({"", steps}, plain);
            return chess::traceQuickly(steps, quick) ? std::optional(quick == plain) : std::nullopt;
        };
        const auto packed = [](std::string_view moves) {
            return defaultRules().packWrittenLine("", words(moves)).value();
        };
        // Both castlings, both sides' escaped moves, a queen's diagonal and a promotion that captures.
        QCOMPARE(isQuick(packed("h4 h5 d4 Rh6 Bxh6 Nf6 Nc3 e6 Qd3 Be7 O-O-O Kf8 Bxg7+ Kg8 Bh8 Kxh8")), true);
        QCOMPARE(isQuick(packed("e4 Nf6 Nf3 Rg8 Bc4 Rh8 O-O d5 exd5 c6 dxc6 Qa5 cxb7 Qh5 bxa8=N")), true);
        QCOMPARE(isQuick(packed("e4 a6 e5 d5 exd6")), std::nullopt);
        std::mt19937 random(9);
        int taken = 0;
        for (int round = 0; round < 300; ++round) {
            std::string steps = pack(test::randomGame(random, defaultRules(), "", 120)).steps;
            if (round % 2 == 1)
                steps[random() % steps.size()] = static_cast<char>(random());
            const std::optional<bool> isEqual = isQuick(steps);
            QVERIFY(isEqual != false);
            taken += isEqual ? 1 : 0;
        }
        QVERIFY(taken > 50);
    }

    void arbitraryBytesAreSafeToReplay()
    {
        std::mt19937 random(5);
        for (int round = 0; round < 20000; ++round) {
            std::string bytes(40, '\0');
            std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
            LineTrace trace;
            defaultRules().traceLine({"", bytes}, trace);
            QCOMPARE(trace.moves + 1, defaultRules().unpackLine({"", bytes}).size());
            WrittenLine written;
            defaultRules().writeLine({"", bytes}, written);
            QCOMPARE(written.moves.size(), trace.moves);
        }
    }

    void storedCodesAndKeysNeverChange()
    {
        const auto moves = words("e4 d5 exd5 Nf6 Qh5 -- Nf3 c6 Bb5 Rg8 O-O a6 dxc6 a5 cxb7+ Bd7 bxa8=N");
        const std::string packed = defaultRules().packWrittenLine("", moves).value();
        QCOMPARE(QByteArray::fromStdString(packed).toHex(), "cf3fc0e43327ff0000672159f64901c001c0abc3");
        const Setup start = defaultRules().initialSetup();
        QCOMPARE(keys::position(start), 0x93C5042B2340A3FDU);
        QCOMPARE(keys::pawns(start.men, defaultRules()), 0x389725CFF1CA70A2U);
        QCOMPARE(keys::material(piecesOf(start.men)), 0xECC8363923F3F428U);
    }

private:
    static void compareSearches(const PackedGame& game, const Setup& setup)
    {
        const Rules& rules = *game.info.rules;
        Arrangement pawns{setup.men, true};
        std::erase_if(pawns.men, [&](const PlacedPiece& man) { return !rules.kindOf(man.piece.type).isPawn; });
        const Pattern patterns[] = {ExactPosition{setup}, ExactPosition{setup, SetupDetail::Men},
                                    Material{piecesOf(setup.men)}, pawns, Arrangement{{setup.men.back()}}};
        for (const Pattern& pattern : patterns) {
            QVERIFY(rules.searchFor(pattern)->find(game.line()));
            for (const Pattern& form : {pattern, colourFlipped(pattern, rules.board().size)})
                QCOMPARE(rules.searchFor(form)->find(game.line()), rules.Rules::searchFor(form)->find(game.line()));
        }
    }
};

KIFOLIO_TEST(ChessLineTest)
#include "chess_line_test.moc"
