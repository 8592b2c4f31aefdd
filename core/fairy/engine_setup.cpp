#include "core/fairy/engine_setup.h"

#include "core/base/ascii.h"
#include "core/fairy/variant.h"

#include <fmt/format.h>

#include <span>
#include <utility>

namespace kifolio::fairy {
namespace {

/// A letter with its "'" or "!", as White's.
std::string takeTableLetter(std::string_view& text)
{
    const std::size_t size = text.size() > 1 && (text[1] == '\'' || text[1] == '!') ? 2 : 1;
    std::string letter = uppered(text.substr(0, size));
    text.remove_prefix(letter.size());
    return letter;
}

/// Both halves of the table, with an empty letter for each unused place and "/" for each jump.
std::vector<EngineSetup::Entry> tableEntries(std::string_view text)
{
    std::vector<EngineSetup::Entry> entries;
    while (!(text = trimmed(text)).empty()) {
        EngineSetup::Entry& entry = entries.emplace_back();
        const char sign = isLetter(text.front()) ? ' ' : text.front();
        text.remove_prefix(sign == ' ' ? 0 : 1);
        if (sign == '+' || sign == '/')
            entry.letter = sign;
        else if ((sign == ' ' || sign == '^' || sign == '*') && !text.empty() && isLetter(text.front()))
            entry.letter = (sign == '^' ? "+" : "") + takeTableLetter(text);
        if (text.starts_with('=') && text.size() > 1 && isLetter(text[1])) {
            text.remove_prefix(1);
            entry.alias = takeTableLetter(text);
        }
    }
    return entries;
}

void readHalfTable(std::span<const EngineSetup::Entry> half, std::vector<EngineSetup::Entry>& pieces)
{
    constexpr int imageAfterJump = 46;
    constexpr std::size_t promotionDistance = 11;
    int image = 0;
    for (std::size_t at = 0; at < half.size(); ++at) {
        EngineSetup::Entry entry = half[at];
        if (entry.letter == "/") {
            image = imageAfterJump;
            continue;
        }
        entry.image = at + 1 == half.size() ? EngineSetup::kingImage : image++;
        if (entry.letter == "+") {
            const std::string base = at >= promotionDistance ? half[at - promotionDistance].letter : "";
            entry.letter = !base.empty() && isLetter(base.front()) ? '+' + base : "";
        }
        if (!entry.letter.empty() && std::ranges::count(pieces, entry.letter, &EngineSetup::Entry::letter) == 0)
            pieces.push_back(std::move(entry));
    }
}

/// Reads "10x8+0_capablanca".
bool readFrame(std::string_view word, EngineSetup& setup)
{
    const std::size_t plus = word.find('+');
    const std::size_t bar = word.find('_');
    const auto size = plus < bar && bar != std::string_view::npos ? parseBoardSize(word.substr(0, plus)) : std::nullopt;
    if (!size)
        return false;
    setup.size = *size;
    setup.hasHands = word.substr(plus + 1, bar - plus - 1) != "0";
    setup.parent = lowered(word.substr(bar + 1));
    return true;
}

} // namespace

Result<EngineSetup> readEngineSetup(std::string_view text)
{
    EngineSetup setup;
    text = trimmed(text);
    if (const std::size_t close = text.find(')'); text.starts_with('(') && close != std::string_view::npos) {
        const std::vector<EngineSetup::Entry> entries = tableEntries(text.substr(1, close - 1));
        readHalfTable(std::span(entries).first(entries.size() / 2), setup.pieces);
        readHalfTable(std::span(entries).subspan(entries.size() / 2), setup.pieces);
        std::ranges::stable_sort(setup.pieces, {}, &EngineSetup::Entry::image);
        text = trimmed(text.substr(close + 1));
    }
    const std::string_view first = text.substr(0, text.find(' '));
    const bool isFramed = readFrame(first, setup);
    text = trimmed(text.substr(isFramed ? first.size() : 0));

    const std::string_view board = text.substr(0, text.find_first_of("[ "));
    const std::string_view rest = trimmed(text.substr(board.size()));
    std::vector<std::string_view> ranks = split(board, '/');
    std::erase(ranks, "");
    if (ranks.empty())
        return failure("the game has no FEN to give its board");
    if (!isFramed) {
        setup.size = {static_cast<std::uint8_t>(std::min(widthOfRank(ranks.front()), 255)),
                      static_cast<std::uint8_t>(std::min<std::size_t>(ranks.size(), 255))};
        setup.hasHands = rest.starts_with('[');
    }
    // Fairy-Max writes the empty ranks of any board as "8".
    for (const std::string_view rank : ranks) {
        setup.fen += setup.fen.empty() ? "" : "/";
        setup.fen += toNumber(rank) ? std::to_string(setup.size.files) : std::string(rank);
    }
    setup.fen += fmt::format("{}{}", rest.empty() || rest.starts_with('[') ? "" : " ", rest);
    return setup;
}

int widthOfRank(std::string_view rank)
{
    constexpr int most = 1000;
    int files = 0;
    int gap = 0;
    for (const char c : rank) {
        files += isDigit(c) ? 0 : std::exchange(gap, 0) + (isLetter(c) || c == '*' || c == '?' ? 1 : 0);
        files = std::min(files, most);
        gap = isDigit(c) ? std::min(gap * 10 + c - '0', most) : 0;
    }
    return files + gap;
}

std::vector<std::string> lettersIn(std::string_view fen)
{
    std::vector<std::string> letters;
    fen = fen.substr(0, fen.find(' '));
    for (bool isPromoted = false; !fen.empty();) {
        const char first = fen.front();
        if (isLetter(first))
            letters.push_back((isPromoted ? "+" : "") + takeTableLetter(fen));
        else
            fen.remove_prefix(1);
        isPromoted = first == '+';
    }
    return letters;
}

} // namespace kifolio::fairy
