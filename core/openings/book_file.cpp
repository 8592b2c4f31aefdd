#include "core/openings/book_file.h"

#include "core/book/variant_keys.h"
#include "core/formats/game_writer.h"
#include "core/formats/record_reader.h"
#include "core/openings/book_tree.h"
#include "core/openings/variant_book.h"

namespace kifolio::openings {
namespace {

Result<> savePolyglot(const Book& book, const std::filesystem::path& file, IfExists ifExists, const Job& job)
{
    const auto output = OutputFile::open(file, ifExists);
    if (!output)
        return passOn(output);
    if (!usesPolyglot(book.rules())) {
        return variantBookBytes(book, job)
            .and_then([&](const std::string& whole) { return (*output)->write(whole); })
            .and_then([&] { return (*output)->commit(); });
    }
    std::string bytes;
    for (Book::Reader reader(book); !reader.atEnd(); reader.advance()) {
        if (job.isStopped())
            return cancelled();
        bytes.clear();
        appendPolyglot(bytes, reader.key(), reader.entries());
        if (Result<> written = (*output)->write(bytes); !written)
            return written;
    }
    return (*output)->commit();
}

} // namespace

Result<BookFile> openBook(const std::filesystem::path& file, const Job& job)
{
    if (!isTreePath(file)) {
        return book::PolyglotBook::open(file).and_then([&](book::PolyglotBook read) -> Result<BookFile> {
            const Rules* variant = variantOfBook(read);
            return variant ? readVariantBook(read, *variant, job) : BookFile{Book(std::move(read))};
        });
    }
    TreeReader reader;
    const Result<> read = forEachGameIn(file, job, [&](const Game& game) {
        return reader.add(game).map_error(
            [&](const Error& error) { return Error{file.string() + ": " + error.message}; });
    });
    if (!read)
        return passOn(read);
    if (!reader.book())
        return failure("{}: not a book: it holds no game that can be played through", file.string());
    BookWriter writer(reader.book()->rules());
    for (Book::Reader position(*reader.book()); !position.atEnd(); position.advance())
        writer.add(position.key(), position.entries());
    return writer.finish().map([&](Book made) { return BookFile{std::move(made), reader.isOwnForm()}; });
}

Result<> saveBook(const Book& book, const std::filesystem::path& file, IfExists ifExists, const Job& job)
{
    if (Result<> fits = checkEnding(book.rules(), file); !fits)
        return fits;
    if (!isTreePath(file))
        return savePolyglot(book, file, ifExists, job);
    return treeOf(book, job).and_then([&](const Game& tree) { return saveTrees({&tree, 1}, file, ifExists); });
}

bool isTreePath(const std::filesystem::path& file)
{
    return formatByName(file).has_value();
}

std::string usualEnding(const Rules& rules)
{
    return usesPolyglot(rules) ? ".bin" : formatOf(newGame(rules).info) == Format::Sgf ? ".sgf" : ".pgn";
}

Result<> checkEnding(const Rules& rules, const std::filesystem::path& file)
{
    if (book::hasVariantKeys(rules) && file.extension() == ".bin")
        return {};
    const bool isPolyglot = usesPolyglot(rules) && !isTreePath(file) && compressionByName(file) == Compression::None &&
                            file.extension() != ".kifolio";
    if (isPolyglot || formatByName(file) == formatOf(newGame(rules).info))
        return {};
    return failure("{}: a book of {} is saved as {}{}", file.string(), rules.variant(), usualEnding(rules),
                   usesPolyglot(rules)           ? " or .pgn"
                   : book::hasVariantKeys(rules) ? " or .bin"
                                                 : "");
}

Result<> forEachGameIn(const std::filesystem::path& file, const Job& job, const std::function<Result<>(Game)>& visit)
{
    auto reader = RecordReader::open(file);
    if (!reader)
        return passOn(reader);
    for (;;) {
        const auto batch = reader->next();
        if (!batch)
            return passOn(batch);
        if (!*batch)
            return {};
        for (const Record& record : (*batch)->records) {
            if (job.isStopped())
                return cancelled();
            if (Result<> taken = unpack(readRecord(record, *(*batch)->origin)).and_then(visit); !taken)
                return taken;
        }
    }
}

Result<> saveTrees(std::span<const Game> games, const std::filesystem::path& file, IfExists ifExists)
{
    const auto format = formatForWriting(file);
    if (!format)
        return passOn(format);
    auto writer = GameFileWriter::open(file, ifExists);
    if (!writer)
        return passOn(writer);
    const auto write = [&](const std::string& text) { return writer->write(text); };
    for (const Game& game : games) {
        if (Result<> written = gameText(pack(game), *format).and_then(write); !written)
            return written;
    }
    return writer->commit();
}

} // namespace kifolio::openings
