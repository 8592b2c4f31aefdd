#include "db/checksum.h"
#include "db/sqlite.h"
#include "tests/faults/process.h"
#include "tests/faults/sample.h"
#include "tests/support/test_main.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <set>

using namespace kifolio;

/// Gives kifolio-cli libraries that are cut short or overwritten.
class CorruptionTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase()
    {
        texts_ =
            test::textsOf(test::foundIn(*test::libraryOf(folder_.write("games.pgn", test::numberedGames(0, games)))));
        whole_ = folder_.read("games.kifolio");
    }

    void theChecksumIsAFileFormat()
    {
        QCOMPARE(db::checksumOf(pack(readGames("[White \"Ash\"] 1. e4 {Best} *").front())), 175078207);
    }

    void mostGamesAreRescued_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("least");
        QTest::addColumn<int>("altered");
        const auto row = [](const char* name, const std::string& bytes, int least, int altered = 0) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes) << least << altered;
        };
        const std::size_t middle = whole_.find("Game 400");
        row("cut short", whole_.substr(0, middle / page * page), 300);
        row("cut short in a game", whole_.substr(0, middle), 300, 1);
        row("a page of games zeroed", std::string(whole_).replace(middle / page * page, page, page, '\0'), games - 100);
        row("the first page zeroed", std::string(whole_).replace(0, page, page, '\0'), games);
        row("a letter of a comment", std::string(whole_).replace(middle, 1, "N"), games, 1);
        row("a letter of a name", std::string(whole_).replace(whole_.rfind("Ash 400"), 1, "B"), games, 1);
    }

    void mostGamesAreRescued()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, least);
        QFETCH(int, altered);
        place(bytes.toStdString());
        const test::Ending verdict = run("verify games.kifolio");
        QVERIFY2(verdict.failsSaying("is corrupted") && verdict.failsSaying("kifolio-cli rescue"), verdict.errors);
        const QJsonObject report = rescueAndCheck();
        QVERIFY2(report["games"].toInt() >= least, QJsonDocument(report).toJson());
        QCOMPARE(report["altered"].toInt(), altered);
        QCOMPARE(report["games"].toInt() + report["lost"].toInt(-1), games);
        QVERIFY(run("rescue games.kifolio new.kifolio").failsSaying("exists"));
    }

    void randomHarmIsNoticedOrHarmless()
    {
        std::mt19937 random(test::faultSeed());
        int noticed = 0;
        for (int round = 0; round < test::roundsFor(12); ++round) {
            std::string bytes = whole_;
            // Half of it hits the start of a page, where SQLite keeps its own bookkeeping.
            const std::size_t at =
                round % 2 == 0 ? random() % bytes.size() : random() % (bytes.size() / page) * page + random() % 32;
            const std::size_t end = std::min(bytes.size(), at + (std::size_t{1} << random() % 14));
            std::generate(&bytes[at], &bytes[end], [&] { return static_cast<char>(random()); });
            place(round % 6 == 4 ? whole_.substr(0, at) : bytes);
            for (const char* command : {"find games.kifolio yew --sort white", "explore games.kifolio"}) {
                const test::Ending ending = run(command);
                QVERIFY2(ending.status == 0 || ending.failsSaying("games.kifolio: "), ending.errors);
            }
            const test::Ending verdict = run("verify games.kifolio");
            if (verdict.status == 0) {
                QVERIFY(test::textsOf(test::foundIn(*db::Library::open(folder_ / "games.kifolio").value())) == texts_);
                continue;
            }
            QVERIFY2(verdict.failsSaying("games.kifolio: "), verdict.errors);
            ++noticed;
            rescueAndCheck();
        }
        qInfo("%d of %d were noticed, and the others changed no game", noticed, test::roundsFor(12));
        QVERIFY(noticed > 0);
    }

    void aCorruptedIndexIsRebuilt()
    {
        place(whole_);
        db::Connection(folder_ / "games.kifolio", db::Connection::Mode::Existing)
            .runScript("UPDATE header_chunks SET data = substr(data, 1, 90) || x'55' || substr(data, 92)");
        QVERIFY(run("find games.kifolio").failsSaying("--rebuild"));
        QCOMPARE(run("verify games.kifolio --rebuild").output, "600 games, no problems\n");
    }

    void anEmptiedLibraryIsNotTakenForANewOne()
    {
        place("");
        QVERIFY(run("verify games.kifolio").failsSaying("the file is empty"));
        QVERIFY(run("rescue games.kifolio new.kifolio").failsSaying("games.kifolio"));
        QVERIFY(!exists(folder_ / "new.kifolio"));
    }

private:
    static constexpr int games = 600;
    static constexpr std::size_t page = 8192;

    void place(const std::string& bytes) const
    {
        for (const char* name : {"games.kifolio", "new.kifolio"})
            db::removeStore(folder_ / name);
        folder_.write("games.kifolio", bytes);
    }

    test::Ending run(const std::string& command) const { return test::runIn({folder_ / ""}, "kifolio-cli " + command); }

    /// The wreck must stay as it is, and each rescued game be as it was stored or else be named. It throws otherwise.
    QJsonObject rescueAndCheck() const
    {
        const std::string wreck = folder_.read("games.kifolio");
        const test::Ending ending = run("rescue games.kifolio new.kifolio --json");
        if (folder_.read("games.kifolio") != wreck)
            throw std::runtime_error("rescuing changed the wreck");
        if (ending.failsSaying("no game could be rescued") || ending.failsSaying("newer Kifolio"))
            return {};
        const auto rescued = db::Library::open(folder_ / "new.kifolio");
        if (ending.status != 0 || !rescued || !test::isSound(**rescued))
            throw std::runtime_error("no sound library was made: " + ending.errors.toStdString());
        const std::set<std::string> known(texts_.begin(), texts_.end());
        for (const FoundGame& found : test::foundIn(**rescued)) {
            const bool isNamed = ending.errors.contains(fmt::format("game {} is", found.number + 1).c_str());
            if (!isNamed && !known.contains(test::textsOf({found}).front()))
                throw std::runtime_error(fmt::format("game {} was altered silently", found.number + 1));
        }
        return QJsonDocument::fromJson(ending.output).object();
    }

    test::Scratch folder_;
    std::string whole_;
    std::vector<std::string> texts_;
};

KIFOLIO_TEST(CorruptionTest)
#include "corruption_test.moc"
