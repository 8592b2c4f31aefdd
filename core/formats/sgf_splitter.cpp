#include "core/formats/sgf_splitter.h"

#include "core/formats/sgf_scanner.h"
#include "core/text/lines.h"

#include <algorithm>

namespace kifolio::sgf {
namespace {

struct GameExtent {
    std::size_t size = 0;
    bool isClosed = false;
};

GameExtent scanToEnd(std::string_view text, TrailBytes trails)
{
    Scanner scanner(text, trails);
    while (scanner.next().kind != Token::Kind::End) {
    }
    return {scanner.offset(), scanner.depth() == 0};
}

GameExtent extentOfGame(std::string_view text, const std::string& encoding)
{
    // The second byte of a character can equal '\' or ']'. A scan that overlooks this still finds enough of the game
    // to tell its encoding.
    const GameExtent rough = scanToEnd(text, TrailBytes::None);
    const TrailBytes trails = trailBytesOf(charsetOf(text.substr(0, rough.size), encoding));
    return trails == TrailBytes::None ? rough : scanToEnd(text, trails);
}

} // namespace

Split splitRecords(std::string_view text, StreamPlace place, TextEnd end, const std::string& encoding)
{
    Split split{.rest = place, .nextGame = place};
    std::size_t taken = 0;
    for (std::size_t start = findGame(text); start != std::string_view::npos;) {
        const std::string_view before = text.substr(taken, start - taken);
        split.nextGame = {place.offset + start, split.rest.line + countLineEnds(before)};
        const GameExtent extent = extentOfGame(text.substr(start), encoding);
        const std::size_t stop = start + extent.size;
        const std::size_t next = findGame(text, stop);
        const bool isLast = next == std::string_view::npos;
        if (end == TextEnd::MoreFollows ? isLast || next + 2 * lookahead > text.size()
                                        : end == TextEnd::Broken && isLast && !extent.isClosed)
            return split;
        const std::string_view game = text.substr(start, extent.size);
        split.records.push_back(
            {game, before, isLast ? text.substr(stop) : "", split.nextGame.offset, split.nextGame.line});
        taken = isLast ? text.size() : stop;
        split.rest = {place.offset + taken, split.nextGame.line + countLineEnds(game)};
        start = next;
    }
    split.nextGame = split.rest;
    split.hasLooseText = !std::ranges::all_of(text.substr(taken), isBlank);
    return split;
}

} // namespace kifolio::sgf
