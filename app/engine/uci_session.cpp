#include "app/engine/uci_session.h"

#include "core/base/ascii.h"

#include <fmt/ranges.h>

namespace kifolio::host {
namespace {

constexpr std::array<KifolioOption, 5> ownOptions{{
    {"MultiPV", KifolioNumber, "1", 1, 256},
    {"UCI_Chess960", KifolioSwitch, "false"},
    {"OwnBook", KifolioSwitch, "true"},
    {"BookFile", KifolioText, ""},
    {"Move Overhead", KifolioNumber, "30", 0, 5000},
}};

constexpr auto uciCommands = std::to_array<std::string_view>(
    {"uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"});

std::string declaration(const KifolioOption& option)
{
    if (option.type == KifolioNumber)
        return fmt::format("option name {} type spin default {} min {} max {}", option.name, option.initial,
                           option.least, option.most);
    return fmt::format("option name {} type {} default {}", option.name,
                       option.type == KifolioSwitch ? "check" : "string", *option.initial ? option.initial : "<empty>");
}

const KifolioOption* findOption(std::span<const KifolioOption> options, std::string_view name)
{
    const auto found =
        std::ranges::find(options, lowered(name), [](const KifolioOption& option) { return lowered(option.name); });
    return found == options.end() ? nullptr : &*found;
}

Result<std::string> checkedValue(const KifolioOption& option, std::string_view value)
{
    if (option.type == KifolioText)
        return std::string(value == "<empty>" ? "" : value);
    if (option.type == KifolioSwitch && lowered(value) != "true" && lowered(value) != "false")
        return failure("{} must be true or false", option.name);
    if (const auto number = toNumber(value);
        option.type == KifolioNumber && (!number || *number < option.least || *number > option.most))
        return failure("{} must be a number from {} to {}", option.name, option.least, option.most);
    return lowered(value);
}

} // namespace

bool UciSession::obey(std::string_view line)
{
    const std::vector<std::string_view> all = words(line);
    if (all.empty())
        return true;
    // The protocol has unknown words passed over.
    const auto known = std::ranges::find_first_of(all, uciCommands);
    const auto first = known == all.end() ? all.begin() : known;
    const std::string_view command = *first;
    const Words arguments(first + 1, all.end());
    Result<> outcome;
    if (command == "uci") {
        introduce();
    } else if (command == "isready") {
        say_("readyok");
    } else if (command == "setoption") {
        outcome = setOption(arguments);
    } else if (command == "ucinewgame") {
        thinking_.reset();
        plugin_.newGame();
    } else if (command == "position") {
        game_ = parsePosition(arguments);
        outcome = game_.map([](const GameSoFar&) {});
    } else if (command == "go") {
        go(arguments);
    } else if (command == "stop" || command == "quit") {
        thinking_.reset();
    } else if (known == all.end()) {
        outcome = failure("unknown command");
    }
    if (!outcome)
        say_(fmt::format("info string {}: {}", command, outcome.error().message));
    return command != "quit";
}

void UciSession::introduce()
{
    say_(fmt::format("id name {}", plugin_.name()));
    say_(fmt::format("id author {}", plugin_.author()));
    for (const KifolioOption& option : plugin_.options()) {
        if (!findOption(ownOptions, option.name))
            say_(declaration(option));
    }
    for (const KifolioOption& option : ownOptions)
        say_(declaration(option));
    say_("uciok");
}

Result<> UciSession::setOption(Words arguments)
{
    if (arguments.empty() || arguments.front() != "name")
        return failure("expected name NAME value VALUE");
    const auto mark = std::ranges::find(arguments, "value");
    const std::string name = fmt::format("{}", fmt::join(arguments.begin() + 1, mark, " "));
    const KifolioOption* own = findOption(ownOptions, name);
    const KifolioOption* option = own ? own : findOption(plugin_.options(), name);
    if (!option)
        return failure("there is no option {}", name);
    // A file's name keeps its blanks.
    const auto value =
        checkedValue(*option, arguments.end() - mark < 2 ? std::string_view()
                                                         : std::string_view(mark[1].begin(), arguments.back().end()));
    if (!value)
        return passOn(value);
    thinking_.reset();
    return own ? setOwnOption(own->name, *value) : plugin_.setOption(option->name, *value);
}

Result<> UciSession::setOwnOption(std::string_view name, const std::string& value)
{
    if (name == "MultiPV")
        lines_ = toNumber(value).value();
    if (name == "UCI_Chess960")
        chess960_ = value == "true";
    if (name == "OwnBook")
        usesBook_ = value == "true";
    if (name == "Move Overhead")
        overhead_ = milliseconds(toNumber(value).value());
    if (name == "BookFile") {
        book_.reset();
        if (!value.empty())
            return book::PolyglotBook::open(value).map([&](const book::PolyglotBook& opened) { book_ = opened; });
    }
    return {};
}

void UciSession::go(Words arguments)
{
    thinking_.reset();
    if (!game_) {
        say_("bestmove (none)");
        return;
    }
    Limits limits = parseGo(arguments, game_->now, overhead_);
    if (const auto move = bookMove(limits)) {
        say_("info string book move");
        say_("bestmove " + uciText(game_->now, *move, chess960_));
        return;
    }
    thinking_.emplace(plugin_, Thinking::Question{*game_, std::move(limits), lines_, chess960_}, say_);
}

std::optional<chess::ChessMove> UciSession::bookMove(const Limits& limits)
{
    // Analysis wants a score, which a book does not have.
    if (!book_ || !usesBook_ || limits.waitsForStop || limits.mateIn > 0 || lines_ > 1)
        return std::nullopt;
    std::vector<book::BookMove> moves =
        book_->moves(game_->now, game_->bookKey.value_or(book::polyglotKey(game_->now)));
    std::erase_if(moves,
                  [&](const book::BookMove& entry) { return std::ranges::count(limits.candidates, entry.move) == 0; });
    return book::pickByWeight(moves, random_);
}

} // namespace kifolio::host
