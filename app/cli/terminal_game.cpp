#include "app/cli/terminal_game.h"

#include "app/cli/console.h"
#include "core/base/ascii.h"
#include "core/engines/engine_list.h"
#include "core/formats/game_writer.h"
#include "core/variants/side_names.h"
#include "core/variants/unchecked.h"

#include <iostream>

namespace kifolio::cli {
namespace {

constexpr const char* playHelp = R"(Type a move, such as e4, Nf3, e7e8q, Q16 or pass, or:
  undo         take back your last move
  moves        list the legal moves
  board, flip  show the board, or turn it round
  draw         offer a draw
  resign
  save [FILE]  write the game there, now and after every move
  quit)";

} // namespace

TerminalGame::TerminalGame(Game game, const PlayTerms& terms, BoardStyle style)
    : game_(std::move(game)), sitting_(game_, terms), style_(style)
{
    const std::string syzygyPath = readEngineList(usualEngineListFile()).value_or(EngineList{}).syzygyPath;
    for (const Side side : {Side::White, Side::Black}) {
        if (terms.of(side).engine)
            engines_[static_cast<int>(side)] =
                std::make_unique<EnginePlayer>(terms.of(side), EngineSettings{syzygyPath});
    }
    const Rules& rules = *game_.info.rules;
    style_.isFlipped = rules.board().grid == BoardSpec::Grid::Cells && !engines_[0] != !engines_[1] &&
                       sitting_.personsSide() != rules.initialSetup().turn;
    GameEditor editor(game_);
    sitting_.begin(editor);
}

Milliseconds TerminalGame::thinking() const
{
    return sitting_.mover().engine
               ? Milliseconds(0)
               : std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - turnStart_);
}

Result<> TerminalGame::saveTo(const std::filesystem::path& file, IfExists ifExists)
{
    GameEditor editor(game_);
    sitting_.noteClocks(editor, thinking());
    const auto text = formatForWriting(file).and_then([&](Format format) { return gameText(pack(game_), format); });
    if (!text)
        return passOn(text);
    Result<> written = GameFileWriter::open(file, ifExists).and_then([&](GameFileWriter writer) {
        return writer.write(*text).and_then([&] { return writer.commit(); });
    });
    if (written)
        file_ = file;
    return written;
}

Result<> TerminalGame::save()
{
    return file_.empty() ? Result<>{} : saveTo(file_, IfExists::Replace);
}

Result<> TerminalGame::run()
{
    printLine("Type help for the commands.");
    showBoard();
    if (sitting_.awaitsCount())
        proposeCount();
    const bool hasPerson = !engines_[0] || !engines_[1];
    Result<> done;
    for (std::string line; done && (hasPerson || !sitting_.ending());) {
        if (!sitting_.ending() && !sitting_.awaitsCount() && sitting_.mover().engine) {
            done = engineMoves();
        } else if (!hasPerson) {
            finish(endingByCount(score()));
        } else {
            const bool asksForMove = !sitting_.ending() && !sitting_.awaitsCount();
            std::cout << (asksForMove ? sideName(*game_.info.rules, sitting_.position().turn()) : "") << "> "
                      << std::flush;
            if (!std::getline(std::cin, line) || trimmed(line) == "quit" || trimmed(line) == "exit")
                break;
            obey(trimmed(line));
        }
    }
    printLine("");
    // Without a file the game would be gone.
    if (const auto text = gameText(pack(game_), formatOf(game_.info)); text && file_.empty())
        printLine(trimmed(*text));
    return save().and_then([&] { return done; });
}

void TerminalGame::advance(const std::function<void(GameEditor&)>& change)
{
    GameEditor editor(game_);
    change(editor);
    showBoard();
    if (sitting_.awaitsCount())
        proposeCount();
    turnStart_ = std::chrono::steady_clock::now();
    // The game goes on, so that it can still be saved elsewhere.
    if (const Result<> saved = save(); !saved)
        warn(saved.error().message);
}

void TerminalGame::finish(const Ending& ending)
{
    advance([&](GameEditor& editor) { sitting_.end(editor, ending, thinking()); });
}

Result<> TerminalGame::engineMoves()
{
    const Side side = sitting_.position().turn();
    printLine(printable(sitting_.mover().name) + " is thinking.");
    std::fflush(stdout);
    const auto found =
        engines_[static_cast<int>(side)]->move(enginePosition(game_, sitting_.last()), sitting_.clock(), side);
    if (!found)
        return passOn(found);
    if (!found->move) {
        finish(found->ruling.claim ? endingByClaim(*found->ruling.claim)
                                   : endingByResignation(*game_.info.rules, side));
        return {};
    }
    evaluation_ = found->evaluation;
    printLine(
        fmt::format("{} plays {}", printable(sitting_.mover().name), sitting_.position().moveLabel(*found->move)));
    advance([&](GameEditor& editor) { sitting_.play(editor, *found->move, found->elapsed, found->ruling); });
    return {};
}

void TerminalGame::obey(std::string_view line)
{
    if (sitting_.hasFlagFallen(thinking()))
        return finish(endingByTime(sitting_.position()));
    const std::vector<std::string_view> parts = words(line);
    const std::string word = parts.empty() ? "board" : lowered(parts.front());
    if (word == "help" || word == "?") {
        printLine(playHelp);
    } else if (word == "board" || word == "flip") {
        style_.isFlipped ^= word == "flip";
        showBoard();
    } else if (word == "save") {
        const std::filesystem::path file =
            parts.size() > 1 ? trimmed(line.substr(word.size())) : std::string_view(file_.native());
        const Result<> saved = file.empty() ? failure("say where: save FILE")
                                            : saveTo(file, file == file_ ? IfExists::Replace : IfExists::Refuse);
        printLine(saved ? "Saved in " + file.string() : "Not saved: " + saved.error().message);
    } else if (word == "undo") {
        if (sitting_.canTakeBack(game_))
            return advance([&](GameEditor& editor) { sitting_.takeBack(editor); });
        printLine("There is no move to take back.");
    } else if (sitting_.ending()) {
        printLine("The game is over. You can undo, save or quit.");
    } else if (word == "resign") {
        finish(endingByResignation(*game_.info.rules, sitting_.personsSide()));
    } else if (word == "moves") {
        showLegalMoves();
    } else if (word == "draw") {
        offerDraw();
    } else if (!sitting_.awaitsCount()) {
        personMoves(line);
    } else if (word == "accept") {
        finish(endingByCount(score()));
    } else if (word == "play") {
        advance([&](GameEditor&) { sitting_.playOn(); });
    } else {
        toggleDead(std::span(parts).subspan(word == "dead" ? 1 : parts.size()));
    }
}

void TerminalGame::personMoves(std::string_view text)
{
    const Position& position = sitting_.position();
    // A point's label has a capital, which nobody should have to type.
    const std::string label = toUpper(text.front()) + std::string(text.substr(1));
    const bool isPoint = position.rules().parseSquare(label).has_value();
    const Result<Move> move = position.parseMove(lowered(text) == "pass"                   ? "--"
                                                 : isPoint && position.rules().hasShapes() ? std::string_view(label)
                                                                                           : text);
    Result<Ruling> ruling = Ruling{.isRefused = !move || !position.isLegal(*move)};
    if (const auto& referee = engines_[static_cast<int>(opponent(position.turn()))];
        referee && !ruling->isRefused && isUnchecked(position.rules())) {
        EnginePosition after = enginePosition(game_, sitting_.last());
        after.steps.push_back({*move});
        ruling = referee->follow(after);
    }
    if (!ruling)
        return printLine(printable(ruling.error().message));
    if (!ruling->isRefused)
        return advance([&](GameEditor& editor) { sitting_.play(editor, *move, thinking(), *ruling); });
    printLine(printable(move ? fmt::format("{} is not allowed here", text) : move.error().message) +
              ". Type moves or help.");
}

void TerminalGame::offerDraw()
{
    const Side asked = opponent(sitting_.personsSide());
    const Contestant& player = sitting_.terms().of(asked);
    if (!player.engine || acceptsDraw(evaluation_, asked, sitting_.position()))
        return finish(endingByAgreement());
    printLine(printable(player.name) + " declines the draw.");
}

void TerminalGame::proposeCount()
{
    dead_.clear();
    if (EnginePlayer* engine = (engines_[0] ? engines_[0] : engines_[1]).get())
        dead_ = engine->deadStones(enginePosition(game_, sitting_.last())).value_or(std::vector<Square>{});
    showCount();
}

void TerminalGame::toggleDead(std::span<const std::string_view> names)
{
    for (const std::string_view name : names) {
        const auto square = game_.info.rules->parseSquare(name);
        const std::vector<Square> group = square ? sitting_.position().groupAt(*square) : std::vector<Square>{};
        if (group.empty())
            printLine(fmt::format("There is no stone on {}.", printable(name)));
        if (std::erase_if(dead_, [&](Square stone) { return std::ranges::binary_search(group, stone); }) == 0)
            dead_.insert(dead_.end(), group.begin(), group.end());
    }
    std::ranges::sort(dead_);
    showCount();
}

Score TerminalGame::score() const
{
    return *sitting_.position().score(dead_, enginePosition(game_, sitting_.last()).komi);
}

void TerminalGame::showCount() const
{
    std::string names;
    for (const Square stone : dead_)
        names += ' ' + game_.info.rules->squareName(stone);
    printLine(fmt::format("Dead:{}. {}.\nType accept, dead POINT to mark a group dead or alive, or play to go on.",
                          names.empty() ? " none" : names, endingByCount(score()).reason));
}

void TerminalGame::showLegalMoves() const
{
    std::string text;
    for (const Move& move : sitting_.position().legalMoves())
        text += sitting_.position().moveLabel(move) + ' ';
    printLine(trimmed(text));
}

void TerminalGame::showBoard() const
{
    const Position& position = sitting_.position();
    printLine('\n' + terminalBoard(position, game_.tree.step(sitting_.last()).move, style_));
    for (const Side side : {Side::White, Side::Black}) {
        std::string line =
            fmt::format("{}: {}", sideName(*game_.info.rules, side), printable(sitting_.terms().of(side).name));
        if (const auto reading = sitting_.clock().reading(side))
            line += "  " + clockText(*reading);
        if (position.rules().handsArePrisoners())
            line += fmt::format("  prisoners {}", std::ranges::count(position.setup().hands, side, &Piece::side));
        else if (const std::string hand = terminalHand(position, side); !hand.empty())
            line += "  holds " + hand;
        printLine(line);
    }
    if (const auto& ending = sitting_.ending())
        printLine(fmt::format("{}. {}", ending->reason, game_.info.header(Header::Result)));
    else if (!position.checkedSquares().empty())
        printLine("Check!");
}

} // namespace kifolio::cli
