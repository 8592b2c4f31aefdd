#include "core/base/ascii.h"
#include "core/engines/cecp_dialogue.h"
#include "core/engines/cecp_syntax.h"
#include "core/variants/engine_games.h"

namespace kifolio {
namespace {

std::int64_t centisecondsOf(Milliseconds time)
{
    return std::max<std::int64_t>(time.count() / 10, 1);
}

Milliseconds timeLeft(const SearchLimits& limits, Side side)
{
    return limits.moveTime.value_or(limits.clocks ? limits.clocks->left(side) : std::chrono::hours(1));
}

/// A position, and a quiet move of White's that leads from it to these men.
std::optional<std::pair<std::unique_ptr<Position>, Move>> whiteMoveInto(const Rules& rules, const Setup& setup)
{
    const BoardSize size = rules.board().size;
    for (const auto& [to, piece] : setup.men) {
        for (int cell = 0; cell < size.files * size.ranks && piece.side == Side::White; ++cell) {
            const Square from{static_cast<std::uint8_t>(cell % size.files),
                              static_cast<std::uint8_t>(cell / size.files)};
            if (setup.at(from))
                continue;
            Setup before{setup.men};
            before.place({to, std::nullopt});
            before.place({from, piece});
            const Move move{Side::White, {{from, to}}};
            auto position = rules.positionFrom(before);
            if (position && std::ranges::count((*position)->legalMoves(), move) > 0 && rules.checkPossible(before))
                return std::pair(std::move(*position), move);
        }
    }
    return std::nullopt;
}

} // namespace

std::string CecpDialogue::moveText(const Position& position, const Move& move) const
{
    // Fairy-Stockfish keeps to UCI's way with Fischer's castling, and has UCI's option for it.
    const bool takesRook = question().isFischer && identity().option("UCI_Chess960");
    if (question().isFischer && !takesRook) {
        if (const std::string text = position.moveText(move); text.starts_with("O-O"))
            return text.substr(0, text.find_first_of("+#"));
    }
    return coordinateText(position, move, {.kingTakesRook = takesRook});
}

void CecpDialogue::sayPosition(bool isNewGame)
{
    const std::vector<Move>& wanted = question().moves;
    const bool continues = base_ == question().base->setup() && moves_.size() <= wanted.size() &&
                           std::equal(moves_.begin(), moves_.end(), wanted.begin());
    // Nothing but a new game lifts a limit on the depth, and only a change of position ends exclusions.
    const bool isLimited = (depthLimit_ && (usesAnalyzeMode() || !question().request.limits.depth)) ||
                           (hasThought_ && moves_.size() == wanted.size());
    movesJustSent_.clear();
    refused_.reset();
    hasThought_ = false;
    const bool isNewPeriod = session() > 0 && !timeControl_.starts_with(fmt::format("level {} ", session()));
    if (!isNewGame && continues && !isNewPeriod && (!isLimited || !question().wantsThought)) {
        sayMoves();
        return;
    }
    sayNewGame();
    if (isDefinedByEngine(question().rules()) || question().isRefereed)
        synchronize(Task::Variant);
    else
        sayBase();
}

void CecpDialogue::sayNewGame()
{
    depthLimit_.reset();
    timeControl_.clear();
    description() = {};
    say("new");
    if (const auto variant = identity().nameFor(question().rules()); variant && *variant != "normal")
        say("variant " + *variant);
    for (const char* command : {"easy", "post", "force"})
        say(command);
}

void CecpDialogue::sayBase()
{
    base_ = question().base->setup();
    moves_.clear();
    if (!isEnginesOwnStart(question().rules(), base_, description().setup))
        sayBoard(base_);
    sayMoves();
}

void CecpDialogue::sayBoard(const Setup& setup)
{
    const Rules& rules = question().rules();
    // Sjaak II and Polyglot count towards the control from the move's number. hearBoard() needs the true one.
    Setup numbered = setup;
    if (session() > 0 && !question().isRefereed)
        numbered.moveNumber = 1;
    const std::string fen = engineFen(rules, numbered, {});
    if (has("setboard") && identity().name.starts_with("HaChu")) {
        // It exits on any field after the board, so only a move can give Black the turn.
        const auto lead = setup.turn == Side::Black ? whiteMoveInto(rules, setup) : std::nullopt;
        const std::string before = lead ? engineFen(rules, lead->first->setup(), {}) : fen;
        say("setboard " + before.substr(0, before.find_first_of("[ ")));
        if (setup.turn == Side::Black)
            sayMove(lead ? moveText(*lead->first, lead->second) : "@@@@");
    } else if (has("setboard")) {
        say("setboard " + fen);
    } else if (!setup.hands.empty() || (question().isFischer && !setup.unmoved.empty())) {
        blame("cannot be given this position, as it has no setboard command");
    } else {
        // Editing keeps the side to move, so a move has to give Black the turn.
        const auto start = rules.startPosition();
        const std::vector<Move> first = start ? (*start)->legalMoves() : std::vector<Move>();
        if (setup.turn == Side::Black && !first.empty())
            sayMove(rules.family() == "chess" ? "a2a3" : moveText(**start, first.front()));
        for (std::string& command : cecpEditCommands(setup, rules))
            say(std::move(command));
    }
}

void CecpDialogue::sayMoves()
{
    // After moves, the specification means the moves still to make, and most engines all of them.
    if (session() > 0)
        sayLevel();
    const auto walked = question().base->clone();
    for (std::size_t i = 0; i < question().moves.size(); ++i) {
        if (i >= moves_.size())
            sayMove(moveText(*walked, question().moves[i]));
        if (question().isRefereed && i + 1 == question().moves.size())
            ruling().board = boardAfterStrangeCastling(*walked, question().moves[i]);
        walked->apply(question().stepAt(i));
    }
    moves_ = question().moves;
    sayLimits();
    synchronize(Task::Position);
}

void CecpDialogue::sayMove(const std::string& text)
{
    say(has("usermove") ? "usermove " + text : text);
    movesJustSent_.push_back(text);
}

void CecpDialogue::sayLimits()
{
    if (!question().wantsThought || usesAnalyzeMode())
        return;
    const auto depth = question().request.limits.depth;
    if (depth && depth != depthLimit_)
        say(fmt::format("sd {}", std::max(*depth, 1)));
    depthLimit_ = depth;
    sayLevel();
    if (has("time", true)) {
        const Side turn = question().position->turn();
        say(fmt::format("time {}", centisecondsOf(timeLeft(question().request.limits, turn))));
        say(fmt::format("otim {}", centisecondsOf(timeLeft(question().request.limits, opponent(turn)))));
    }
}

int CecpDialogue::session() const
{
    const SearchLimits& limits = question().request.limits;
    if (!question().wantsThought || usesAnalyzeMode() || limits.moveTime || !limits.clocks || !limits.clocks->movesToGo)
        return 0;
    const auto plies = std::ssize(question().moves) + (question().base->turn() == Side::Black ? 1 : 0);
    return *limits.clocks->movesToGo + static_cast<int>(plies / 2);
}

void CecpDialogue::sayLevel()
{
    const SearchLimits& limits = question().request.limits;
    const Side turn = question().position->turn();
    const std::int64_t seconds =
        std::max<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(timeLeft(limits, turn)).count(), 1);
    // Polyglot keeps to an st for good, so none is sent unless it is meant.
    std::string control = limits.moveTime ? fmt::format("st {}", seconds) : "level 0 60 0";
    std::string command = control;
    if (limits.clocks && !limits.moveTime) {
        const double increment = std::chrono::duration<double>(limits.clocks->increment(turn)).count();
        control = fmt::format("level {} {}", session(), increment);
        command = fmt::format("level {} {}:{:02} {}", session(), seconds / 60, seconds % 60, increment);
    }
    if (std::exchange(timeControl_, control) != control)
        say(command);
}

void CecpDialogue::hearRefusal(std::string_view move)
{
    // Some engines say this of any command that they do not know, and HaChu never names the move.
    const bool isNamed = std::ranges::find(movesJustSent_, move) != movesJustSent_.end();
    const bool isAwaited = task_ == Task::Position && question().rules().family() != "chess";
    if (isAwaited && !refused_ && (isNamed || (move.empty() && !movesJustSent_.empty())))
        refused_ = movesJustSent_.size() == 1 ? movesJustSent_.front() : std::string(move);
    else if (isNamed && !isAwaited)
        blame(fmt::format("refused the legal move {}", move));
}

void CecpDialogue::settleRefusal()
{
    const std::string move = *std::exchange(refused_, std::nullopt);
    const bool isLast = std::ranges::find(movesJustSent_, move) + 1 == movesJustSent_.end();
    if (isLast && question().isRefereed && !question().wantsThought && !moves_.empty()) {
        ruling() = {.isRefused = true};
        moves_.pop_back();
        become(State::Idle);
    } else if (has("setboard")) {
        // Readings of a variant differ in small things. The engine can play on from the position all the same.
        movesJustSent_.clear();
        sayNewGame();
        sayBoard(question().position->setup());
        sayLimits();
        synchronize(Task::Board);
    } else {
        blame(fmt::format("refused the move {}", move));
    }
}

void CecpDialogue::hearBoard(std::string_view fen)
{
    const auto board = boardOfSetupCommand(question().rules(), fen);
    const auto expected = question().position->clone();
    if (result().move)
        expected->play(*result().move);
    // While a whole game goes in, the move's number tells which position is meant.
    const bool isOnlyMove = result().move || movesJustSent_.size() == 1;
    if (board && board->turn == expected->turn() && (isOnlyMove || board->moveNumber == expected->moveNumber().value))
        ruling().board = *board;
}

} // namespace kifolio
