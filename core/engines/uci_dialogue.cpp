#include "core/engines/uci_dialogue.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

using UciWords = std::span<const std::string_view>;

/// The text from the first of these words of one line to the last, with its blanks.
std::string textOfWords(UciWords parts)
{
    return parts.empty() ? std::string() : std::string(parts.front().begin(), parts.back().end());
}

std::optional<EngineOption> readUciOption(UciWords parts)
{
    using enum EngineOption::Type;
    static const std::map<std::string_view, EngineOption::Type> types{
        {"check", Check}, {"spin", Spin}, {"combo", Combo}, {"button", Button}, {"string", Text}};
    const auto type = std::ranges::find(parts, "type");
    if (parts.empty() || parts.front() != "name" || parts.end() - type < 2 || !types.contains(type[1]))
        return std::nullopt;
    EngineOption option{.name = textOfWords({parts.begin() + 1, type}), .type = types.at(type[1])};
    const auto isKey = [&](std::string_view word) {
        return option.type != Text && (word == "default" || word == "min" || word == "max" || word == "var");
    };
    for (auto key = type + 2; key != parts.end();) {
        const auto next = std::find_if(key + 1, parts.end(), isKey);
        std::string value = textOfWords({key + 1, next});
        if (*key == "default")
            option.defaultValue = std::move(value);
        else if (*key == "var")
            option.choices.push_back(std::move(value));
        else if (*key == "min" || *key == "max")
            (*key == "min" ? option.min : option.max) = toNumber<std::int64_t>(value).value_or(0);
        key = next;
    }
    // UCI has no types for these, but its engines agree on the names.
    if (option.type == Text && (option.name.ends_with("File") || option.name.ends_with("Path")))
        option.type = option.name.ends_with("File") ? File : Folder;
    return option;
}

} // namespace

void UciDialogue::hear(std::string_view line)
{
    const std::vector<std::string_view> parts = words(line);
    if (parts.empty())
        return;
    if (parts.size() == 2 && parts[0] == "copyprotection" && parts[1] == "error") {
        blame("failed the check of its copy protection");
    } else if (parts.size() == 2 && parts[0] == "registration" && parts[1] == "error") {
        // The engine may answer this with the same error.
        if (!std::exchange(hasPutOffRegistration_, true))
            say("register later");
    } else if (state() == State::Opening) {
        hearIntroduction(parts);
    } else if (parts[0] == "readyok") {
        unansweredPings_ = std::max(unansweredPings_ - 1, 0);
        if (state() == State::Preparing && unansweredPings_ == 0)
            become(State::Idle);
    } else if (parts[0] == "info" && isSearching()) {
        hearInfo(parts);
    } else if (parts[0] == "bestmove" && isSearching()) {
        if (parts.size() > 1 && parts[1] != "(none)" && parts[1] != "0000")
            answerWith(parts[1]);
        else if (question().isAnalysis() || question().position->outcome())
            answerWithBestLine();
        else
            blame("gave no move");
    }
}

void UciDialogue::hearIntroduction(std::span<const std::string_view> parts)
{
    EngineIdentity& self = introduction();
    if (parts[0] == "id" && parts.size() > 2 && (parts[1] == "name" || parts[1] == "author")) {
        (parts[1] == "name" ? self.name : self.author) = engineWords(textOfWords(parts.subspan(2)));
    } else if (parts[0] == "option") {
        if (auto option = readUciOption(parts.subspan(1)))
            addOption(std::move(*option));
    } else if (parts[0] == "uciok") {
        self.canExclude = true;
        const EngineOption* variants = self.option("UCI_Variant");
        for (const std::string& name : variants ? variants->choices : std::vector<std::string>{"chess"})
            addVariant(name);
        if (self.option("UCI_Chess960") && std::ranges::count(self.variants, "chess") > 0)
            addVariant("chess960");
        become(State::Idle);
    }
}

void UciDialogue::hearInfo(std::span<const std::string_view> parts)
{
    EngineLine line;
    int rank = 1;
    for (std::size_t i = 1; i < parts.size() && parts[i] != "string"; ++i) {
        const std::string_view key = parts[i];
        const std::string_view value = i + 1 < parts.size() ? parts[i + 1] : "";
        const auto number = toNumber(value.starts_with('+') ? value.substr(1) : value);
        if (key == "pv")
            line.moves = question().readLine(parts.subspan(i + 1));
        else if (key == "lowerbound" || key == "upperbound")
            line.bound = key == "lowerbound" ? EngineLine::Bound::Lower : EngineLine::Bound::Upper;
        else if (key == "depth")
            line.depth = number;
        else if (key == "seldepth")
            line.selectiveDepth = number;
        else if (key == "multipv")
            rank = number.value_or(1);
        else if (key == "time" && number)
            line.time = Milliseconds(*number);
        else if (key == "nodes")
            line.nodes = toNumber<std::uint64_t>(value);
        else if (key == "nps")
            line.nodesPerSecond = toNumber<std::uint64_t>(value);
        else if (key == "tbhits")
            line.tablebaseHits = toNumber<std::uint64_t>(value);
        else if (key == "cp" && number)
            line.evaluation = question().centipawns(*number);
        else if (key == "mate" && number)
            line.evaluation = question().mate(*number);
    }
    if (line.moves.empty() || rank < 1 || rank > question().request.lines)
        return;
    if (!line.evaluation && ranked_.contains(rank))
        line.evaluation = ranked_[rank].evaluation;
    // While the lines of a new depth come in, a move that has changed its rank must not be there twice.
    const auto twin =
        std::ranges::find(ranked_, line.moves.front(), [](const auto& entry) { return entry.second.moves.front(); });
    if (twin != ranked_.end() && twin->first != rank) {
        if (ranked_.contains(rank))
            twin->second = ranked_[rank];
        else
            ranked_.erase(twin);
    }
    ranked_[rank] = std::move(line);
    std::vector<EngineLine> lines;
    lines.reserve(ranked_.size());
    for (const auto& entry : ranked_)
        lines.push_back(entry.second);
    setLines(std::move(lines));
}

void UciDialogue::sayOption(const EngineOption& option, const std::string& value)
{
    if (option.type == EngineOption::Type::Button)
        say("setoption name " + option.name);
    else
        say(fmt::format("setoption name {} value {}", option.name, value.empty() ? "<empty>" : value));
}

void UciDialogue::sayPosition(bool isNewGame)
{
    if (isNewGame)
        say("ucinewgame");
    const Rules& rules = question().rules();
    const Setup base = question().base->setup();
    const bool isUsual = rules.family() == "chess" && base == rules.initialSetup();
    std::string command = isUsual ? "position startpos" : "position fen " + engineFen(rules, base, question().dialect);
    if (!question().moves.empty())
        command += " moves";
    const auto walked = question().base->clone();
    for (std::size_t i = 0; i < question().moves.size(); ++i) {
        command += ' ' + coordinateText(*walked, question().moves[i], question().dialect);
        walked->apply(question().stepAt(i));
    }
    say(command);
    probe();
}

void UciDialogue::think()
{
    const SearchLimits& limits = question().request.limits;
    const auto positive = [](Milliseconds time) { return std::max<std::int64_t>(time.count(), 1); };
    std::string command = limits.isEndless() ? "go infinite" : "go";
    if (const auto& clocks = limits.clocks) {
        command += fmt::format(" wtime {} btime {}", positive(clocks->white), positive(clocks->black));
        if (clocks->whiteIncrement.count() > 0)
            command += fmt::format(" winc {}", clocks->whiteIncrement.count());
        if (clocks->blackIncrement.count() > 0)
            command += fmt::format(" binc {}", clocks->blackIncrement.count());
        if (clocks->movesToGo)
            command += fmt::format(" movestogo {}", *clocks->movesToGo);
    }
    if (limits.moveTime)
        command += fmt::format(" movetime {}", positive(*limits.moveTime));
    if (limits.depth)
        command += fmt::format(" depth {}", std::max(*limits.depth, 1));
    if (limits.nodes)
        command += fmt::format(" nodes {}", std::max<std::uint64_t>(*limits.nodes, 1));
    // This must come last: Stockfish takes every later word for a move.
    if (!question().request.excluded.empty()) {
        command += " searchmoves";
        for (const Move& move : question().candidates())
            command += ' ' + coordinateText(*question().position, move, question().dialect);
    }
    ranked_.clear();
    say(command);
    become(State::Thinking);
}

void UciDialogue::stop()
{
    if (state() != State::Thinking)
        return;
    say("stop");
    become(State::Stopping);
}

void UciDialogue::awaitEcho()
{
    become(State::Preparing);
    probe();
}

bool UciDialogue::probe()
{
    say("isready");
    ++unansweredPings_;
    return true;
}

} // namespace kifolio
