#include "core/formats/game_writer.h"
#include "core/formats/opening_names.h"
#include "core/formats/record_reader.h"
#include "core/text/unicode.h"
#include "tests/formats/archives.h"
#include "tests/formats/pgn_samples.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace kifolio;
using namespace kifolio::test;
namespace fs = std::filesystem;

namespace {

using Texts = std::vector<std::string>;

std::string eventGame(std::string_view event)
{
    return fmt::format("[Event \"{}\"]\n\n1. e4 *\n\n", event);
}

std::string manyGames(int count)
{
    std::string text;
    for (int i = 0; i < count; ++i)
        text += eventGame(std::to_string(i));
    return text;
}

struct FileReading {
    Texts events;
    Texts notices;
    std::string error;
    Origin lastOrigin;
    std::uint64_t lastLine = 0;
};

FileReading readFile(const fs::path& file, const ReadOptions& options = {})
{
    FileReading reading;
    auto reader = RecordReader::open(file, options);
    if (!reader)
        return {.error = reader.error().message};
    while (true) {
        const auto batch = reader->next();
        if (!batch)
            reading.error = batch.error().message;
        if (!batch || !*batch)
            break;
        reading.lastOrigin = *(*batch)->origin;
        reading.lastLine = (*batch)->records.back().line;
        for (const Record& record : (*batch)->records)
            reading.events.emplace_back(readRecord(record, reading.lastOrigin).info.tag("Event"));
    }
    reading.notices = reader->takeNotices();
    return reading;
}

bool saveText(const fs::path& file, std::string_view text, IfExists ifExists = IfExists::Replace)
{
    auto writer = GameFileWriter::open(file, ifExists);
    return writer && writer->write(text) && writer->commit();
}

} // namespace

class GameFilesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> folder_;

    [[nodiscard]] fs::path path(std::string_view name) const { return *folder_ / name; }

    fs::path fileWith(std::string_view name, std::string_view content) { return folder_->write(name, content); }

private slots:
    void init() { folder_.emplace(); }

    void linesAreCountedAcrossBatches()
    {
        const FileReading reading = readFile(fileWith("a.pgn", manyGames(50000)));
        QCOMPARE(reading.events.size(), 50000U);
        QCOMPARE(reading.lastLine, 4 * 49999U + 1);
    }

    void readingCanStartAtALaterRecord()
    {
        const auto reading =
            readFile(fileWith("a.pgn", manyGames(2)), {.startOffset = eventGame("0").size(), .startLine = 5});
        QCOMPARE(reading.events, Texts{"1"});
        QCOMPARE(reading.lastLine, 5U);
    }

    void utf16IsKnownWithOrWithoutAMark()
    {
        for (const std::endian order : {std::endian::little, std::endian::big}) {
            for (const char* mark : {"", "\uFEFF"})
                QCOMPARE(readFile(fileWith("a.pgn", toUtf16(mark + eventGame("Zoé"), order))).events, Texts{"Zoé"});
        }
    }

    void compressedFilesCanBePausedAndAppendedTo()
    {
        for (const char* name : {"a.pgn", "a.pgn.gz", "a.pgn.bz2", "a.pgn.xz", "a.pgn.zst"}) {
            QVERIFY(formatForWriting(name));
            auto writer = GameFileWriter::open(path(name), IfExists::Refuse);
            QVERIFY(writer->write(eventGame("a")) && writer->pause() && writer->write(eventGame("b")));
            QVERIFY(writer->pause() && writer->commit());
            QVERIFY(saveText(path(name), eventGame("c"), IfExists::Append));
            fs::rename(path(name), path("unnamed"));
            const FileReading reading = readFile(path("unnamed"));
            QCOMPARE(reading.events, (Texts{"a", "b", "c"}));
            QCOMPARE(reading.lastOrigin.isCompressed, std::string_view(name) != "a.pgn");
        }
        QVERIFY(!formatForWriting("a.doc"));
    }

    void archivesGiveTheirGameFiles()
    {
        QVERIFY(saveText(path("inner.pgn.gz"), eventGame("b")));
        for (const char* name : {"a.zip", "a.7z", "a.tar", "a.tar.gz"}) {
            writeArchive(path(name), {{"a.pgn", eventGame("a")},
                                      {"__MACOSX/._a.pgn", "x"},
                                      {"readme.txt", "Hello"},
                                      {"more/b.pgn.gz", folder_->read("inner.pgn.gz")}});
            const FileReading reading = readFile(path(name));
            QCOMPARE(reading.events, (Texts{"a", "b"}));
            QCOMPARE(reading.lastOrigin.name(), path(name).string() + "/more/b.pgn.gz");
            QCOMPARE(reading.notices, Texts{path(name).string() + "/readme.txt: not a game file"});
        }
    }

    void aTruncatedFileGivesItsWholeGamesFirst()
    {
        QVERIFY(saveText(path("a.pgn.gz"), manyGames(20000)));
        fs::resize_file(path("a.pgn.gz"), fs::file_size(path("a.pgn.gz")) / 2);
        const FileReading reading = readFile(path("a.pgn.gz"));
        QVERIFY(reading.events.size() > 5000);
        QCOMPARE(reading.events.back(), std::to_string(reading.events.size() - 1));
        QVERIFY(reading.error.starts_with(path("a.pgn.gz").string()));
    }

    void noChangedBitOfAGzipFileGoesUnnoticed()
    {
        QVERIFY(saveText(path("a.pgn.gz"), manyGames(3)));
        const std::size_t second = fs::file_size(path("a.pgn.gz"));
        QVERIFY(saveText(path("a.pgn.gz"), eventGame("last"), IfExists::Append));
        const std::string whole = folder_->read("a.pgn.gz");
        const Texts events{"0", "1", "2", "last"};
        // The first three bytes tell the kind of file. Some others, such as the time, mean nothing.
        for (std::size_t bit = 24; bit < 8 * whole.size(); ++bit) {
            std::string changed = whole;
            changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << bit % 8));
            const FileReading reading = readFile(fileWith("b.pgn.gz", changed));
            QVERIFY2(!reading.error.empty() || reading.events == events, std::to_string(bit).c_str());
        }
        QVERIFY(!readFile(fileWith("b.pgn.gz", whole.substr(0, second + 4))).error.empty());
        const FileReading padded = readFile(fileWith("b.pgn.gz", whole + std::string(512, '\0') + "\r\n"));
        QVERIFY(padded.events == events && padded.error.empty());

        writeArchive(path("a.tar.gz"), {{"a.pgn", eventGame("a")}, {"pad.txt", std::string(200'000, ' ')}});
        std::string tar = folder_->read("a.tar.gz");
        tar[tar.size() - 6] ^= 1;
        QVERIFY(readFile(fileWith("a.tar.gz", tar)).error.find("corrupted") != std::string::npos);
    }

    void theMembersAfterABadOneAreRead()
    {
        const std::pair<std::string, std::string> a{"a.pgn", eventGame("a")};
        const std::pair<std::string, std::string> c{"c.pgn", eventGame("c")};
        for (const char* name : {"a.zip", "a.tar"}) {
            writeArchive(path(name), {a, {"b.zip", "PK\3\4 torn"}, {"b.pgn.gz", "\x1F\x8B\x08 torn"}, c});
            const FileReading reading = readFile(path(name));
            QCOMPARE(reading.events, (Texts{"a", "c"}));
            QVERIFY(reading.error.find("/b.zip") != std::string::npos &&
                    reading.error.find("/b.pgn.gz") != std::string::npos);
        }
        writeArchive(path("a.zip"), {a, {"b.pgn", eventGame("b")}, c});
        std::string zip = folder_->read("a.zip");
        // The middle member's checksum, after its data and in the directory.
        const std::string sum = zip.substr(zip.find("PK\7\x08", zip.find("b.pgn")) + 4, 4);
        for (std::size_t at = zip.find(sum); at != std::string::npos; at = zip.find(sum))
            zip[at] ^= 1;
        const FileReading unzipped = readFile(fileWith("a.zip", zip));
        QVERIFY(unzipped.events.front() == "a" && unzipped.events.back() == "c");
        QVERIFY(unzipped.error.find("/b.pgn") != std::string::npos && unzipped.error.find('\n') == std::string::npos);

        writeArchive(path("a.zip"), {a, {"b.txt", manyGames(9)}, c});
        zip = folder_->read("a.zip");
        // Its first block is of a kind that there is not.
        const std::size_t named = zip.find("b.txt");
        zip[named + 5 + static_cast<unsigned char>(zip[named - 2])] = 7;
        const FileReading passed = readFile(fileWith("a.zip", zip));
        QCOMPARE(passed.events, (Texts{"a", "c"}));
        QVERIFY(passed.error.find("/b.txt") != std::string::npos);

        writeArchive(path("a.tar"), {a, {"b.pgn", manyGames(100)}, c});
        std::string tar = folder_->read("a.tar");
        tar[tar.find("b.pgn")] = 'x';
        const FileReading reading = readFile(fileWith("a.tar", tar));
        QCOMPARE(reading.events, (Texts{"a", "c"}));
        QVERIFY(!reading.error.empty() && reading.error.find('\n') == std::string::npos);
    }

    void noCutThatLosesAGameGoesUnnoticed()
    {
        std::string notes;
        for (int number = 0; number < 400; ++number)
            notes += fmt::format("note {}\n", number * 7919);
        for (const char* name : {"a.zip", "a.tar", "a.tar.gz", "a.tar.xz"}) {
            writeArchive(path(name), {{"a.pgn", manyGames(40)}, {"notes.txt", notes}, {"b.pgn", eventGame("b")}});
            const std::string whole = folder_->read(name);
            QCOMPARE(readFile(path(name)).events.size(), 41U);
            // Nothing tells a tar file that is cut between members, or before its signature, from a whole one.
            for (std::size_t size = name == std::string_view("a.tar") ? 301 : 7; size < whole.size(); size += 14) {
                const FileReading reading = readFile(fileWith("cut", whole.substr(0, size)));
                QVERIFY2(!reading.error.empty() || reading.events.size() == 41,
                         fmt::format("{} {}", name, size).c_str());
            }
        }
    }

    void aGamePastTheLimitIsRefused()
    {
        const auto file = fileWith("a.pgn", eventGame("a") + "[Event \"b\"] {" + std::string(2 << 20, 'x') + "} *");
        const FileReading reading = readFile(file, {.gameLimit = 1 << 20});
        QCOMPARE(reading.events, Texts{"a"});
        QVERIFY(reading.error.starts_with(file.string() + ":5: "));
        QCOMPARE(readFile(file).events, (Texts{"a", "b"}));
    }

    void whatHoldsNoGameIsReported()
    {
        QVERIFY(readFile(fileWith("a.pgn", "Dear Ann,")).notices.at(0).ends_with("holds text but no game"));
        QVERIFY(readFile(fileWith("a.pgn", "\x01\x02\x03\x04")).notices.at(0).ends_with("not a text file"));
        QVERIFY(readFile(fileWith("a.pgn", "\n")).notices.empty());
        QVERIFY(readFile(path("missing.pgn")).error.starts_with(path("missing.pgn").string()));
        QVERIFY(!readFile(path("a.pgn"), {.reading = {"runes"}}).error.empty());
    }

    void foldersAreSearchedInOrder()
    {
        const std::vector expected{fileWith("a/z.PGN", ""),   fileWith("b.pgn.zst", ""),  fileWith("c.zip", ""),
                                   fileWith("d2/x.sgf", ""),  fileWith("d10/09.sgf", ""), fileWith("d10/9.sgf", ""),
                                   fileWith("d10/10.sgf", "")};
        fileWith("notes.txt", "");
        fileWith("a/._z.pgn", "");
        QCOMPARE(gameFilesIn(path("")).value(), expected);
        QVERIFY(!gameFilesIn(path("missing")));
    }

    void nothingChangesWithoutCommit()
    {
        const auto file = fileWith("a.pgn", "old");
        QVERIFY(!GameFileWriter::open(file, IfExists::Refuse));
        for (const IfExists ifExists : {IfExists::Replace, IfExists::Append}) {
            auto writer = GameFileWriter::open(file, ifExists);
            QVERIFY(writer->write("new") && writer->pause());
        }
        QCOMPARE(folder_->read("a.pgn"), "old");
        QCOMPARE(std::distance(fs::directory_iterator(path("")), {}), 1);
    }

    void aLargeFileIsWholeAfterAPause()
    {
        const auto output = OutputFile::open(path("large.bin"), IfExists::Refuse).value();
        const std::string megabyte(std::size_t{1} << 20, 'x');
        for (int count = 1; count <= 20; ++count)
            QVERIFY(output->write(megabyte) && (count != 9 || output->pause()));
        QVERIFY(output->commit());
        QCOMPARE(fs::file_size(path("large.bin")), 20 * megabyte.size());
    }

    void anAppendNeverUndoesAnother()
    {
        for (const char* before : {"", "first"}) {
            const auto slow = OutputFile::open(path("a.pgn"), IfExists::Append).value();
            const auto quick = OutputFile::open(path("a.pgn"), IfExists::Append).value();
            QVERIFY(slow->write("slow") && quick->write("first") && quick->commit());
            QVERIFY(slow->commit().error().message.ends_with("nothing was added; try again"));
            QCOMPARE(folder_->read("a.pgn"), std::string(before) + "first");
        }
    }

    void nothingIsAppendedBehindAFault()
    {
        auto writer = GameFileWriter::open(path("a.pgn.gz"), IfExists::Refuse).value();
        QVERIFY(writer.write(manyGames(20000)) && writer.commit());
        fs::resize_file(path("a.pgn.gz"), fs::file_size(path("a.pgn.gz")) - 100);
        QVERIFY(!GameFileWriter::open(path("a.pgn.gz"), IfExists::Append));
    }

    void aFileThatShrinksWhileItIsReadIsReported()
    {
        const fs::path file = fileWith("a.pgn", manyGames(10));
        auto reader = RecordReader::open(file).value();
        fs::resize_file(file, 5);
        QVERIFY(reader.next().error().message.ends_with("cut short while it was read"));
    }

    void aFullDiskIsNamedThroughACompressor()
    {
        fs::create_symlink("/dev/full", path("full.pgn.gz"));
        const auto output = OutputFile::open(path("full.pgn.gz"), IfExists::Replace).value();
        QVERIFY(output->write("1. e4 *"));
        QVERIFY(output->commit().error().message.ends_with(std::generic_category().message(ENOSPC)));
    }

    void replacingKeepsLinksAndPermissions()
    {
        const auto permissions = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
        fs::permissions(fileWith("a.pgn", "old"), permissions);
        fs::create_symlink("a.pgn", path("link.pgn"));
        QVERIFY(saveText(path("link.pgn"), "new"));
        QCOMPARE(folder_->read("a.pgn"), "new");
        QCOMPARE(fs::status(path("a.pgn")).permissions(), permissions);
    }

    void recordsKeepTheirBytes()
    {
        auto writer = GameFileWriter::open(fileWith("a.pgn", "1. d4 *\n"), IfExists::Append);
        QVERIFY(writer->writeRecord("1.e4 {\xE9}\r\n*", Origin::Storage::Plain) && writer->commit());
        QCOMPARE(folder_->read("a.pgn"), "1. d4 *\n\n1.e4 {\xE9}\r\n*\r\n\r\n");
    }

    void aFileKeepsItsUtf16()
    {
        auto writer = GameFileWriter::open(path("a.pgn"), IfExists::Refuse);
        QVERIFY(writer->writeRecord("1. e4 *", Origin::Storage::Utf16Big) && writer->commit());
        QVERIFY(saveText(path("a.pgn"), "1. d4 {é} *\n\n", IfExists::Append));
        QCOMPARE(folder_->read("a.pgn"), toUtf16("\uFEFF1. e4 *\n\n1. d4 {é} *\n\n", std::endian::big));
    }

    void openingsAreFoundByPosition()
    {
        const Game game = readGames("1. d4 e6 2. e4").at(0);
        const Key key = keys::position(positionAt(game, game.tree.mainLine().back())->setup());
        for (const auto& file :
             {fileWith("a.tsv", "eco\tname\tpgn\nC00\tFrench: Normal\t1. e4 e6 2. d4\n"),
              fileWith("a.pgn", "[ECO \"C00\"][Opening \"French\"][Variation \"Normal\"] e4 e6 d4 *")}) {
            const auto names = OpeningNames::load(file);
            QVERIFY(names);
            QCOMPARE(names->size(), 1U);
            QVERIFY(names->find(key) && !names->find(key + 1));
            QCOMPARE(names->find(key)->eco + ' ' + names->find(key)->name, "C00 French: Normal");
        }
        QVERIFY(!OpeningNames::load(fileWith("b.pgn", eventGame("a"))));
    }
};

KIFOLIO_TEST(GameFilesTest)

#include "game_files_test.moc"
