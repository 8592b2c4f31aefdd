// Times saves into a copy of a game file, and checks what they changed: save-bench FILE SCRATCH-FOLDER
#include "core/edit/commands.h"
#include "core/edit/tags.h"
#include "db/export.h"
#include "db/file_cache.h"
#include "db/save.h"
#include "db/verify.h"

#include <chrono>
#include <fstream>

using namespace kifolio;
namespace fs = std::filesystem;

namespace {

template <typename T, typename E>
T orThrow(tl::expected<T, E> result)
{
    if (!result)
        throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

std::string bytesOf(const fs::path& file)
{
    std::string bytes(fs::file_size(file), '\0');
    std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

/// Prints a row with the time, and the size of the one stretch outside which the file is as it was.
void measure(std::string_view name, const fs::path& file, const std::function<void()>& work)
{
    const std::string before = bytesOf(file);
    const auto start = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const std::string after = bytesOf(file);
    const auto [from, to] = std::ranges::mismatch(before, after);
    const auto [fromEnd, toEnd] =
        std::mismatch(before.rbegin(), std::reverse_iterator(from), after.rbegin(), std::reverse_iterator(to));
    fmt::print("| {} | {:.2f} s | {} became {} |\n", name, taken.count(), fromEnd.base() - from, toEnd.base() - to);
}

void run(const fs::path& original, const fs::path& scratch)
{
    const fs::path file = scratch / original.filename();
    std::ofstream(file, std::ios::binary) << bytesOf(original);
    db::FileCache cache = orThrow(db::FileCache::open(file, {scratch / "cache"}));
    orThrow(cache.index({}));
    const db::Library& library = *cache.library();
    const db::GameSet all = orThrow(library.catalog())->games();
    const db::WriteOptions options{.allowsUtf8 = true};

    const auto annotate = [](db::GameId, GameEditor& editor) {
        std::vector<Tag> tags = editor.game().info.tags;
        setTag(tags, formatOf(editor.game().info) == Format::Pgn ? "Annotator" : "AN", "Bench");
        return setTags(editor, tags);
    };
    db::ChangeReport change;
    measure("A tag in every game", file, [&] { change = orThrow(db::changeGames(library, all, annotate, options)); });
    measure("Undoing that", file, [&] { orThrow(db::undoChange(library, *change.log)); });
    if (file.extension() != ".kxgf" && bytesOf(file) != bytesOf(original))
        throw std::runtime_error("undoing did not bring the file back");
    if (change.changed.size() == 0)
        return;

    const db::GameId middle = change.changed.ids()[change.changed.size() / 2];
    const FoundGame found = orThrow(db::readGame(library, middle));
    fmt::print("The game in the middle is number {}, of {} bytes.\n", found.number + 1, found.location.size);
    Game game = orThrow(unpack(found.game));
    std::optional<db::Bookmark> place = db::Bookmark{library.file(), middle, db::fingerprintOf(found.game)};
    const auto save = [&] { place = orThrow(db::saveEdited(library, {{pack(game), place}}, options)).front(); };
    setProse(game.tree.annotations(rootNode), Comment::Place::AfterMove, "Réti → ± 本因坊");
    measure("A comment in one game", file, save);
    if (orThrow(unpack(orThrow(db::readGame(library, middle)).game)).tree != game.tree)
        throw std::runtime_error("the game did not come back as it was saved");
    if (const auto last = game.tree.parent(game.tree.mainLine().back()))
        game.tree.setChildren(*last, {});
    measure("Its last move removed", file, save);
    place.reset();
    measure("A game added", file, save);
    if (cache.isOutdated() || !orThrow(db::verify(library)).problems.empty())
        throw std::runtime_error("the cache did not follow");
}

} // namespace

int main(int argc, char** argv)
try {
    if (argc != 3)
        throw std::runtime_error("usage: save-bench FILE SCRATCH-FOLDER");
    run(argv[1], argv[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
