#include "core/formats/pgn_writer.h"
#include "core/formats/record.h"
#include "core/ics/chats.h"
#include "core/ics/session.h"
#include "tests/ics/server_lines.h"
#include "tests/support/test_main.h"

#include <rapidcheck.h>

using namespace kifolio;
using namespace kifolio::test;
using Kind = ics::Message::Kind;

namespace {

/// A session, and all that has come out of it.
struct Visit {
    explicit Visit(ics::Login login = {}) : session(std::move(login), "here", "2001.02.03") {}

    Visit& hear(std::string_view bytes)
    {
        for (const ics::Event& event : session.receive(bytes)) {
            if (const auto* message = std::get_if<ics::Message>(&event))
                messages.push_back(*message);
            else if (const auto* change = std::get_if<ics::GameChanged>(&event))
                game = change->game;
            else if (const auto* refused = std::get_if<ics::LoginRefused>(&event))
                refusal = refused->reason;
        }
        sent += session.takeOutput();
        return *this;
    }

    Visit& asGuest()
    {
        hear(greeting).hear(guestQuestion).hear(guestStart);
        messages.clear();
        sent.clear();
        return *this;
    }

    [[nodiscard]] QString moves() const
    {
        return QString::fromStdString(pgnText(game->game())).section("\n\n", 1).simplified();
    }

    ics::Session session;
    std::vector<ics::Message> messages;
    std::shared_ptr<const ics::LiveGame> game;
    std::string refusal;
    std::string sent;
};

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestIsLetIn()
    {
        Visit visit;
        visit.hear(greeting).hear(guestQuestion).hear(guestStart);
        QVERIFY(visit.session.isLoggedIn());
        QCOMPARE(visit.sent, "guest\n\n$style 12\n$iset startpos 1\n$iset ms 1\n");
        QCOMPARE(visit.messages.front().line, "Welcome.");
    }

    void thePasswordIsSentOnceAndOnlyWhenAskedForAtLogin()
    {
        Visit wrong({"Alder", "secret"});
        wrong.hear(greeting).hear("\n\rpassword: \xFF\xFB\x01").hear("\n\r**** Invalid password! ****\n\r\n\rlogin: ");
        wrong.hear("password: ");
        QCOMPARE(wrong.sent, "Alder\nsecret\n");
        QCOMPARE(wrong.refusal, "Invalid password!");

        Visit unregistered({"Alder", "secret"});
        unregistered.asGuest().hear("\n\rpassword: ").hear("\n\rlogin: ");
        QCOMPARE(unregistered.sent, "");

        Visit lacking({"Alder", ""});
        QVERIFY(lacking.hear(greeting).hear("password: ").refusal.ends_with("needs its password"));
    }

    void linesAreToldApart_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<QString>("origin");
        const auto row = [](const char* line, Kind kind, const char* origin) {
            QTest::newRow(line) << line << kind << origin;
        };
        row("Alder(TD) tells you: hi", Kind::Tell, "Alder");
        row("Alder (your partner) tells you: hi", Kind::Tell, "Alder");
        row("Alder[7] says: hi", Kind::Say, "Alder");
        row("Alder(*)(TD)(50): Birch tells you: hi", Kind::Channel, "50");
        row("(3) Alder shouts: hi", Kind::Shout, "shouts");
        row("--> Alder waves", Kind::Shout, "shouts");
        row("Alder c-shouts: hi", Kind::ChessShout, "c-shouts");
        row("Alder(1500)[7] kibitzes: Illegal move", Kind::Kibitz, "kibitzes");
        row("Alder(----) whispers: hi", Kind::Whisper, "whispers");
        row("Birch offers you a draw.", Kind::Offer, "");
        row("Elm (1500) seeking 5 0 rated blitz (\"play 12\" to respond)", Kind::Seek, "");
        row("It is not your move.", Kind::Refusal, "");
        row("(told Alder)", Kind::Other, "");
    }

    void linesAreToldApart()
    {
        QFETCH(QString, line);
        const ics::Message message = ics::messageIn(line.toStdString());
        QTEST(message.kind, "kind");
        QTEST(QString::fromStdString(ics::originOf(message)), "origin");
    }

    void packetsMayEndAnywhere()
    {
        const std::string bytes =
            "fics% Alder tells you: caf\xE9 \xFF\xFF\a and \n\r\\   more\n\r\xFF\xFA\x18\x01\xFF\xF0"
            "\x1B[1;31mfics% 12:30_fics% " +
            boardLine({}, "e4 e5 Nf3") + moveList + "\n\r" + boardLine({}, "e4 e5 Nf3 Nc6") +
            "{Game 7 (Alder vs. Birch) Birch \n\r\\   resigns} 1-0\n\r";
        Visit whole;
        whole.asGuest().hear(bytes);
        QCOMPARE(whole.messages.at(0).words, "café ÿ and ");
        QVERIFY(whole.messages.at(1).continues && whole.messages.at(1).sender == "Alder");
        QCOMPARE(whole.messages.size(), 4U);
        QCOMPARE(whole.sent, "$moves 7\n");
        QCOMPARE(whole.moves(), "1. e4 {[%emt 0:00:00]} 1... e5 {[%emt 0:00:02.5]} 2. Nf3 {[%clk 0:01:58]} "
                                "2... Nc6 {[%clk 0:01:58]} {Birch resigns} 1-0");
        QCOMPARE(whole.game->game().info.tag("BlackElo"), "987");
        QVERIFY(rc::check([&](std::uint32_t seed) {
            std::mt19937 random(seed);
            Visit pieces;
            pieces.asGuest();
            for (std::string_view rest = bytes; !rest.empty();) {
                const std::string_view packet = rest.substr(0, 1 + random() % 20);
                pieces.hear(packet);
                rest.remove_prefix(packet.size());
            }
            RC_ASSERT(pieces.messages == whole.messages && pieces.game->game() == whole.game->game());
        }));
    }

    void playersCannotSpeakAsTheServer()
    {
        Visit visit;
        visit.asGuest().hear(boardLine({}, ""));
        visit.hear(
            "Elm tells you: {Game 7 (Alder vs. Birch) no} 0-1\n\r\\   {Game 7 (Alder vs. Birch) no} 0-1\n\r\\   " +
            boardLine({}, "e4"));
        QVERIFY(!visit.game->isOver() && !visit.game->hasMoves());
        visit.session.send("tell Elm hi\nresign\r\xFF");
        QCOMPARE(visit.session.takeOutput(), "tell Elm hi resign  \n");
    }

    void takebacksAndGapsLoseNothingThatWasPlayed()
    {
        Visit visit;
        visit.asGuest();
        for (const char* moves : {"", "e4", "e4 e5", "e4", "e4 c5"})
            visit.hear(boardLine({}, moves));
        QCOMPARE(visit.moves(), "1. e4 {[%clk 0:01:59]} 1... c5 {[%clk 0:01:59]} *");
        visit.hear(boardLine({}, "e4 c5 Nf3 d6"));
        QCOMPARE(visit.moves(), "{Before a gap in the record: e4 c5} *");
        QCOMPARE(visit.sent, "$moves 7\n");
    }

    void hostileLengthsAreBounded()
    {
        Visit visit;
        visit.asGuest().hear("Elm shouts: " + std::string(5'000'000, 'a') + "\n\r");
        QVERIFY(visit.messages.at(0).line.size() < 9000 && visit.messages.at(0).line.ends_with("…"));
        visit.hear("\xFF\xFA" + std::string(1000, 'x') + "\n\rElm shouts: still here\n\r");
        QCOMPARE(visit.messages.back().words, "still here");
        for (int number = 0; number < 40; ++number)
            visit.hear(boardLine({number}, ""));
        QVERIFY(visit.messages.back().line.find("at most 32 games") != std::string::npos);
    }

    void mangledLinesNeverBreakARecord()
    {
        const std::string bytes = boardLine({}, "e4 e5 Nf3") + moveList +
                                  "\n\rCreating: Alder (1) Birch (2) rated blitz\n\r" + boardLine({}, "e4 e5 Nf3 Nc6") +
                                  "{Game 7 (Alder vs. Birch) Birch resigns} 1-0\n\r";
        QVERIFY(rc::check([&](std::uint32_t seed) {
            std::mt19937 random(seed);
            for (int round = 0; round < 20; ++round) {
                std::string mangled = bytes;
                for (int i = 0; i < 6; ++i) {
                    constexpr std::array scraps{"",  " ",  "\n", "99999999999", "-",   "(",
                                                ")", "()", "K",  "}",           " W ", "."};
                    mangled.replace(random() % mangled.size(), random() % 4, scraps.at(random() % scraps.size()));
                }
                Visit visit;
                if (visit.asGuest().hear(mangled).game)
                    RC_ASSERT(!readGames(pgnText(visit.game->game())).at(0).info.isDamaged());
            }
        }));
    }

    void aLateListKeepsTheUsersNotes()
    {
        Visit visit;
        visit.asGuest().hear(boardLine({}, "e4 e5 Nf3"));
        Game game = visit.game->game();
        game.tree.annotations(rootNode).comments.push_back({.text = "Mine."});
        GameEditor editor(game);
        const NodeId live = visit.hear(moveList).game->writeInto(editor);
        QCOMPARE(game.tree.pathTo(live).size(), 4U);
        QCOMPARE(game.tree.annotations(live).comments.back().text, "Mine.");
    }

    void chatsKnowTheirCommands()
    {
        ics::Chats chats;
        QVERIFY(chats.assign(0, "Alder") && chats.assign(1, "50") && chats.assign(3, "Shouts"));
        QVERIFY(!chats.assign(2, "alder") && !chats.assign(2, "two words"));
        QCOMPARE(*chats.commandFor(0, "hi"), "xtell Alder hi");
        QCOMPARE(*chats.commandFor(1, "hi"), "tell 50 hi");
        QCOMPARE(*chats.commandFor(3, "hi"), "shout hi");
        QVERIFY(!chats.commandFor(2, "hi") && chats.idleChat() == 2);
        QVERIFY(chats.assign(2, "whispers") && chats.assign(4, "Elm") && chats.idleChat() == 4);
    }
};

KIFOLIO_TEST(SessionTest)

#include "session_test.moc"
