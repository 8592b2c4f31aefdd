#include "tests/faults/works.h"

#include "db/file_cache.h"
#include "db/importer.h"
#include "db/upkeep.h"
#include "tests/faults/sample.h"

namespace kifolio::test {
namespace {

void demand(bool holds, const std::string& otherwise)
{
    if (!holds)
        throw std::runtime_error(otherwise);
}

} // namespace

Workbench::Workbench(std::string work) : work_(std::move(work))
{
    folder_.write("games.pgn", numberedGames(0, 200));
    addFragments(1, 200);
}

void Workbench::addFragments(int count, int games)
{
    const auto library = db::Library::openOrCreate(folder_ / "games.kifolio").value();
    const db::ImportOptions options;
    const Job job;
    for (int fragment = 0; fragment < count; ++fragment) {
        const auto file = folder_.write("more.pgn", numberedGames(std::exchange(games_, games_ + games), games));
        db::Writer writer(*library);
        db::Importer importer(writer, options, job);
        require(importer.addFiles({{file}}, job));
        importer.publish();
    }
}

std::string Workbench::prepare()
{
    const int round = round_++;
    if (work_ == "import") {
        folder_.write("more.pgn", numberedGames(std::exchange(games_, games_ + 100), 100));
        return "kifolio-cli import games.kifolio more.pgn";
    }
    if (work_ == "delete") {
        addFragments(1, 50);
        return fmt::format("kifolio-cli delete games.kifolio event:{}", round % 10);
    }
    if (work_ == "book")
        return fmt::format("kifolio-cli book make games.kifolio -o games.bin --force --min-games 1 --max-ply {}",
                           20 + round % 30);
    if (work_ == "compact") {
        addFragments(2, 30);
        const auto library = db::Library::open(folder_ / "games.kifolio").value();
        require(db::deleteGames(*library, library->catalog().value()->games().where([&](db::GameId id) {
            return static_cast<int>(db::numberOf(id)) % 10 == round % 10;
        })));
        return "kifolio-cli compact games.kifolio";
    }
    if (work_ == "merge")
        addFragments(8, 10);
    const bool isOfFile = work_ == "save-in-file" || work_ == "careless-save";
    return fmt::format("fault-victim {} games.{} {}", work_ == "save-in-file" ? "save" : work_,
                       isOfFile ? "pgn" : "kifolio", round * 71);
}

const Ending& Workbench::rehearse()
{
    command_ = prepare();
    before_ = content();
    filesBefore_ = filesNow();
    const std::size_t segmentsBefore = segments();
    restore();
    rehearsal_ = attempt({});
    demand(rehearsal_.status == 0, command_ + " failed: " + rehearsal_.errors.toStdString());
    after_ = content();
    segmentsAfter_ = segments();
    if (work_ == "merge" || work_ == "compact")
        demand(after_ == before_ && segmentsAfter_ < segmentsBefore, "it changed games, or merged nothing");
    else
        demand(after_ != before_, "acknowledged work is not there");
    restore();
    return rehearsal_;
}

Ending Workbench::attempt(DiskFaults faults, std::optional<std::chrono::nanoseconds> killAfter) const
{
    faults.folder = folder_ / "";
    return runIn(faults, command_, killAfter);
}

bool Workbench::judge(const Ending& ending)
{
    const Content now = content();
    demand(now == before_ || now == after_, "the work is half done, or something else is harmed");
    demand(now == after_ || (ending.status != 0 && ending.output.isEmpty()), "acknowledged work is not there");
    demand(now == before_ || ending.status != 1, "work that was said to have failed is there");
    const bool tookEffect = before_ == after_ ? segments() == segmentsAfter_ : now == after_;
    if (!tookEffect)
        demand(attempt({}).status == 0 && content() == after_, "the work cannot be done afterwards");
    return tookEffect;
}

Workbench::Content Workbench::content() const
{
    const auto library = db::Library::open(folder_ / "games.kifolio");
    demand(library && isSound(**library), "the library does not open or verify");
    if (work_ == "save-in-file") {
        db::FileCache cache = db::FileCache::open(folder_ / "games.pgn", {folder_ / "cache"}).value();
        require(cache.index({}));
        demand(isSound(*cache.library()) &&
                   textsOf(foundIn(*cache.library())) == textsOf(foundIn(folder_ / "games.pgn")),
               "the cache disagrees with its file");
    }
    return {textsOf(foundIn(**library)), folder_.read("games.pgn"), folder_.read("games.bin")};
}

std::size_t Workbench::segments() const
{
    return db::Library::open(folder_ / "games.kifolio").value()->catalog().value()->segments().size();
}

Workbench::Files Workbench::filesNow() const
{
    Files files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_ / "")) {
        // Merely reading a library makes these, and an empty log.
        const bool isMadeByReading =
            entry.path().native().ends_with("-shm") || entry.path().native().ends_with("-lock");
        if (entry.is_regular_file() && entry.file_size() > 0 && !isMadeByReading)
            files[entry.path()] = folder_.read(entry.path().native());
    }
    return files;
}

bool Workbench::hasTemporaryFiles() const
{
    return std::ranges::any_of(std::filesystem::recursive_directory_iterator(folder_ / ""),
                               [](const auto& entry) { return entry.path().extension() == ".tmp"; });
}

void Workbench::restore() const
{
    for (const auto& entry : std::filesystem::directory_iterator(folder_ / ""))
        std::filesystem::remove_all(entry);
    for (const auto& [file, bytes] : filesBefore_)
        folder_.write(file.native(), bytes);
}

} // namespace kifolio::test
