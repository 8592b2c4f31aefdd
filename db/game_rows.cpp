#include "db/game_rows.h"

#include "core/base/ascii.h"
#include "core/variants/registry.h"
#include "db/checksum.h"
#include "db/name_lookup.h"

#include <array>

namespace kifolio::db {
namespace {

/// The first ten headers have a column each. In tag_order such a tag is its column's digit under PGN's name and its
/// column's letter, from "a", under SGF's; any other tag is "+".
using TagColumns = std::array<NameId, 10>;

/// Past this many, remembered names are forgotten, so that a file in which every game has its own Site is imported
/// in bounded memory. A name that comes again after that is merely stored twice.
constexpr std::size_t mostRememberedNames = 1'000'000;

/// One past the last for a tag that has none.
std::size_t columnOf(const std::string& name)
{
    const auto columns = std::span(headerNames).first<TagColumns().size()>();
    const auto isNamed = [&](const HeaderNames& names) {
        return (name[0] == names.pgn[0] || name[0] == names.sgf[0]) && names.contain(name);
    };
    return std::ranges::find_if(columns, isNamed) - columns.begin();
}

/// Problems and joseki have no players or event. Their own name tells them apart, or else their file's.
std::string titleOf(const GameInfo& info, const Location& location)
{
    const auto isUnknown = [&](Header header) { return isPlaceholder(info.header(header)); };
    if (!isUnknown(Header::Event))
        return {};
    if (!isUnknown(Header::Title))
        return std::string(info.header(Header::Title));
    const bool isNameless = isUnknown(Header::White) && isUnknown(Header::Black);
    return isNameless && location.origin ? std::filesystem::path(location.origin->name()).stem().string() : "";
}

GameNames namesFrom(const TagColumns& tags, NameId variant, NameId title)
{
    return {.white = tags[4],
            .black = tags[5],
            .event = tags[0],
            .site = tags[1],
            .round = tags[3],
            .variant = variant,
            .result = tags[6],
            .title = title};
}

void appendEscaped(std::string& out, std::string_view text, std::string_view special)
{
    for (const char c : text) {
        if (special.find(c) != std::string_view::npos)
            out += '\\';
        out += c == '\n' ? 'n' : c;
    }
}

/// Takes text off the front, up to and including an unescaped `end`.
std::string takeEscaped(std::string_view& text, char end)
{
    std::string value;
    std::size_t at = 0;
    for (; at < text.size() && text[at] != end; ++at) {
        const bool isEscape = text[at] == '\\' && at + 1 < text.size();
        at += isEscape ? 1 : 0;
        value += isEscape && text[at] == 'n' ? '\n' : text[at];
    }
    text.remove_prefix(std::min(at + 1, text.size()));
    return value;
}

std::string packRemarks(const GameInfo& info)
{
    std::string remarks;
    if (info.warnings.empty() && info.textBefore.empty() && info.textAfter.empty())
        return remarks;
    appendText(remarks, info.textBefore);
    appendText(remarks, info.textAfter);
    for (const Warning& warning : info.warnings) {
        appendNumber(remarks, warning.line);
        appendText(remarks, warning.reason);
    }
    return remarks;
}

void unpackRemarks(std::string_view remarks, GameInfo& info)
{
    ByteReader reader(remarks);
    info.textBefore = reader.text();
    info.textAfter = reader.text();
    while (!reader.atEnd())
        info.warnings.push_back({reader.number(), std::string(reader.text())});
}

/// Steps a "WHERE id >= ? ORDER BY id" statement to each wanted row. Stepping over a few rows beats seeking.
template <typename Visit>
void forEachRow(Statement& rows, std::span<const GameId> games, Visit visit)
{
    constexpr std::uint32_t longestWalk = 8;
    std::optional<std::uint32_t> at;
    for (const GameId id : games) {
        const std::uint32_t wanted = numberOf(id);
        const auto advance = [&] { at = rows.step() ? std::optional(rows.number<std::uint32_t>(0)) : std::nullopt; };
        if (!at || *at > wanted || wanted - *at > longestWalk) {
            rows.with(id);
            advance();
        }
        while (at && *at < wanted)
            advance();
        if (at == wanted)
            visit(id);
    }
}

} // namespace

RowWriter::RowWriter(Connection& connection)
    : connection_(connection),
      insert_(connection,
              "INSERT OR REPLACE INTO games VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)"),
      nameCount_(connection.number("SELECT max(id) + 1 FROM names")),
      sourceCount_(connection.number("SELECT max(id) + 1 FROM sources"))
{
    hasOlderNames_ = nameCount_ > 1;
}

struct RowWriter::TagRow {
    TagColumns columns{};
    std::string order;
    std::string others;
};

RowWriter::TagRow RowWriter::tagRowOf(const GameInfo& info)
{
    TagRow row;
    auto& [tags, order, others] = row;
    std::array<bool, TagColumns().size()> isFilled{};
    for (const Tag& tag : info.tags) {
        if (const std::size_t column = columnOf(tag.name);
            column < tags.size() && !std::exchange(isFilled.at(column), true)) {
            tags.at(column) = intern(tag.value);
            order += static_cast<char>((tag.name == headerNames[column].pgn ? '0' : 'a') + column);
            continue;
        }
        order += '+';
        appendEscaped(others, tag.name, "\\\n=");
        others += '=';
        appendEscaped(others, tag.value, "\\\n");
        others += '\n';
    }
    return row;
}

GameNames RowWriter::write(GameId id, const PackedGame& game, const Location& location)
{
    const GameInfo& info = game.info;
    const auto [tags, order, others] = tagRowOf(info);
    const NameId variant = intern(info.variant);
    const NameId rules = info.rules ? intern(info.rules->id()) : NameId{};
    const NameId title = intern(titleOf(info, location));
    const std::string remarks = packRemarks(info);
    insert_
        .with(id, rules, info.start, Blob{game.steps}, variant, info.result, tags[0], tags[1], tags[2], tags[3],
              tags[4], tags[5], tags[6], tags[7], tags[8], tags[9], intern(order), others, sourceId(location.origin),
              static_cast<std::int64_t>(location.line), static_cast<std::int64_t>(location.offset),
              static_cast<std::int64_t>(location.size), Blob{remarks}, Blob{game.notes}, info.verbatim, title,
              checksumOf(game))
        .step();
    return namesFrom(tags, variant, title);
}

void RowWriter::replaceOtherTags(GameId id, const PackedGame& game)
{
    const TagRow row = tagRowOf(game.info);
    connection_.run("UPDATE games SET tag_order = ?, other_tags = ?, checksum = ? WHERE id = ?", intern(row.order),
                    row.others, checksumOf(game), id);
}

void RowWriter::shareSource(GameId game, const std::shared_ptr<const Origin>& origin)
{
    if (origin)
        sources_[origin] = connection_.number("SELECT source FROM games WHERE id = ?", game);
}

NameId RowWriter::intern(std::string_view text)
{
    if (text.empty())
        return {};
    if (const auto known = names_.find(text))
        return *known;
    if (names_.size() >= mostRememberedNames)
        names_ = {};
    if (const std::optional<NameId> stored = hasOlderNames_ ? lookUpName(connection_, text) : std::nullopt) {
        names_.add(text, *stored);
        return *stored;
    }
    const NameId id{nameCount_++};
    connection_.run("INSERT INTO names VALUES (?, ?)", id, text);
    names_.add(text, id);
    return id;
}

std::optional<std::uint32_t> RowWriter::sourceId(const std::shared_ptr<const Origin>& origin)
{
    if (!origin)
        return std::nullopt;
    const auto [source, isNew] = sources_.try_emplace(origin, sourceCount_);
    if (isNew) {
        connection_.run("INSERT INTO sources VALUES (?, ?, ?, ?, ?, ?)", sourceCount_++, origin->file.native(),
                        origin->member, origin->format, origin->storage, std::int64_t{origin->isCompressed});
    }
    return source->second;
}

void shiftRows(Connection& connection, GameRange games, std::int64_t bytes, std::int64_t lines)
{
    if (bytes == 0 && lines == 0)
        return;
    connection.run("UPDATE games SET source_offset = source_offset + ?, source_line = source_line + ? "
                   "WHERE id >= ? AND id < ?",
                   bytes, lines, games.first, games.end);
    if (lines == 0)
        return;
    std::vector<std::pair<GameId, std::string>> moved;
    Statement rows =
        connection.prepare("SELECT id, remarks FROM games WHERE id >= ? AND id < ? AND length(remarks) > 0");
    for (rows.with(games.first, games.end); rows.step();) {
        GameInfo info;
        unpackRemarks(rows.bytes(1), info);
        for (Warning& warning : info.warnings)
            warning.line += lines;
        if (!info.warnings.empty())
            moved.emplace_back(rows.number<GameId>(0), packRemarks(info));
    }
    for (const auto& [id, remarks] : moved)
        connection.run("UPDATE games SET remarks = ? WHERE id = ?", Blob{remarks}, id);
}

void RowReader::forEachLine(std::span<const GameId> games, const std::function<void(GameId, const Rules*, Line)>& visit)
{
    Statement row = connection_.prepare("SELECT id, rules, start, steps FROM games WHERE id >= ? ORDER BY id");
    forEachRow(row, games, [&](GameId id) {
        visit(id, rulesNamed(row.number<NameId>(1)), {row.bytes(2), row.bytes(3)});
    });
}

void RowReader::forEachGame(std::span<const GameId> games,
                            const std::function<void(FoundGame, const GameNames&)>& visit)
{
    enum Column {
        RulesId = 1,
        Start,
        Steps,
        Variant,
        Outcome,
        FirstTag,
        TagOrder = 16,
        OtherTags,
        Source,
        SourceLine,
        SourceOffset,
        SourceSize,
        Remarks,
        Notes,
        Verbatim,
        Title,
        Checksum
    };
    Statement row = connection_.prepare("SELECT * FROM games WHERE id >= ? ORDER BY id");
    forEachRow(row, games, [&](GameId id) {
        FoundGame found{.number = numberOf(id)};
        GameInfo& info = found.game.info;
        info.rules = rulesNamed(row.number<NameId>(RulesId));
        info.variant = names_.text(row.number<NameId>(Variant));
        info.start = row.bytes(Start);
        info.result = static_cast<GameResult>(row.number(Outcome) & 3);
        info.verbatim = row.bytes(Verbatim);
        unpackRemarks(row.bytes(Remarks), info);
        found.game.steps = row.bytes(Steps);
        found.game.notes = row.bytes(Notes);
        if (const auto size = row.number<std::uint64_t>(SourceSize); size > 0) {
            found.location = {origin(row.number(Source)), row.number<std::uint64_t>(SourceLine),
                              row.number<std::uint64_t>(SourceOffset), size};
        }

        TagColumns tags{};
        std::string_view others = row.bytes(OtherTags);
        const std::string_view order = names_.text(row.number<NameId>(TagOrder));
        info.tags.reserve(order.size());
        for (const char place : order) {
            if (place == '+') {
                info.tags.push_back({takeEscaped(others, '='), takeEscaped(others, '\n')});
                continue;
            }
            const int column = place - (isDigit(place) ? '0' : 'a');
            const NameId value = tags.at(column) = row.number<NameId>(FirstTag + column);
            const HeaderNames& name = headerNames.at(column);
            info.tags.push_back({std::string(isDigit(place) ? name.pgn : name.sgf), std::string(names_.text(value))});
        }
        if (row.number(Checksum) != checksumOf(found.game) && row.bytes(Checksum) != "none")
            failAsWrecked(fmt::format("game {} is not as it was stored", found.number + 1));
        visit(std::move(found), namesFrom(tags, row.number<NameId>(Variant), row.number<NameId>(Title)));
    });
}

std::vector<GameId> RowReader::idsIn(GameRange range)
{
    std::vector<GameId> ids;
    Statement rows = connection_.prepare("SELECT id FROM games WHERE id >= ? AND id < ? ORDER BY id");
    for (rows.with(range.first, range.end); rows.step();)
        ids.push_back(rows.number<GameId>(0));
    return ids;
}

const Rules* RowReader::rulesNamed(NameId id)
{
    if (id == NameId{})
        return nullptr;
    const Rules*& rules = rules_[id];
    if (rules)
        return rules;
    // Asking the table lets lines be read without all the names in memory.
    Statement row = connection_.prepare("SELECT text FROM names WHERE id = ?");
    const std::string_view name = row.with(id).step() ? row.bytes(0) : "";
    if (name.empty())
        failAsWrecked("a game's rules are missing");
    rules = findRules(name);
    if (!rules)
        throw Failure(fmt::format("the library has games of \"{}\", which this Kifolio does not know", name));
    return rules;
}

std::shared_ptr<const Origin> RowReader::origin(std::int64_t source)
{
    std::shared_ptr<const Origin>& known = origins_[source];
    if (known)
        return known;
    Statement row = connection_.prepare("SELECT file, member, format, storage, compressed FROM sources WHERE id = ?");
    if (row.with(source).step()) {
        known = std::make_shared<Origin>(Origin{.file = row.bytes(0),
                                                .member = std::string(row.bytes(1)),
                                                .format = row.number<Format>(2),
                                                .storage = row.number<Origin::Storage>(3),
                                                .isCompressed = row.number(4) != 0});
    }
    return known;
}

} // namespace kifolio::db
