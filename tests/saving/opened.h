#pragma once

#include "core/edit/commands.h"
#include "db/file_cache.h"
#include "db/save.h"
#include "tests/db/fixtures.h"

namespace kifolio::test {

inline void setLastComment(GameEditor& editor, std::string_view text)
{
    editor.annotate(editor.tree().mainLine().back(),
                    [&](Annotations& last) { setProse(last, Comment::Place::AfterMove, text); });
}

/// A game file or folder with its cache, or a library.
class Opened {
public:
    explicit Opened(std::filesystem::path source) : source_(std::move(source))
    {
        if (db::isLibraryPath(source_)) {
            library_ = db::Library::open(source_).value();
            return;
        }
        cache_ = db::FileCache::open(source_, {caches_ / ""}).value();
        require(cache_->index({}));
        library_ = cache_->library();
    }

    [[nodiscard]] const db::Library& library() const { return *library_; }
    [[nodiscard]] PackedGame game(std::uint32_t id) const { return db::readGame(*library_, db::GameId{id})->game; }

    [[nodiscard]] std::string lastComment(std::uint32_t id) const
    {
        const Game read = unpack(game(id)).value();
        return proseAt(read.tree.annotations(read.tree.mainLine().back()), Comment::Place::AfterMove);
    }

    [[nodiscard]] db::GameToSave edited(std::uint32_t id, const std::function<void(GameEditor&)>& change) const
    {
        Game read = unpack(game(id)).value();
        GameEditor editor(read);
        change(editor);
        return {pack(read), db::Bookmark{library_->file(), db::GameId{id}, db::fingerprintOf(game(id))}};
    }

    [[nodiscard]] db::GameToSave commented(std::uint32_t id, std::string_view text) const
    {
        return edited(id, [&](GameEditor& editor) { setLastComment(editor, text); });
    }

    /// Why it was not saved; nothing if it was.
    [[nodiscard]] std::optional<db::ChangeError> refusal(const db::GameToSave& game, bool allowsUtf8 = false) const
    {
        const auto saved = db::saveEdited(*library_, {game}, {.allowsUtf8 = allowsUtf8});
        return saved ? std::nullopt : std::optional(saved.error());
    }

    void save(const db::GameToSave& game, bool allowsUtf8 = false) const
    {
        if (const auto error = refusal(game, allowsUtf8))
            throw std::runtime_error(error->message);
    }

    /// Whether the cache is current, sound, and in every row what indexing the files afresh gives.
    [[nodiscard]] bool isAsIfFresh() const
    {
        const auto isSame = [](const FoundGame& a, const FoundGame& b) {
            return a.game == b.game && a.bytes == b.bytes && a.location.line == b.location.line &&
                   a.location.offset == b.location.offset && a.location.origin->file == b.location.origin->file;
        };
        return !cache_->isOutdated() && db::FileCache::open(source_, {caches_ / ""})->isComplete() &&
               isSound(*library_) && std::ranges::equal(foundIn(*library_), foundIn(Opened(source_).library()), isSame);
    }

private:
    Scratch caches_;
    std::filesystem::path source_;
    std::optional<db::FileCache> cache_;
    std::shared_ptr<db::Library> library_;
};

/// Whether the two are the same but for one stretch, which has `part` in the old one.
inline bool differsOnlyIn(std::string_view before, std::string_view after, std::string_view part)
{
    const std::size_t at = before.find(part);
    return at != std::string_view::npos && before != after && after.starts_with(before.substr(0, at)) &&
           after.ends_with(before.substr(at + part.size()));
}

} // namespace kifolio::test
