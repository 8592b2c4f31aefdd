#include "db/save.h"

#include "db/change_target.h"
#include "db/file_extent.h"

namespace kifolio::db {
namespace {

/// What becomes of one game that is in the store, or will be.
struct SavePlan {
    const PackedGame* game = nullptr; ///< Null if only its file's properties change.
    std::optional<FileInfo> file;
};

/// The game that the bookmarked one has become. In a file that has been read again, ids say nothing: it is the one game
/// that has both the old main line and the edited game's headers, or else the one that has either.
std::optional<GameId> successorOf(const Library& library, Snapshot& snapshot, const GameToSave& wanted, const Job& job)
{
    const Bookmark& bookmark = *wanted.replaces;
    const Catalog& catalog = *snapshot.catalog;
    if (bookmark.store == library.file())
        return catalog.games().contains(bookmark.id) ? std::optional(bookmark.id) : std::nullopt;
    const GameInfo& info = wanted.game.info;
    const auto has = [&](NameId name, Header header) { return catalog.names().text(name) == info.header(header); };
    const GameSet sameHeaders = catalog.games().where([&, date = dateOf(info)](GameId id) {
        const GameNames& names = catalog.namesOf(id);
        return has(names.white, Header::White) && has(names.black, Header::Black) && has(names.event, Header::Event) &&
               has(names.round, Header::Round) && catalog.facts(id).date == date;
    });
    GameSet both(gamesWithLine(snapshot, bookmark.fingerprint, job));
    GameSet either = both;
    both.intersect(sameHeaders);
    either.add(sameHeaders);
    const std::vector<GameId> candidates = (both.size() > 0 ? both : either).ids();
    return candidates.size() == 1 ? std::optional(candidates.front()) : std::nullopt;
}

GameId placeToReplace(const Library& library, Snapshot& snapshot, const GameToSave& wanted, const Job& job)
{
    const Bookmark& bookmark = *wanted.replaces;
    if (const std::optional<GameId> found = findAgain(library, snapshot, bookmark, job))
        return *found;
    const std::optional<GameId> successor = successorOf(library, snapshot, wanted, job);
    if (!successor) {
        throw ChangeError{
            ChangeError::Kind::GameChanged,
            fmt::format("game {} has been changed or removed since it was opened", numberOf(bookmark.id) + 1)};
    }
    if (wanted.overwrites)
        return *successor;
    const auto player = [&](NameId GameNames::*side) {
        const std::string_view name = snapshot.catalog->names().text(snapshot.catalog->namesOf(*successor).*side);
        return name.empty() ? "?" : name;
    };
    const Rules* rules = wanted.game.info.rules;
    const bool blackOpens = rules && rules->initialSetup().turn == Side::Black;
    throw ChangeError{ChangeError::Kind::GameChanged,
                      fmt::format("game {} ({} – {}) has been changed since it was opened", numberOf(*successor) + 1,
                                  player(blackOpens ? &GameNames::black : &GameNames::white),
                                  player(blackOpens ? &GameNames::white : &GameNames::black)),
                      true};
}

PackedGame withFileInfo(PackedGame game, const std::optional<FileInfo>& file)
{
    if (!file || *file == fileInfoOf(game.info))
        return game;
    if (game.info.isDamaged())
        throw Abandoned{{"the file's properties are kept in its first game, which is damaged: mend that first"}};
    setFileInfo(game.info, *file);
    return game;
}

} // namespace

tl::expected<std::vector<Bookmark>, ChangeError>
saveEdited(const Library& library, const std::vector<GameToSave>& games, const WriteOptions& options, const Job& job)
{
    std::vector<Bookmark> saved;
    const auto noteFingerprint = [&](GameId id, const PackedGame& stored) {
        if (const auto bookmark = std::ranges::find(saved, id, &Bookmark::id); bookmark != saved.end())
            bookmark->fingerprint = fingerprintOf(stored);
    };
    const auto work = [&](Snapshot& snapshot, ChangeTarget& target) {
        const std::uint32_t end = snapshot.catalog->unindexed().end;
        std::map<GameId, SavePlan> plans;
        for (std::uint32_t next = end; const GameToSave& wanted : games) {
            const GameId id = wanted.replaces ? placeToReplace(library, snapshot, wanted, job) : GameId{next++};
            if (std::exchange(plans[id].game, &wanted.game))
                throw Abandoned{{fmt::format("two edited games would both replace game {}", numberOf(id) + 1)}};
            saved.push_back({library.file(), id});
            if (wanted.file && wanted.replaces)
                plans[firstGameOfFile(snapshot.connection, library.role(), id)].file = wanted.file;
            else if (wanted.file)
                plans[library.role() == Library::Role::Cache ? GameId{} : id].file = wanted.file;
        }
        for (const auto& [id, plan] : plans) {
            if (numberOf(id) >= end) {
                target.add(withFileInfo(*plan.game, plan.file));
                continue;
            }
            FoundGame old;
            snapshot.rows.forEachGame({&id, 1}, [&](FoundGame found, const GameNames&) { old = std::move(found); });
            const std::string before = target.take(old);
            const FileInfo file = plan.file.value_or(fileInfoOf(old.game.info));
            target.put(old, target.contentOf(withFileInfo(plan.game ? *plan.game : old.game, file), before));
        }
    };
    return changeStore(library, options, job, noteFingerprint, work).map([&] { return saved; });
}

} // namespace kifolio::db
