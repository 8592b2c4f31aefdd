#include "core/tablebase/tablebase.h"

#include "core/base/ascii.h"
#include "core/chess/chess_rules.h"
#include "core/chess/movegen.h"

#include <tbprobe.h>

#include <atomic>
#include <filesystem>
#include <fstream>
#include <mutex>

namespace kifolio::tablebase {
namespace {

using namespace chess;

/// Debian builds Fathom without its locks, and a table is set up by its first probe.
std::mutex fathomLock;
std::atomic<int> mostMen = 0;

/// Fathom would pass over such a file, or print about it on standard output.
Result<> checkTable(const std::filesystem::path& path)
{
    const std::string_view signature = path.extension() == ".rtbw" ? "\x71\xE8\x23\x5D" : "\xD7\x66\x0C\xA5";
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return failure("{}: the table cannot be read", path.string());
    std::string start(signature.size(), '\0');
    file.read(start.data(), std::ssize(start));
    if (start != signature)
        return failure("{}: not a Syzygy table", path.string());
    // The data is padded to 64 bytes, and a checksum of 16 follows.
    if (std::error_code error; std::filesystem::file_size(path, error) % 64 != 16)
        return failure("{}: the table is truncated", path.string());
    return {};
}

Result<> checkFolders(std::string_view folders)
{
    for (const std::string_view folder : split(folders, ':')) {
        if (folder.empty())
            continue;
        std::error_code error;
        for (std::filesystem::directory_iterator file(folder, error), end; !error && file != end;
             file.increment(error)) {
            if (file->path().extension() != ".rtbw" && file->path().extension() != ".rtbz")
                continue;
            if (auto checked = checkTable(file->path()); !checked)
                return checked;
        }
        if (error)
            return failure("{}: {}", folder, error.message());
    }
    return {};
}

/// Fathom trusts its input, and a diagram can hold what no table does.
bool isCovered(const Board& board)
{
    const Side waiting = opponent(board.turn());
    return std::popcount(board.occupied()) <= mostMen && !board.castlingRooks() &&
           std::has_single_bit(board.men(Side::White, King)) && std::has_single_bit(board.men(Side::Black, King)) &&
           !(board.men(Pawn) & (rankMask(0) | rankMask(7))) &&
           !board.attackers(lowest(board.men(waiting, King)), board.turn(), board.occupied());
}

template <typename Probe, typename... Rest>
unsigned ask(Probe fathomProbe, const Board& board, unsigned quietPlies, Rest... rest)
{
    return fathomProbe(board.men(Side::White), board.men(Side::Black), board.men(King), board.men(Queen),
                       board.men(Rook), board.men(Bishop), board.men(Knight), board.men(Pawn), quietPlies, 0,
                       board.enPassant() ? lowest(board.enPassant()) : 0, board.turn() == Side::White, rest...);
}

Verdict verdictOf(unsigned result)
{
    return static_cast<Verdict>(static_cast<int>(TB_GET_WDL(result)) - TB_DRAW);
}

RatedMove rated(const Board& board, ChessMove move, Verdict verdict, std::optional<int> plies)
{
    Board after = board;
    after.play(move);
    const bool mates = after.checkers() && countLegalMoves(after) == 0;
    return {toMove(move, board.turn()), mates ? Verdict::Win : verdict, plies, mates};
}

std::vector<RatedMove> rateByDistance(const Board& board)
{
    constexpr std::array promotions{NoKind, Queen, Rook, Bishop, Knight};
    std::array<unsigned, TB_MAX_MOVES> results{TB_RESULT_FAILED};
    const std::scoped_lock lock(fathomLock);
    if (!isCovered(board) ||
        ask(tb_probe_root, board, std::clamp(board.quietPlies(), 0, 100), results.data()) == TB_RESULT_FAILED)
        return {};
    std::vector<RatedMove> moves;
    for (const unsigned result : std::span(results.begin(), std::ranges::find(results, TB_RESULT_FAILED))) {
        const ChessMove move{static_cast<Cell>(TB_GET_FROM(result)), static_cast<Cell>(TB_GET_TO(result)),
                             promotions[TB_GET_PROMOTES(result)]};
        moves.push_back(rated(board, move, verdictOf(result), static_cast<int>(TB_GET_DTZ(result))));
    }
    return moves;
}

std::vector<RatedMove> rateByResult(const Board& board)
{
    std::vector<RatedMove> moves;
    for (const ChessMove move : legalMoves(board)) {
        Board after = board;
        after.play(move);
        const auto reply = probe(after);
        if (!reply)
            return {};
        moves.push_back(rated(board, move, static_cast<Verdict>(-static_cast<int>(*reply)), std::nullopt));
    }
    return moves;
}

std::optional<Board> boardOf(const Position& position)
{
    if (!isFor(position.rules()))
        return std::nullopt;
    return Board(position.setup());
}

} // namespace

Result<int> open(const std::string& folders)
{
    static std::string openFolders;
    const std::scoped_lock lock(fathomLock);
    if (mostMen > 0 && folders == openFolders)
        return mostMen.load();
    mostMen = 0;
    if (folders.empty())
        return 0;
    if (const auto checked = checkFolders(folders); !checked)
        return passOn(checked);
    if (!tb_init(folders.c_str()) || TB_LARGEST == 0)
        return failure("{}: there are no Syzygy tables (.rtbw files) here", folders);
    openFolders = folders;
    return mostMen = static_cast<int>(TB_LARGEST);
}

int largest()
{
    return mostMen;
}

bool isFor(const Rules& rules)
{
    return &rules == &standardRules() || &rules == &chess960Rules();
}

std::optional<Verdict> probe(const Board& board)
{
    if (!isCovered(board))
        return std::nullopt;
    // Another folder may have been opened while this waits.
    const std::scoped_lock lock(fathomLock);
    const unsigned result = isCovered(board) ? ask(tb_probe_wdl, board, 0) : TB_RESULT_FAILED;
    return result == TB_RESULT_FAILED ? std::nullopt : std::optional(verdictOf(result));
}

std::vector<RatedMove> rateMoves(const Board& board)
{
    if (!isCovered(board))
        return {};
    std::vector<RatedMove> moves = rateByDistance(board);
    if (moves.empty())
        moves = rateByResult(board);
    std::ranges::stable_sort(moves, std::greater{}, [](const RatedMove& move) {
        const int plies = move.pliesToZeroing.value_or(0);
        return std::tuple(move.verdict, move.mates, move.verdict > Verdict::Draw ? -plies : plies);
    });
    return moves;
}

std::vector<RatedMove> rateMoves(const Position& position)
{
    const auto board = boardOf(position);
    return board ? rateMoves(*board) : std::vector<RatedMove>();
}

std::optional<GameResult> resultOf(const Position& position)
{
    const auto board = boardOf(position);
    if (!board)
        return std::nullopt;
    std::optional<Verdict> verdict = probe(*board);
    if (board->quietPlies() > 0 && (verdict == Verdict::Win || verdict == Verdict::Loss)) {
        // The fifty-move rule may come first, and only the distance tells.
        const std::vector<RatedMove> moves = rateMoves(*board);
        verdict = !moves.empty() && moves.front().pliesToZeroing ? std::optional(moves.front().verdict) : std::nullopt;
    }
    if (!verdict)
        return std::nullopt;
    if (verdict != Verdict::Win && verdict != Verdict::Loss)
        return GameResult::Draw;
    return (verdict == Verdict::Win) == (board->turn() == Side::White) ? GameResult::WhiteWon : GameResult::BlackWon;
}

} // namespace kifolio::tablebase
