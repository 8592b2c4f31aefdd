#include "core/formats/pgn_plain_moves.h"
#include "core/formats/pgn_reader.h"
#include "core/formats/pgn_splitter.h"
#include "core/text/unicode.h"
#include "core/variants/registry.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/test_main.h"

#include <rapidcheck.h>

#include <random>

using namespace kifolio;
using namespace kifolio::test;

namespace {

/// Makes games and texts from one seed, which a failed property prints.
class PgnDice {
public:
    explicit PgnDice(std::uint32_t seed) : random_(seed) {}

    std::size_t below(std::size_t limit) { return random_() % limit; }

    Game game(bool isAnnotated)
    {
        Game game = newGame(defaultRules());
        game.info.tags = {{"Event", oneOf({"Cup", "a \"b\" \\", "]", "Zoé"})}, {"Site", ""}};
        game.info.result = static_cast<GameResult>(below(4));
        NodeId node = rootNode;
        for (std::size_t left = below(25); left > 0; --left) {
            if (isAnnotated && below(4) == 0)
                node = static_cast<NodeId>(below(game.tree.size()));
            const std::vector<Move> moves = positionAt(game, node)->legalMoves();
            if (moves.empty())
                break;
            node = game.tree.addChild(node, {moves[below(moves.size())]});
            if (isAnnotated)
                annotate(game.tree.annotations(node));
        }
        return game;
    }

    std::string mutatedGames(int count)
    {
        std::string text;
        for (int i = 0; i < count; ++i)
            text += pgnText(game(below(2) == 0));
        for (std::size_t left = below(4 * static_cast<std::size_t>(count)); left > 0; --left) {
            const std::string piece =
                oneOf({"",   "{", "}",   "(", ")",       "[",    "]",        "\"", "\\", ";",         "\n%", "\n\n",
                       "\r", "$", "1-0", "*", " 1. e4 ", "\xE9", "\xE2\x80", "…",  "--", "[Event \"", "[%",  "@"});
            text.replace(below(text.size() + 1), below(3) == 0 ? below(12) : 0, piece);
        }
        return text;
    }

    /// Bare moves with a slip or two, of the kinds that the short cuts must either read alike or leave alone.
    std::string nearlyPlainGame()
    {
        std::string text = pgnText(game(false));
        const std::size_t moves = text.find("\n\n") + 2;
        for (std::size_t left = below(3); left > 0; --left) {
            const std::string piece =
                oneOf({"",    " ",    ".",  "...",  "+",      "#",    "-",  "=",     "+-", "0", "7", "2024 ",
                       " N ", "e.p.", "\n", "\r\n", "\r\r\n", "\n\n", "\t", " 1-0 ", "O-", "!", "/", ":"});
            text.replace(moves + below(text.size() - moves), below(2), piece);
        }
        return text;
    }

private:
    std::string oneOf(std::initializer_list<const char*> choices) { return choices.begin()[below(choices.size())]; }

    void annotate(Annotations& annotations)
    {
        for (const auto place : {Comment::Place::BeforeMove, Comment::Place::AfterMove}) {
            while (below(5) == 0) {
                annotations.comments.push_back({place, oneOf({"good", "a } b", "{ (1-0", "two\n\n% lines", "½ ♞", ";",
                                                              "[%clk 0:01:00]", "see\n[Event \"x\"]\n{"})});
            }
        }
        while (below(5) == 0)
            annotations.nags.push_back(static_cast<Nag>(below(256)));
    }

    std::mt19937 random_;
};

using RecordFacts = std::tuple<std::string_view, std::string_view, std::string_view, std::uint64_t, std::uint64_t>;

void addFacts(std::vector<RecordFacts>& facts, const Split& split)
{
    for (const Record& record : split.records)
        facts.emplace_back(record.before, record.text, record.after, record.offset, record.line);
}

} // namespace

class PgnPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void annotatedTreesSurviveWriting()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            PgnDice dice(seed);
            RC_ASSERT(surviveWriting({dice.game(true), dice.game(true), dice.game(false)}));
        }));
    }

    void theShortCutsAgreeWithTheTree()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const std::string text = PgnDice(seed).mutatedGames(6);
            for (const Record& record : pgn::splitRecords(text, {}, TextEnd::Final).records) {
                const Game game = pgn::readGame(record, {});
                const PackedGame packed = readRecord(record, {});
                RC_ASSERT((packed == pack(game)));
                RC_ASSERT(pgnText(packed).value() == pgnText(game));
            }
        }));
    }

    void nearlyPlainGamesAgreeWithTheTree()
    {
        PgnDice dice(11);
        int shortCuts = 0;
        std::vector<std::string_view> moves;
        for (int round = 0; round < 3000; ++round) {
            const std::string text = dice.nearlyPlainGame() + dice.nearlyPlainGame();
            for (const Record& record : pgn::splitRecords(text, {}, TextEnd::Final).records) {
                QVERIFY2(readRecord(record, {}) == pack(pgn::readGame(record, {})), text.c_str());
                shortCuts += pgn::splitPlainMoves(record.text.substr(record.text.rfind(']') + 1), moves) ? 1 : 0;
            }
        }
        QVERIFY(shortCuts > 2000);
    }

    void mutatedGamesSurviveWriting()
    {
        QVERIFY(rc::check([](std::uint32_t seed) {
            const std::vector<Game> games = readGames(PgnDice(seed).mutatedGames(4));
            for (const Game& game : games) {
                RC_LOG() << pgnText(game);
                RC_ASSERT(isUtf8(pgnText(game)));
                RC_ASSERT(surviveWriting({game}));
            }
            RC_ASSERT(surviveWriting(games));
        }));
    }

    void recordsDoNotDependOnBuffers()
    {
        const std::string text = PgnDice(1).mutatedGames(200) + PgnDice(2).mutatedGames(600);
        std::vector<RecordFacts> whole;
        addFacts(whole, pgn::splitRecords(text, {}, TextEnd::Final));
        QVERIFY(rc::check([&](std::uint32_t seed) {
            PgnDice dice(seed);
            std::vector<RecordFacts> inParts;
            StreamPlace place;
            for (std::size_t end = 0; end < text.size();) {
                end = std::min(end + 1 + dice.below(40000), text.size());
                const Split split =
                    pgn::splitRecords(std::string_view(text).substr(place.offset, end - place.offset), place,
                                      end == text.size() ? TextEnd::Final : TextEnd::MoreFollows);
                addFacts(inParts, split);
                place = split.rest;
                RC_ASSERT((end == text.size() || end < 100000 || !inParts.empty()));
            }
            RC_ASSERT((inParts == whole));
        }));
    }
};

KIFOLIO_TEST(PgnPropertyTest)

#include "pgn_property_test.moc"
