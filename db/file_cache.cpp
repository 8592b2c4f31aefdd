#include "db/file_cache.h"

#include "db/compaction.h"
#include "db/importer.h"
#include "db/snapshot.h"

#include <xxhash.h>

#include <random>

namespace kifolio::db {
namespace {

namespace fs = std::filesystem;

Result<std::vector<FileStamp>> stampsOf(const fs::path& source)
{
    return gameFilesIn(source).map([](const std::vector<fs::path>& files) {
        std::vector<FileStamp> stamps(files.size());
        std::ranges::transform(files, stamps.begin(), stampOf);
        return stamps;
    });
}

std::vector<fs::path> storesIn(const fs::path& folder)
{
    std::vector<fs::path> stores;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        if (entry.path().extension() == ".cache")
            stores.push_back(entry.path());
    }
    return stores;
}

void discardUnlessIndexing(const fs::path& store)
{
    if (const auto lock = WriteLock::tryToTake(store))
        removeStore(store);
}

void trimToLimit(const CacheOptions& options, const fs::path& spared)
{
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> byUse;
    for (const fs::path& store : storesIn(options.folder))
        byUse.emplace_back(fs::last_write_time(store, ignored), store);
    std::ranges::sort(byUse, std::greater{});
    std::uint64_t total = 0;
    for (const auto& [used, store] : byUse) {
        total += static_cast<std::uint64_t>(std::max<std::int64_t>(0, stampOf(store).size));
        // A store that is open has a log. So has one left by a crash, which must not stay for ever.
        const bool isOpen = fs::exists(store.string() + "-wal", ignored) &&
                            fs::file_time_type::clock::now() - used < std::chrono::days(7);
        if (total > options.sizeLimit && store != spared && !isOpen)
            discardUnlessIndexing(store);
    }
}

/// Where the last indexed game starts, if the file still has the very same game there.
std::optional<ReadOptions> resumePoint(Snapshot& snapshot, const Reading& reading)
{
    const GameId last{static_cast<std::uint32_t>(snapshot.catalog->gameCount() - 1)};
    Location location;
    snapshot.rows.forEachGame({&last, 1}, [&](const FoundGame& found, const GameNames&) { location = found.location; });
    if (!location.origin || !isSeekable(*location.origin))
        return std::nullopt;
    const ReadOptions options{reading, location.offset, location.line};
    auto reader = RecordReader::open(location.origin->file, options);
    const auto batch = reader ? reader->next().value_or(std::nullopt) : std::nullopt;
    const bool isSame = batch && !batch->records.empty() && batch->records.front().offset == location.offset &&
                        batch->records.front().text.size() == location.size;
    return isSame ? std::optional(options) : std::nullopt;
}

} // namespace

Result<FileCache> FileCache::open(const fs::path& source, const CacheOptions& options)
{
    return guarded(options.folder, [&] {
        FileCache cache;
        cache.source_ = fs::weakly_canonical(fs::absolute(source));
        cache.options_ = options;
        cache.stamps_ = valueOrAbandon(stampsOf(cache.source_));
        fs::create_directories(options.folder);

        // Each new cache gets a new name, so that a program which has the old one open is not confused.
        const std::string key =
            fmt::format("{}\n{}\n{}", cache.source_.string(), options.reading.text(), readerVersion);
        const std::string prefix = fmt::format("{:016x}-", XXH3_64bits(key.data(), key.size()));
        for (const fs::path& store : storesIn(options.folder)) {
            if (store.filename().string().starts_with(prefix) && (cache.library_ || !cache.adopt(store)))
                discardUnlessIndexing(store);
        }
        if (!cache.library_) {
            const fs::path store = options.folder / fmt::format("{}{:08x}.cache", prefix, std::random_device{}());
            cache.library_ = valueOrAbandon(Library::openOrCreate(store, Library::Role::Cache));
        }
        fs::last_write_time(cache.library_->file(), fs::file_time_type::clock::now());
        cache.library_->showUnpublished(true);
        return cache;
    });
}

bool FileCache::adopt(const fs::path& store)
{
    // Asking first spares sweeping an unfinished cache that is about to be thrown away.
    const auto isWhole = guarded(store, [&] {
        Connection connection(store, Connection::Mode::Existing);
        return !needsRecovery(readState(connection));
    });
    const auto library =
        isWhole.value_or(false) ? Library::open(store, Library::Role::Cache).value_or(nullptr) : nullptr;
    if (!library)
        return false;
    const auto isUsable = readFrom(*library, [&](Snapshot& snapshot) {
        const std::vector<CachedFile> cached = readCachedFiles(snapshot.connection);
        if (cached.empty() || !cached.front().hash)
            return false;
        isComplete_ = std::ranges::equal(cached, stamps_, {}, &CachedFile::stamp);
        if (!isComplete_ && cached.size() == 1 && stamps_.size() == 1 && cached[0].stamp.file == stamps_[0].file &&
            cached[0].isIntact())
            lastKnownGame_ = resumePoint(snapshot, options_.reading);
        return isComplete_ || lastKnownGame_;
    });
    library_ = isUsable.value_or(false) ? library : nullptr;
    return library_ != nullptr;
}

Result<> FileCache::index(const Job& job)
{
    if (isComplete_)
        return {};
    return guarded(library_->file(), [&] {
        Writer writer(*library_);
        const auto note = [&](const std::string& text) {
            writer.connection().run("INSERT INTO cache_notices VALUES (?)", text);
        };
        FileScan scan{{}, lastKnownGame_.value_or(ReadOptions{options_.reading}), note};
        std::vector<CachedFile> cached;
        for (const FileStamp& stamp : stamps_) {
            scan.files.push_back(stamp.file);
            cached.push_back({stamp});
        }
        writeCachedFiles(writer.connection(), cached);

        const ImportOptions importOptions;
        Importer importer(writer, importOptions, job);
        if (const Result<> read = importer.addFiles(scan, job, lastKnownGame_ ? 1 : 0); !read)
            note(read.error().message);
        for (CachedFile& file : cached)
            file.hash = hashOfStart(file.stamp.file, file.stamp.size);
        // A file that changed while it was read may be indexed half old and half new: it is not trusted again.
        if (!isOutdated())
            writeCachedFiles(writer.connection(), cached);
        importer.publish();
        isComplete_ = true;
        mergeFragments(writer, job);
        // Until its log is folded in, the file does not show its size.
        library_->borrowConnection()->runScript("PRAGMA wal_checkpoint(PASSIVE)");
        trimToLimit(options_, library_->file());
    });
}

Result<std::vector<std::string>> FileCache::notices() const
{
    return readFrom(*library_, [](Snapshot& snapshot) {
        std::vector<std::string> texts;
        for (Statement rows = snapshot.connection.prepare("SELECT text FROM cache_notices"); rows.step();)
            texts.emplace_back(rows.bytes(0));
        return texts;
    });
}

void FileCache::discard() const
{
    std::ignore = guarded(library_->file(), [&] { discardUnlessIndexing(library_->file()); });
}

bool FileCache::isOutdated() const
{
    const auto now = stampsOf(source_);
    if (!now || !isComplete_)
        return !now || *now != stamps_;
    // Saving brings the stored stamps up to date.
    const auto cached = guarded(source_, [&] { return readCachedFiles(*library_->borrowConnection()); });
    return !cached || !std::ranges::equal(*cached, *now, {}, &CachedFile::stamp);
}

} // namespace kifolio::db
