#include "db/file_target.h"

#include "core/formats/file_splice.h"
#include "core/formats/record_encoder.h"
#include "core/formats/record_reader.h"
#include "core/text/lines.h"
#include "db/cached_files.h"
#include "db/compaction.h"
#include "db/file_extent.h"
#include "db/read_back.h"

#include <set>

namespace kifolio::db {
namespace {

[[noreturn]] void refuseAsChanged(const std::filesystem::path& file)
{
    throw ChangeError{ChangeError::Kind::FileChanged,
                      fmt::format("{} has been changed or removed by another program", file.string())};
}

class FileTarget final : public ChangeTarget {
public:
    explicit FileTarget(const ChangeSession& session)
        : session_(session), cached_(readCachedFiles(session.writer.connection()))
    {
        for (CachedFile& file : cached_)
            cachedByName_.emplace(file.stamp.file, &file);
    }

    std::string take(const FoundGame& game) override
    {
        turnTo(game.location.origin, GameId{game.number});
        valueOrAbandon(current().splice->keepUpTo(game.location.offset));
        std::string record = valueOrAbandon(current().splice->remove(game.location.size));
        linesTaken_ = static_cast<std::int64_t>(countLineEnds(record));
        isWhole_ = false;
        // Decoded, an SGF game can close before its record does. What is left over would be lost with the record.
        if (const Origin& origin = *game.location.origin; origin.format != Format::Pgn &&
                                                          !game.game.info.textAfter.empty() &&
                                                          !readRecord({record}, origin).info.textAfter.empty())
            throw Abandoned{
                {fmt::format("{}:{}: it is not clear where this game ends", origin.name(), game.location.line)}};
        return record;
    }

    std::string contentOf(PackedGame game, std::string_view replaced) override
    {
        isWhole_ = !game.info.isDamaged();
        auto encoded = valueOrAbandon(encoder_->encode(std::move(game), replaced));
        if (const auto* refusal = std::get_if<Unencodable>(&encoded))
            throw ChangeError{ChangeError::Kind::NeedsUtf8, refusal->message};
        return std::get<std::string>(std::move(encoded));
    }

    void put(const FoundGame& replaced, std::string_view content) override
    {
        shiftRowsUpTo(replaced.number + 1);
        insert(GameId{replaced.number}, content);
        bytesGained_ += std::ssize(content) - static_cast<std::int64_t>(replaced.location.size);
        linesGained_ += static_cast<std::int64_t>(countLineEnds(content)) - linesTaken_;
    }

    void add(PackedGame game) override
    {
        if (added_ == 0)
            turnToEnd();
        FileSplice& splice = *current().splice;
        valueOrAbandon(splice.keepRest());
        const std::string content = contentOf(std::move(game), {});
        const std::string& lineEnd = encoder_->lineEnd();
        while (splice.size() > 0 && splice.tail() != "\uFEFF" && !splice.tail().ends_with(lineEnd + lineEnd))
            valueOrAbandon(splice.insert(lineEnd));
        insert(GameId{current().text.games.end + added_++}, content);
        valueOrAbandon(splice.insert(lineEnd + lineEnd));
    }

    void commit() override
    {
        finishCurrent();
        session_.rows.finish(session_.job);
        stopIfAsked(session_.job);
        for (const Rewrite& file : rewrites_) {
            if (stampOf(file.cached->stamp.file) != file.cached->stamp)
                refuseAsChanged(file.cached->stamp.file);
        }
        for (const Rewrite& file : rewrites_) {
            if (const Result<> moved = file.splice->commit(); !moved) {
                const bool isFirst = &file == &rewrites_.front();
                throw Abandoned{{moved.error().message + (isFirst ? "" : "; the files before it have been changed")}};
            }
            *file.cached = {stampOf(file.cached->stamp.file), file.hash};
        }
        // The games are saved now. A cache that cannot follow no longer matches its files, and is made anew.
        std::ignore = guarded({}, [&] {
            writeCachedFiles(session_.writer.connection(), cached_);
            session_.writer.commit();
            mergeFragments(session_.writer, session_.job);
        });
    }

private:
    struct Rewrite {
        CachedFile* cached = nullptr;
        std::unique_ptr<FileSplice> splice;
        SplicedText text;
        std::int64_t hash = 0;
    };

    Rewrite& current() { return rewrites_.back(); }

    /// Without a game, the file has none.
    void turnTo(const std::shared_ptr<const Origin>& origin, std::optional<GameId> game)
    {
        if (!rewrites_.empty() && current().cached->stamp.file == origin->file)
            return;
        finishCurrent();
        CachedFile& cached = *cachedByName_.at(origin->file);
        const FileStamp now = stampOf(origin->file);
        if (!cached.hash || now.size != cached.stamp.size || !cached.isIntact())
            refuseAsChanged(origin->file);
        cached.stamp = now;
        if (const auto folder = std::filesystem::canonical(origin->file).parent_path(); swept_.insert(folder).second)
            removeAbandonedOutput(folder);

        // The bytes copied tell how far a save has come, but the games tell more of a change to many.
        const Job copying = cached_.size() == 1 ? session_.job : Job{session_.job.stop};
        const GameRange games = game ? gamesOfFile(session_.writer.connection(), *game) : GameRange{};
        rewrites_.push_back({&cached, valueOrAbandon(FileSplice::open(*origin, copying)), {origin, games}});
        Origin asOpened = *origin;
        asOpened.reading = session_.options.reading;
        encoder_.emplace(std::move(asOpened), current().splice->head(), session_.options.allowsUtf8);
        shiftedEnd_ = games.first;
        bytesGained_ = linesGained_ = 0;
    }

    void turnToEnd()
    {
        if (cached_.size() != 1)
            throw Abandoned{{"a folder takes a new game as a file of its own"}};
        if (const std::uint32_t count = session_.writer.state().games; count > 0) {
            const GameId last{count - 1};
            std::shared_ptr<const Origin> origin;
            session_.snapshot.rows.forEachGame(
                {&last, 1}, [&](const FoundGame& found, const GameNames&) { origin = found.location.origin; });
            return turnTo(origin, last);
        }
        const std::filesystem::path& file = cached_.front().stamp.file;
        const std::optional<Format> format = formatByName(file);
        if (!format)
            throw Abandoned{{fmt::format("{} is not a PGN, SGF or KXGF file", file.string())}};
        const auto stream = valueOrAbandon(FileStream::open(file, 0));
        const bool isKxgf = format == Format::Kxgf;
        const Origin::Storage storage = isKxgf ? Origin::Storage::Plain : storageOf(stream->head());
        turnTo(std::make_shared<Origin>(Origin{file, {}, *format, storage, isKxgf && !stream->head().empty()}), {});
    }

    void insert(GameId id, std::string_view content)
    {
        current().text.records.push_back({id, current().splice->size(), content.size(), isWhole_});
        valueOrAbandon(current().splice->insert(content));
    }

    void shiftRowsUpTo(std::uint32_t end)
    {
        shiftRows(session_.writer.connection(), {std::exchange(shiftedEnd_, end), end}, bytesGained_, linesGained_);
    }

    void finishCurrent()
    {
        if (rewrites_.empty())
            return;
        Rewrite& file = current();
        shiftRowsUpTo(file.text.games.end);
        const std::filesystem::path written = valueOrAbandon(file.splice->finish());
        readBack(session_, written, file.text);
        file.hash = hashOfStart(written, stampOf(written).size);
        file.text = {};
    }

    ChangeSession session_;
    std::vector<CachedFile> cached_;
    std::map<std::filesystem::path, CachedFile*> cachedByName_;
    std::set<std::filesystem::path> swept_;
    std::vector<Rewrite> rewrites_;

    // Of the file that is being written.
    std::optional<RecordEncoder> encoder_;
    std::uint32_t shiftedEnd_ = 0;
    std::int64_t bytesGained_ = 0;
    std::int64_t linesGained_ = 0;
    std::int64_t linesTaken_ = 0;
    bool isWhole_ = false;
    std::uint32_t added_ = 0;
};

} // namespace

std::unique_ptr<ChangeTarget> makeFileTarget(const ChangeSession& session)
{
    return std::make_unique<FileTarget>(session);
}

} // namespace kifolio::db
