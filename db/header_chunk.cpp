#include "db/header_chunk.h"

#include "db/failure.h"

#include <xxhash.h>
#include <zstd.h>

namespace kifolio::db {
namespace {

constexpr std::size_t largestRow = 80;

enum HeaderFlag : std::uint8_t { Present = 1, HasLine = 2, Annotated = 4, HasVariations = 8, Damaged = 16 };

/// The stored order of the columns, for writing and reading alike.
template <typename Chunk, typename Visit>
void forEachColumn(Chunk& chunk, Visit visit)
{
    const auto column = [&](auto& rows, auto field) {
        for (auto& row : rows)
            visit(std::invoke(field, row));
    };
    for (const auto field : {&GameNames::white, &GameNames::black, &GameNames::event, &GameNames::site,
                             &GameNames::round, &GameNames::variant, &GameNames::result, &GameNames::title})
        column(chunk.names, field);
    column(
        chunk.facts, [](auto& facts) -> auto& { return facts.date.year; });
    column(
        chunk.facts, [](auto& facts) -> auto& { return facts.date.month; });
    column(
        chunk.facts, [](auto& facts) -> auto& { return facts.date.day; });
    column(chunk.facts, &GameFacts::plies);
    for (const auto field : {&GameFacts::whiteElo, &GameFacts::blackElo, &GameFacts::eco, &GameFacts::finalMen})
        column(chunk.facts, field);
    column(chunk.facts, &GameFacts::komi);
    for (const auto field : {&GameFacts::whiteRank, &GameFacts::blackRank})
        column(chunk.facts, field);
    for (const auto side : {&BoardSize::files, &BoardSize::ranks})
        column(
            chunk.facts, [side](auto& facts) -> auto& { return facts.board.*side; });
}

template <typename T>
std::uint64_t storedForm(T value)
{
    return static_cast<std::uint64_t>(value);
}

std::uint64_t storedForm(std::optional<Komi> komi)
{
    return komi ? static_cast<std::uint16_t>(komi->hundredths) + 1U : 0;
}

template <typename T>
void restore(T& value, std::uint64_t stored)
{
    value = static_cast<T>(stored);
}

void restore(std::optional<Komi>& komi, std::uint64_t stored)
{
    if (stored != 0)
        komi = Komi{static_cast<std::int16_t>(stored - 1)};
}

constexpr std::array summaryFlags{&HeaderSummary::hasRatings, &HeaderSummary::hasRanks, &HeaderSummary::hasKomi,
                                  &HeaderSummary::hasEco};

std::string withOutline(const ChunkOutline& outline, std::string_view columns)
{
    std::string body;
    appendNumber(body, outline.summary.damagedGames);
    for (const auto flag : summaryFlags)
        appendNumber(body, outline.summary.*flag ? 1 : 0);
    for (const std::uint64_t word : outline.present)
        appendNumber(body, ~word);
    body += columns;
    std::string stored;
    appendNumber(stored, XXH3_64bits(body.data(), body.size()));
    return stored + body;
}

/// Leaves the compressed columns.
ChunkOutline takeOutline(std::string_view& stored)
{
    ByteReader reader(stored);
    const std::uint64_t checksum = reader.number();
    if (const std::string_view body = stored.substr(stored.size() - reader.remaining());
        checksum != XXH3_64bits(body.data(), body.size()))
        failAsCorrupted("the index of headers");
    ChunkOutline outline{{reader.number()}};
    for (const auto flag : summaryFlags)
        outline.summary.*flag = reader.number() != 0;
    for (std::uint64_t& word : outline.present)
        word = ~reader.number();
    stored.remove_prefix(stored.size() - reader.remaining());
    return outline;
}

void deriveTallyFacts(HeaderChunk& chunk, std::size_t place)
{
    chunk.tallyFacts[place] = tallyFactsOf(chunk.facts[place], Side::White);
    chunk.tallyFacts[HeaderChunk::capacity + place] = tallyFactsOf(chunk.facts[place], Side::Black);
}

} // namespace

void HeaderChunk::set(std::size_t place, const GameNames& gameNames, const GameFacts& gameFacts)
{
    names[place] = gameNames;
    facts[place] = gameFacts;
    isPresent[place] = true;
    deriveTallyFacts(*this, place);
}

void HeaderChunk::erase(std::size_t place)
{
    set(place, {}, {});
    isPresent[place] = false;
}

void HeaderSummary::add(const HeaderSummary& other)
{
    damagedGames += other.damagedGames;
    for (const auto flag : summaryFlags)
        this->*flag = this->*flag || other.*flag;
}

ChunkOutline ChunkOutline::of(std::string_view stored)
{
    return takeOutline(stored);
}

ChunkOutline HeaderChunk::outline(std::size_t end) const
{
    ChunkOutline made;
    static_assert(capacity == 64 * std::tuple_size_v<decltype(made.present)>);
    for (std::size_t place = 0; place < end; ++place) {
        const GameFacts& game = facts[place];
        made.present[place / 64] |= std::uint64_t{isPresent[place]} << (place % 64);
        made.summary.add({game.isDamaged ? 1U : 0U, game.whiteElo != 0 || game.blackElo != 0,
                          game.whiteRank != Rank::Unknown || game.blackRank != Rank::Unknown, game.komi.has_value(),
                          game.eco != 0});
    }
    return made;
}

std::string HeaderChunk::encode() const
{
    std::string plain;
    forEachColumn(*this, [&](auto value) { appendNumber(plain, storedForm(value)); });
    for (std::size_t i = 0; i < capacity; ++i) {
        const GameFacts& game = facts[i];
        plain.push_back(static_cast<char>((isPresent[i] ? Present : 0) | (game.hasLine ? HasLine : 0) |
                                          (game.isAnnotated ? Annotated : 0) |
                                          (game.hasVariations ? HasVariations : 0) | (game.isDamaged ? Damaged : 0) |
                                          static_cast<int>(game.result) << 6));
    }
    std::string stored(ZSTD_compressBound(plain.size()), '\0');
    stored.resize(ZSTD_compress(stored.data(), stored.size(), plain.data(), plain.size(), 1));
    return withOutline(outline(), stored);
}

HeaderChunk HeaderChunk::decode(std::string_view stored)
{
    takeOutline(stored);
    std::string plain(capacity * largestRow, '\0');
    const std::size_t size = ZSTD_decompress(plain.data(), plain.size(), stored.data(), stored.size());
    ByteReader reader(std::string_view(plain).substr(0, ZSTD_isError(size) ? 0 : size));
    HeaderChunk chunk;
    forEachColumn(chunk, [&](auto& value) { restore(value, reader.number()); });
    for (std::size_t i = 0; i < capacity; ++i) {
        const std::uint8_t flags = reader.byte();
        GameFacts& game = chunk.facts[i];
        chunk.isPresent[i] = flags & Present;
        game.hasLine = flags & HasLine;
        game.isAnnotated = flags & Annotated;
        game.hasVariations = flags & HasVariations;
        game.isDamaged = flags & Damaged;
        game.result = static_cast<GameResult>(flags >> 6);
        deriveTallyFacts(chunk, i);
    }
    if (reader.overran())
        failAsCorrupted("the index of headers");
    return chunk;
}

} // namespace kifolio::db
