#include "core/formats/game_writer.h"
#include "core/formats/record_reader.h"
#include "core/slice/file_scan.h"
#include "core/text/unicode.h"
#include "tests/formats/sgf_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <rapidcheck.h>

using namespace kifolio;
using namespace kifolio::test;

class GoFilesTest : public QObject {
    Q_OBJECT

    struct Reading {
        std::vector<PackedGame> games;
        std::string messages;
    };

    std::optional<Scratch> folder_;

    [[nodiscard]] std::filesystem::path path(std::string_view name) const { return *folder_ / name; }

    std::filesystem::path fileWith(std::string_view name, std::string_view content)
    {
        return folder_->write(name, content);
    }

    static Reading read(const std::filesystem::path& input)
    {
        Reading reading;
        const FileScan scan{gameFilesIn(input).value(), {}, [&](const std::string& text) { reading.messages += text; }};
        const auto readBatch = [](const RecordBatch& batch, std::uint32_t) {
            std::vector<PackedGame> games;
            for (const Record& record : batch.records) {
                games.push_back(readRecord(record, *batch.origin));
                games.back().info.warnings.clear();
            }
            return games;
        };
        const Result<> outcome = scanInParallel(scan, {}, readBatch, [&](const std::vector<PackedGame>& games) {
            reading.games.insert(reading.games.end(), games.begin(), games.end());
            return true;
        });
        reading.messages += outcome ? "" : outcome.error().message;
        return reading;
    }

    [[nodiscard]] Result<> save(std::string_view name, const std::vector<PackedGame>& games,
                                IfExists ifExists = IfExists::Replace) const
    {
        return GameFileWriter::open(path(name), ifExists).and_then([&](GameFileWriter writer) {
            for (const PackedGame& game : games) {
                if (Result<> written = writer.write(gameText(game, formatForWriting(name).value()).value()); !written)
                    return written;
            }
            return writer.commit();
        });
    }

    static std::vector<PackedGame> someGames(std::uint32_t count)
    {
        std::vector<PackedGame> games;
        for (std::uint32_t seed = 0; seed < count; ++seed)
            games.push_back(pack(withoutWarnings(onlyGame(SgfDice(seed).game()))));
        return games;
    }

private slots:
    void init() { folder_.emplace(); }

    void gamesSurviveSavingAndAppending_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"a.sgf", "a.sgf.gz", "a.kxgf", "a.kxgf.xz"})
            QTest::newRow(name) << name;
    }

    void gamesSurviveSavingAndAppending()
    {
        const std::string name = QTest::currentDataTag();
        const std::vector<PackedGame> games = someGames(30);
        QVERIFY(save(name, {games.begin(), games.begin() + 20}));
        QVERIFY(save(name, {games.begin() + 20, games.end()}, IfExists::Append));
        const Reading reading = read(path(name));
        QCOMPARE(reading.messages, "");
        QVERIFY(reading.games == games);
    }

    void contentOutranksTheEnding()
    {
        QCOMPARE(read(fileWith("go.pgn", "(;B[aa])")).games.at(0).info.variant, "go");
        QCOMPARE(read(fileWith("chess.sgf", "[Event \"a\"]\n1. e4 *")).games.at(0).info.variant, "chess");
        QCOMPARE(read(fileWith("chess", "1. e4 (;see[this]\n1. d4) *")).games.at(0).info.variant, "chess");
        QCOMPARE(read(fileWith("wide", toUtf16("(;PB[古力])", std::endian::big))).games.at(0).info.tag("PB"), "古力");
        QVERIFY(!save("go.pgn", {}, IfExists::Append));
    }

    void aFolderOfSmallFilesKeepsItsOrder()
    {
        for (int i = 0; i < 600; ++i)
            fileWith(fmt::format("{:03}.SGF", i), fmt::format("(;GN[{}])", i));
        const Reading reading = read(path(""));
        QCOMPARE(reading.games.size(), 600U);
        for (std::size_t i = 0; i < reading.games.size(); ++i)
            QCOMPARE(reading.games[i].info.header(Header::Title), std::to_string(i));
    }

    void xgfGetsAnExplanation()
    {
        fileWith("book.xgf", "\x01\x02\x03");
        QVERIFY(read(path("")).messages.ends_with("save the file as SGF in XuanXuanGo and open that"));
        QVERIFY(!formatForWriting("book.xgf"));
    }

    void kxgfTellsItsNamesWithoutItsGames()
    {
        QVERIFY(save("a.kxgf", {pack(onlyGame("(;XT[problem-games]XN[玄玄][One]XD[Old\nproblems];B[aa])"))}));
        const std::string bytes = folder_->read("a.kxgf");
        const FileInfo expected{FileType::ProblemGames, {"玄玄", "One"}, "Old\nproblems"};
        QVERIFY(kxgf::readFileInfo(fileWith("cut.kxgf", bytes.substr(0, 49))).value() == expected);
        QVERIFY(!kxgf::readFileInfo(fileWith("a.sgf", "(;)")));
    }

    void anEmptyKxgfHasFixedBytes()
    {
        QVERIFY(save("a.kxgf", {}));
        QCOMPARE(QByteArray::fromStdString(folder_->read("a.kxgf")).toHex(),
                 "894b5847460d0a1a0148030000000000000afc1ac7514e27f4450000000002a3e6b9dbbad817");
        QCOMPARE(read(path("a.kxgf")).messages, "");
    }

    void aNewerKxgfIsRefused()
    {
        QVERIFY(read(fileWith("a.kxgf", "\x89KXGF\r\n\x1A\x02"))
                    .messages.ends_with("this is KXGF of version 2, and this Kifolio reads version 1"));
    }

    void aGameMaySpanKxgfBlocks()
    {
        const std::vector games{pack(onlyGame("(;C[" + std::string(3'000'000, 'a') + "])")),
                                pack(onlyGame("(;B[aa])"))};
        QVERIFY(save("a.kxgf", games));
        QVERIFY(read(path("a.kxgf")).games == games);
    }

    void anyFaultInKxgfIsNoticed()
    {
        const std::vector<PackedGame> games = someGames(3);
        QVERIFY(save("a.kxgf", games));
        const std::string whole = folder_->read("a.kxgf");
        QVERIFY(rc::check([&](std::uint32_t seed) {
            SgfDice dice(seed);
            std::string bytes = whole;
            if (dice.below(3) == 0)
                bytes.resize(dice.below(bytes.size()));
            else
                bytes[dice.below(bytes.size())] ^= static_cast<char>(1 + dice.below(255));
            const Reading reading = read(fileWith("bad.kxgf", bytes));
            RC_ASSERT(!reading.messages.empty());
            RC_ASSERT((reading.games.empty() || reading.games == games));
            RC_ASSERT(bytes.empty() || !save("bad.kxgf", games, IfExists::Append));
        }));
    }
};

KIFOLIO_TEST(GoFilesTest)
#include "go_files_test.moc"
