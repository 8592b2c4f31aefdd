#include "core/formats/opening_names.h"

#include "core/base/ascii.h"
#include "core/formats/record_reader.h"
#include "core/text/decode.h"
#include "core/text/lines.h"

#include <fstream>
#include <sstream>

namespace kifolio {
namespace {

OpeningName nameInTags(const GameInfo& info)
{
    OpeningName opening{std::string(info.tag("ECO")), std::string(info.tag("Opening"))};
    std::string_view separator = ": ";
    for (const std::string_view part : {info.tag("Variation"), info.tag("SubVariation")}) {
        if (!part.empty())
            opening.name.append(opening.name.empty() ? "" : std::exchange(separator, ", ")).append(part);
    }
    return opening;
}

} // namespace

Result<OpeningNames> OpeningNames::load(const std::filesystem::path& file)
{
    OpeningNames names;
    std::ifstream stream(file, std::ios::binary);
    std::string head(256, '\0');
    stream.read(head.data(), static_cast<std::streamsize>(head.size()));
    head.resize(static_cast<std::size_t>(stream.gcount()));
    if (!formatByName(file) && std::ranges::count(firstLine(head), '\t') >= 2) {
        std::ostringstream rest;
        rest << stream.rdbuf();
        names.addTable(toUtf8(head + rest.str()));
    } else if (const auto added = names.addGames(file); !added) {
        return passOn(added);
    }
    if (names.size() == 0)
        return failure("{}: names no openings", file.string());
    return names;
}

const OpeningName* OpeningNames::find(Key position) const
{
    const auto found = names_.find(position);
    return found == names_.end() ? nullptr : &found->second;
}

Result<> OpeningNames::addGames(const std::filesystem::path& file)
{
    auto reader = RecordReader::open(file);
    if (!reader)
        return passOn(reader);
    while (true) {
        const auto batch = reader->next();
        if (!batch)
            return passOn(batch);
        if (!*batch)
            return {};
        for (const Record& record : (*batch)->records) {
            const PackedGame game = readRecord(record, *(*batch)->origin);
            add(game, nameInTags(game.info));
        }
    }
}

void OpeningNames::addTable(std::string_view text)
{
    for (; !text.empty(); text = afterFirstLine(text)) {
        if (const auto columns = split(firstLine(text), '\t'); columns.size() >= 3)
            add(readRecord({.text = columns[2]}, {}), {std::string(columns[0]), std::string(columns[1])});
    }
}

void OpeningNames::add(const PackedGame& game, const OpeningName& name)
{
    if (game.info.isDamaged() || name.name.empty())
        return;
    constexpr std::size_t longestOpening = 200;
    std::vector<Key> positions;
    game.info.rules->positionKeys(game.line(), longestOpening, positions);
    if (!positions.empty() && positions.size() < longestOpening)
        names_.try_emplace(positions.back(), name);
}

} // namespace kifolio
