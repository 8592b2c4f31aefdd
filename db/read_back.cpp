#include "db/read_back.h"

#include "core/formats/record_reader.h"

namespace kifolio::db {
namespace {

Location storedPlace(Connection& connection, std::uint32_t game)
{
    Statement row = connection.prepare("SELECT source_line, source_offset, source_size FROM games WHERE id = ?");
    if (!row.with(game).step())
        return {};
    return {nullptr, row.number<std::uint64_t>(0), row.number<std::uint64_t>(1), row.number<std::uint64_t>(2)};
}

[[noreturn]] void refuseAsMisread(const Origin& origin, std::uint32_t number, std::string_view reason)
{
    throw Abandoned{{fmt::format("{}: game {} would not be read back as it is: {}", origin.name(), number, reason)}};
}

} // namespace

void readBack(const ChangeSession& session, const std::filesystem::path& written, const SplicedText& text)
{
    constexpr std::string_view runsTogether = "the text around it does not show where it begins and ends";
    Connection& connection = session.writer.connection();
    Origin origin = *text.origin;
    origin.reading = session.options.reading;
    const std::uint32_t firstNew = numberOf(text.records.front().id);
    const std::uint32_t lastNew = numberOf(text.records.back().id);
    const std::uint32_t end = std::max(lastNew + 1, std::min(lastNew + 2, text.games.end));
    const bool hasAdded = lastNew >= text.games.end;

    // The game before an added one is read again too, because the text after it may now stand before the new one.
    // That takes the text before it, and so starts at the game before that.
    std::uint32_t game = text.games.first;
    ReadOptions options{origin.reading};
    if (isSeekable(origin) && firstNew > game + 2) {
        game = firstNew - 2;
        const Location start = storedPlace(connection, game);
        options = {origin.reading, start.offset, start.line};
    }
    options.format = origin.format;
    RecordReader reader = valueOrAbandon(RecordReader::open(written, options));
    auto next = text.records.begin();
    const auto visit = [&](const Record& record) {
        const SplicedRecord* fresh = next != text.records.end() && numberOf(next->id) == game ? &*next++ : nullptr;
        const Location wanted = fresh ? Location{{}, 0, fresh->offset, fresh->size} : storedPlace(connection, game);
        if (record.offset != wanted.offset || record.text.size() != wanted.size)
            refuseAsMisread(origin, game - text.games.first + 1, runsTogether);
        const bool precedesAdded = hasAdded && game + 1 == text.games.end;
        if (!fresh && !precedesAdded)
            return;
        const PackedGame read = readRecord(record, origin);
        if (fresh && fresh->isWhole && read.info.isDamaged()) {
            refuseAsMisread(origin, game - text.games.first + 1,
                            read.info.warnings.empty() ? runsTogether : read.info.warnings.front().reason);
        }
        const Location place{text.origin, record.line, record.offset, record.text.size()};
        game < text.games.end ? session.rows.replace(GameId{game}, read, place) : session.rows.add(read, place);
    };
    while (game < end) {
        stopIfAsked(session.job);
        const std::optional<RecordBatch> batch = valueOrAbandon(reader.next());
        if (!batch)
            refuseAsMisread(origin, game - text.games.first + 1, runsTogether);
        for (auto record = batch->records.begin(); record != batch->records.end() && game < end; ++record, ++game)
            visit(*record);
    }
}

} // namespace kifolio::db
