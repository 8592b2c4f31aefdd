#include "core/formats/pgn_plain_moves.h"

#include "core/base/ascii.h"
#include "core/base/byte_masks.h"

#include <array>
#include <bit>

namespace kifolio::pgn {
namespace {

constexpr std::size_t windowBytes = 64;

/// A bit for each byte of a window.
struct ByteClasses {
    std::uint64_t letters = 0;
    std::uint64_t digits = 0;
    std::uint64_t zeros = 0;
    std::uint64_t joints = 0; ///< As in "O-O" and "e8=Q".
    std::uint64_t dots = 0;
    std::uint64_t gaps = 0; ///< White space, and the signs of check.
};

ByteClasses classesOf(const char* window)
{
    ByteClasses classes;
#pragma GCC unroll 4
    for (std::size_t at = 0; at < windowBytes; at += vectorBytes) {
        const ByteVector bytes = loadBytes(window + at);
        classes.letters |= maskOf(lettersIn(bytes)) << at;
        classes.digits |= maskOf(digitsIn(bytes)) << at;
        classes.zeros |= maskOf(bytes == '0') << at;
        classes.joints |= maskOf((bytes == '-') | (bytes == '=')) << at;
        classes.dots |= maskOf(bytes == '.') << at;
        classes.gaps |= maskOf((bytes <= ' ') | (bytes == '+') | (bytes == '#')) << at;
    }
    return classes;
}

std::optional<GameResult> takeLastResult(std::string_view& text)
{
    using enum GameResult;
    static constexpr auto results = std::to_array<std::pair<std::string_view, GameResult>>(
        {{"1-0", WhiteWon}, {"1/2-1/2", Draw}, {"0-1", BlackWon}, {"*", Unknown}});
    for (const auto& [written, result] : results) {
        if (text.size() > written.size() && text.ends_with(written) &&
            isSpace(text[text.size() - written.size() - 1])) {
            text.remove_suffix(written.size());
            return result;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<GameResult> splitPlainMoves(std::string_view movetext, std::vector<std::string_view>& moves)
{
    moves.clear();
    const std::optional<GameResult> result = takeLastResult(movetext);
    std::array<char, windowBytes> padded;
    // Each window is read up to its last byte that is in no word, so that no word lies in two.
    for (std::size_t at = 0; result && at < movetext.size();) {
        const char* text = movetext.data() + at;
        const bool isLast = movetext.size() - at < windowBytes;
        if (isLast) {
            padded.fill(' ');
            movetext.copy(padded.data(), windowBytes, at);
        }
        const auto [letters, digits, zeros, joints, dots, gaps] = classesOf(isLast ? padded.data() : text);
        const std::uint64_t breaks = gaps | dots;
        if (breaks == 0 || ~(letters | digits | joints | breaks) != 0)
            return std::nullopt;
        const int unread = std::countl_zero(breaks);
        const std::uint64_t words = ~breaks & (UINT64_MAX >> unread);
        const std::uint64_t starts = words & ~(words << 1);
        // Adding a run's lowest bit to the run carries into the bit after it.
        const std::uint64_t numberEnds = (digits + (starts & digits)) & ~digits;
        if ((starts & (joints | zeros)) | (numberEnds & ~dots) | ((joints & words) << 1 & ~letters) |
            (letters << 1 & dots))
            return std::nullopt;
        std::uint64_t firsts = starts & letters;
        for (std::uint64_t ends = (words + firsts) & ~words; ends != 0; ends &= ends - 1, firsts &= firsts - 1)
            moves.emplace_back(text + std::countr_zero(firsts), text + std::countr_zero(ends));
        at += windowBytes - unread;
    }
    return result;
}

} // namespace kifolio::pgn
