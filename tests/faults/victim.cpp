// Does what kifolio-cli has no command for, so that it can be interrupted. It acknowledges on standard output.
// The careless commands are wrong on purpose: they show that the harness can fail.

#include "core/edit/commands.h"
#include "db/compaction.h"
#include "db/export.h"
#include "db/file_cache.h"
#include "db/save.h"
#include "db/writer.h"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>

namespace kifolio::db {
namespace {

/// Comments on a game and takes back its last move, which changes every index. It also adds a copy of it.
void saveGameOf(const std::filesystem::path& source, std::size_t choice)
{
    std::shared_ptr<Library> library;
    if (isLibraryPath(source)) {
        library = valueOrAbandon(Library::open(source));
    } else {
        FileCache cache = valueOrAbandon(FileCache::open(source, {source.parent_path() / "cache"}));
        valueOrAbandon(cache.index({}));
        library = cache.library();
    }
    const std::vector<GameId> ids = valueOrAbandon(library->catalog())->games().ids();
    const GameId id = ids[choice % ids.size()];
    const PackedGame old = valueOrAbandon(readGame(*library, id)).game;
    PackedGame shorter = old;
    std::vector<Step> steps = old.info.rules->unpackLine(old.line());
    steps.pop_back();
    shorter.steps = old.info.rules->packLine(old.info.start, steps);
    shorter.notes.clear();
    Game game = valueOrAbandon(unpack(shorter));
    GameEditor editor(game);
    editor.annotate(rootNode,
                    [&](Annotations& root) { setProse(root, Comment::Place::AfterMove, std::to_string(choice)); });
    const auto saved = saveEdited(*library, {{pack(game), Bookmark{library->file(), id, fingerprintOf(old)}}, {old}});
    if (!saved)
        throw Abandoned{{saved.error().message}};
}

void rewriteInPlace(const std::filesystem::path& file)
{
    std::string text(std::filesystem::file_size(file), '\0');
    std::ifstream(file).read(text.data(), std::ssize(text));
    text += "[Round \"careless\"]\n\n1. e4 *\n\n";
    const int output = creat(file.c_str(), 0666);
    if (write(output, text.data(), text.size()) != std::ssize(text) || close(output) != 0)
        throw Failure("it could not be written");
}

void deleteBeforeIndexing(const Library& library)
{
    Writer writer(library);
    writer.connection().run("DELETE FROM games WHERE id = (SELECT min(id) FROM games)");
    writer.commit();
    writer.rebuildIndexes({});
    writer.commit();
}

void perform(std::string_view command, const std::filesystem::path& file, std::size_t choice)
{
    if (command == "save") {
        saveGameOf(file, choice);
    } else if (command == "merge") {
        Writer writer(*valueOrAbandon(Library::open(file)));
        mergeFragments(writer, {});
    } else if (command == "careless-save") {
        rewriteInPlace(file);
    } else if (command == "careless-delete") {
        deleteBeforeIndexing(*valueOrAbandon(Library::open(file)));
    } else if (command != "careless-promise") {
        throw Failure("there is no such command");
    }
}

} // namespace
} // namespace kifolio::db

int main(int count, char** arguments)
{
    if (count != 4)
        return 2;
    const auto done = kifolio::db::guarded(
        arguments[2], [&] { kifolio::db::perform(arguments[1], arguments[2], std::stoul(arguments[3])); });
    fmt::print(done ? stdout : stderr, "{}\n", done ? "Done" : done.error().message);
    return done ? 0 : 1;
}
