#include "core/edit/strip.h"
#include "core/edit/tags.h"
#include "core/formats/game_writer.h"
#include "core/variants/registry.h"
#include "db/comments.h"
#include "db/upkeep.h"
#include "tests/saving/opened.h"
#include "tests/support/random_games.h"
#include "tests/support/test_main.h"

#include <sys/resource.h>

#include <csignal>

using namespace kifolio;
using test::Opened;
namespace fs = std::filesystem;
using Refusal = db::ChangeError::Kind;

namespace {

const std::string goGames = "From the club\n(;SZ[9]PB[Ash]XN[Ladders];B[ee];W[cc])\nbetween\n"
                            "(;SZ[9]PB[Box];B[dd]C[old])(;SZ[9]PB[Cob];B[aa];W[aa])\nthe end\n";

Result<> renameEvent(db::GameId /*id*/, GameEditor& editor)
{
    std::vector<Tag> tags = editor.game().info.tags;
    setTag(tags, "Event", "Renamed");
    return setTags(editor, tags);
}

db::GameSet allGamesOf(const Opened& opened)
{
    return opened.library().catalog().value()->games();
}

} // namespace

/// Changing games in files and libraries.
class ChangeTest : public QObject {
    Q_OBJECT
private slots:
    void onlyTheGamesOwnBytesChange()
    {
        const test::Scratch files;
        const std::string middle = "[Event \"B\"]\r\n\r\n1.d4   d5 *";
        const std::string text = "Title\r\n\r\n[Event \"A\"]\r\n\r\n1.e4 *\r\n\r\nAbout B\r\n\r\n" + middle +
                                 "\r\n% after B\r\n\r\n[Event \"C\"]\r\n\r\n1.e4 Ke3 *\r\nThe end";
        const Opened opened(files.write("games.pgn", text));
        opened.save(opened.commented(1, "one\ntwo"));
        std::string wanted = text;
        wanted.replace(text.find(middle), middle.size(), "[Event \"B\"]\r\n\r\n1. d4 d5 {one\r\ntwo} *");
        QCOMPARE(files.read("games.pgn"), wanted);
        QVERIFY(opened.isAsIfFresh());
        QCOMPARE(test::numbersOf(test::foundIn(opened.library(), "comment:two")), "2");
    }

    void randomSavesLeaveTheCacheAsIfFresh_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.pgn", "a.sgf", "a.kxgf"})
            QTest::newRow(name) << name;
    }

    void randomSavesLeaveTheCacheAsIfFresh()
    {
        QFETCH(QString, name);
        const test::Scratch files;
        const bool isChess = name.endsWith("pgn");
        const fs::path file = files / name.toStdString();
        auto writer = GameFileWriter::open(file, IfExists::Refuse).value();
        test::require(writer.write(isChess ? test::clubGames : goGames).and_then([&] { return writer.commit(); }));
        const Rules& rules = isChess ? defaultRules() : *rulesWithShapes(BoardSize{9, 9});
        const Opened opened(file);
        std::mt19937 random(1);
        for (int round = 0; round < 15; ++round) {
            const std::vector<FoundGame> before = test::foundIn(opened.library());
            const auto id = static_cast<std::uint32_t>(random() % (before.size() + 1));
            Game game = test::randomGame(random, rules, {}, static_cast<int>(random() % 60));
            game.info.tags = {isChess ? Tag{"White", std::to_string(round)} : Tag{"SZ", "9"}};
            game.tree.annotations(game.tree.mainLine().back()).comments.push_back({.text = "a\nb ] \\ c"});
            opened.save({pack(game), id < before.size() ? opened.edited(id, [](auto&) {}).replaces : std::nullopt});
            QVERIFY(unpack(opened.game(id))->tree == game.tree);
            QVERIFY(opened.isAsIfFresh());
            const std::vector<FoundGame> after = test::foundIn(opened.library());
            for (const FoundGame& old : before)
                QVERIFY(old.number == id || old.bytes == after[old.number].bytes);
        }
    }

    void aFolderRewritesOnlyTheFileConcerned()
    {
        const test::Scratch files;
        files.write("club/a.sgf", goGames);
        files.write("real.sgf", goGames);
        files.write("club/c.sgf", goGames);
        fs::create_symlink("../real.sgf", files / "club/b.sgf");
        fs::permissions(files / "real.sgf", fs::perms(0640));
        const Opened opened(files / "club");
        db::GameToSave game = opened.commented(4, "new");
        game.file = FileInfo{FileType::Problems, {"Nets"}};
        opened.save(game);
        QCOMPARE(files.read("club/a.sgf"), goGames);
        QCOMPARE(files.read("club/c.sgf"), goGames);
        QVERIFY(fs::is_symlink(files / "club/b.sgf"));
        QCOMPARE(fs::status(files / "real.sgf").permissions(), fs::perms(0640));
        QCOMPARE(opened.lastComment(4), "new");
        QVERIFY(fileInfoOf(opened.game(3).info) == game.file);
        QCOMPARE(opened.game(3).info.textBefore, "From the club");
        QVERIFY(opened.isAsIfFresh());
        QVERIFY(opened.refusal({game.game})->message.starts_with("a folder"));
    }

    void aLongPrefaceDoesNotHideTheFormat()
    {
        const test::Scratch files;
        const Opened opened(files.write("mail.sgf", std::string(9000, 'x') + '\n' + goGames));
        opened.save(opened.commented(0, "new"));
        QVERIFY(opened.isAsIfFresh());
    }

    void anEmptyFileTakesGames()
    {
        const test::Scratch files;
        const Opened opened(files.write("empty.pgn", ""));
        for (const char* text : {"[White \"A\"]\n\n1. e4 *", "[White \"B\"]\n\n1. d4 *"})
            opened.save({pack(readGames(text).front())});
        QCOMPARE(files.read("empty.pgn"), "[White \"A\"]\n\n1. e4 *\n\n[White \"B\"]\n\n1. d4 *\n\n");
        QVERIFY(opened.isAsIfFresh());
        QCOMPARE(opened.library().catalog().value()->segments().size(), 1);
    }

    void aGameThatWouldJoinItsNeighbourIsRefused()
    {
        const test::Scratch files;
        const std::string text = "[Event \"A\"]\n\n[Event \"B\"]\n\n1. d4 *\n";
        const Opened opened(files.write("games.pgn", text));
        const auto dropTags = [](GameEditor& editor) { test::require(setTags(editor, {})); };
        QVERIFY(opened.refusal(opened.edited(1, dropTags))->message.find("read back") != std::string::npos);
        QCOMPARE(files.read("games.pgn"), text);
        QVERIFY(opened.isAsIfFresh());
    }

    void sourcesThatCannotBeWrittenSayWhy()
    {
        const test::Scratch files;
        auto writer = GameFileWriter::open(files / "a.pgn.gz", IfExists::Refuse).value();
        test::require(writer.write(test::najdorf).and_then([&] { return writer.commit(); }));
        test::libraryOf(files.write("b.pgn", test::najdorf));
        for (const char* name : {"b.pgn", "b.kifolio"})
            fs::permissions(files / name, fs::perms(0444));
        files.write("c.gib", "\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n");
        for (const auto& [name, reason] : {std::pair{"a.pgn.gz", "is compressed"},
                                           {"b.pgn", "is read-only"},
                                           {"b.kifolio", "is read-only"},
                                           {"c.gib", "only read"}}) {
            const std::string before = files.read(name);
            const Opened opened(files / name);
            QVERIFY(opened.refusal(opened.commented(0, "x"))->message.find(reason) != std::string::npos);
            QCOMPARE(files.read(name), before);
        }
    }

    void aWriteThatFailsHalfWayLeavesNothingBehind()
    {
        const test::Scratch files;
        const std::string text = test::najdorf + std::string(3'000'000, '\n');
        const Opened opened(files.write("big/games.pgn", text));
        // A limit on the size of files fails a write as a full disk does.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{2'000'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const auto refusal = opened.refusal(opened.commented(0, "x"));
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(refusal->message.ends_with("games.pgn: File too large"));
        QVERIFY(files.read("big/games.pgn") == text);
        QCOMPARE(std::distance(fs::directory_iterator(files / "big"), {}), 1);
        QVERIFY(opened.isAsIfFresh());
    }

    void outsideChangesAreNoticedAndTheGameIsFoundAgain()
    {
        const test::Scratch files;
        const Opened opened(files.write("games.pgn", test::clubGames));
        const db::GameToSave game = opened.commented(2, "mine");
        const std::string theirs = "[Event \"New\"]\n\n1. Nf3 d5 2. d4 Nf6 *\n\n" + test::clubGames;
        files.write("games.pgn", theirs);
        QCOMPARE(opened.refusal(game)->kind, Refusal::FileChanged);
        QCOMPARE(files.read("games.pgn"), theirs);

        const Opened again(files / "games.pgn");
        again.save(game);
        QCOMPARE(again.lastComment(3), "mine");
        QCOMPARE(again.refusal(game)->kind, Refusal::GameChanged);
    }

    void aChangeToManyIsUndoneByteForByte()
    {
        const test::Scratch files;
        const Opened opened(files.write("games.pgn", test::clubGames));
        const db::ChangeReport change = db::changeGames(opened.library(), allGamesOf(opened), renameEvent).value();
        QCOMPARE(change.leftOut, 2);
        QCOMPARE(test::numbersOf(test::foundIn(opened.library(), "event:Renamed")), "1 2 3 4 5");
        QVERIFY(opened.isAsIfFresh());
        const std::string changed = files.read("games.pgn");

        const db::ChangeReport undoing = db::undoChange(opened.library(), *change.log).value();
        QCOMPARE(files.read("games.pgn"), test::clubGames);
        QVERIFY(opened.isAsIfFresh());
        const db::ChangeReport redoing = db::undoChange(opened.library(), *undoing.log).value();
        QCOMPARE(files.read("games.pgn"), changed);

        opened.save(opened.commented(1, "since"));
        QCOMPARE(db::undoChange(opened.library(), *redoing.log)->leftOut, 1);
        QCOMPARE(test::numbersOf(test::foundIn(opened.library(), "event:Renamed")), "2");
    }

    void aChangeThatIsStoppedOrFailsChangesNothing()
    {
        const test::Scratch files;
        files.write("club/a.pgn", test::clubGames);
        files.write("club/b.pgn", test::clubGames);
        const Opened opened(files / "club");
        std::stop_source stop;
        const Job job{stop.get_token(), [&](Progress progress) { progress.games == 10 && stop.request_stop(); }};
        QVERIFY(
            db::isCancellation(db::changeGames(opened.library(), allGamesOf(opened), renameEvent, {}, job).error()));
        const auto failLate = [](db::GameId id, GameEditor& editor) -> Result<> {
            return id == db::GameId{9} ? failure("no") : renameEvent(id, editor);
        };
        QCOMPARE(db::changeGames(opened.library(), allGamesOf(opened), failLate).error().message, "game 10: no");
        QCOMPARE(files.read("club/a.pgn"), test::clubGames);
        QCOMPARE(std::distance(fs::directory_iterator(files / "club"), {}), 2);
        QVERIFY(opened.isAsIfFresh());
    }

    void aLibraryFollowsSavesAdditionsAndUndoing()
    {
        const test::Scratch files;
        const Opened opened(test::libraryOf(files.write("games.pgn", test::clubGames))->file());
        const PackedGame annotated = opened.game(1);
        const auto strip = [](db::GameId, GameEditor& editor) {
            stripComments(editor);
            return Result<>{};
        };
        const db::ChangeReport change = db::changeGames(opened.library(), allGamesOf(opened), strip).value();
        QCOMPARE(change.changed.ids(), std::vector{db::GameId{1}});
        QVERIFY(test::foundIn(opened.library(), "comment:quiet").empty());
        QVERIFY(db::undoChange(opened.library(), *change.log));
        QVERIFY(opened.game(1) == annotated);

        const db::GameToSave stale = opened.commented(0, "late");
        opened.save(opened.edited(0, [](GameEditor& editor) { editor.setChildren(NodeId{2}, {}); }));
        opened.save({pack(readGames(goGames).front())});
        QCOMPARE(test::numbersOf(test::foundIn(opened.library(), "variant:go player:Ash")), "8");
        QVERIFY(test::isSound(opened.library()));
        QCOMPARE(opened.refusal(stale)->kind, Refusal::GameChanged);
        opened.save({stale.game, stale.replaces, {}, true});
        QCOMPARE(opened.lastComment(0), "late");
        QVERIFY(test::isSound(opened.library()));
    }

    void commentsAreFoundByPositionInAnyLine()
    {
        const test::Scratch files;
        files.write("club/a.pgn", "[Event \"A\"]\n\n1. Nf3 d5 2. d4 {transposed} Nf6 {later} *\n\n"
                                  "[Event \"B\"]\n\n1. e4 (1. d4 d5 2. Nf3 {aside}) *\n\n"
                                  "[Event \"C\"]\n\n1. d4 {earlier} d5 2. Nf3 {[%clk 0:01:00]} *\n");
        files.write("club/b.sgf", goGames);
        const Opened opened(files / "club");
        const auto found = [&](const Position& position) {
            std::string text;
            for (const auto games = db::findComments(opened.library(), position, 9).value(); const auto& game : games) {
                for (const db::CommentAt& at : game.comments)
                    text += fmt::format("{} {} {};", db::numberOf(game.id), at.move, at.prose);
            }
            return text;
        };
        QCOMPARE(found(*test::positionAfter(defaultRules(), {}, "d4 d5 Nf3")), "0 2. d4 transposed;1 2. Nf3 aside;");
        QCOMPARE(found(*positionAt(readGames("(;SZ[9];B[dd])").front(), NodeId{1})), "4 1. D6 old;");
    }
};

KIFOLIO_TEST(ChangeTest)
#include "change_test.moc"
