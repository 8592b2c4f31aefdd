#include "core/engines/cecp_dialogue.h"

#include "core/base/ascii.h"
#include "core/engines/cecp_syntax.h"

#include <set>

namespace kifolio {
namespace {

// CECP has commands of their own for these. They are offered under the names that UCI engines use.
constexpr std::string_view cecpMemory = "Hash";
constexpr std::string_view cecpCores = "Threads";
constexpr std::string_view cecpTablebases = "SyzygyPath";

std::string cecpMoveText(const Position& position, const Move& move)
{
    if (position.rules().variant() == "chess960") {
        if (const std::string text = position.moveText(move); text.starts_with("O-O"))
            return text.substr(0, text.find_first_of("+#"));
    }
    return coordinateText(position, move);
}

bool listHas(std::string_view list, std::string_view item)
{
    return std::ranges::any_of(split(list, ','), [&](std::string_view each) { return trimmed(each) == item; });
}

std::int64_t centisecondsOf(Milliseconds time)
{
    return std::max<std::int64_t>(time.count() / 10, 1);
}

} // namespace

void CecpDialogue::open()
{
    say("xboard");
    say("protover 2");
}

void CecpDialogue::hear(std::string_view line)
{
    const std::vector<std::string_view> parts = words(line);
    if (parts.empty())
        return;
    if (parts[0] == "feature") {
        for (const auto& [name, value] : readCecpFeatures({parts[0].end(), line.end()}))
            hearFeature(name, value);
    } else if (parts[0] == "pong") {
        if (awaitsPong_ && toNumber(parts.back()) == lastPing_)
            proceed();
    } else if (line.starts_with("Illegal move")) {
        // Some engines say this of any command that they do not know.
        if (std::ranges::find(movesJustSent_, parts.back()) != movesJustSent_.end())
            blame(fmt::format("refused the legal move {}", parts.back()));
    } else if (line.starts_with("tellusererror Illegal position")) {
        blame("refused the position");
    } else if (auto thinking = isSearching() ? readCecpThinking(line, question()) : std::nullopt) {
        hearThinking(std::move(*thinking));
    } else if (!isSearching() || usesAnalyzeMode()) {
        return;
    } else if (parts[0] == "move" && parts.size() > 1) {
        say("force");
        answerWith(parts[1]);
        if (result().move)
            moves_.push_back(*result().move);
    } else if (parts[0] == "resign" || parts[0] == "1-0" || parts[0] == "0-1" || parts[0] == "1/2-1/2") {
        hearResult(parts[0]);
    }
}

void CecpDialogue::hearFeature(const std::string& name, const std::string& value)
{
    static const std::set<std::string> understood{"analyze", "colors", "debug",  "done",     "draw",     "egt",
                                                  "exclude", "memory", "myname", "option",   "setboard", "sigint",
                                                  "sigterm", "smp",    "time",   "usermove", "variants", "ping"};
    const bool isAccepted = understood.contains(name) || (name == "san" && value == "0");
    say(fmt::format("{} {}", isAccepted ? "accepted" : "rejected", name));
    if (!isAccepted || state() != State::Opening)
        return;
    features_[name] = value;
    if (auto option = name == "option" ? readCecpOption(value) : std::nullopt)
        addOption(std::move(*option));
    if (name == "done" && value == "1")
        finishOpening();
}

void CecpDialogue::hearSilence()
{
    if (state() == State::Opening && !features_.empty() && !features_.contains("done"))
        finishOpening();
}

void CecpDialogue::finishOpening()
{
    using enum EngineOption::Type;
    EngineIdentity& self = introduction();
    self.name = engineWords(features_["myname"]);
    self.canExclude = has("exclude") && has("analyze", true);
    if (!features_.contains("variants") || listHas(features_["variants"], "normal"))
        self.variants.emplace_back("chess");
    if (listHas(features_["variants"], "fischerandom") && has("setboard"))
        self.variants.emplace_back("chess960");
    if (has("memory")) {
        addOption({std::string(cecpMemory), Spin, "64", 1, 1 << 20});
        say("memory 64");
    }
    if (has("smp"))
        addOption({std::string(cecpCores), Spin, "1", 1, 1024});
    if (listHas(features_["egt"], "syzygy"))
        addOption({std::string(cecpTablebases), Folder});
    become(State::Idle);
}

bool CecpDialogue::has(const std::string& feature, bool byDefault) const
{
    const auto found = features_.find(feature);
    return found == features_.end() ? byDefault : found->second == "1";
}

void CecpDialogue::sayOption(const EngineOption& option, const std::string& value)
{
    if (option.name == cecpMemory && has("memory"))
        say("memory " + value);
    else if (option.name == cecpCores && has("smp"))
        say("cores " + value);
    else if (option.name == cecpTablebases && listHas(features_["egt"], "syzygy"))
        say("egtpath syzygy " + value);
    else if (option.type == EngineOption::Type::Button)
        say("option " + option.name);
    else if (option.type == EngineOption::Type::Check)
        say(fmt::format("option {}={}", option.name, value == "true" ? 1 : 0));
    else
        say(fmt::format("option {}={}", option.name, value));
}

bool CecpDialogue::usesAnalyzeMode() const
{
    // Only there can moves be excluded, and a search be ended at any moment.
    const SearchLimits& limits = question().request.limits;
    const bool needsExact = question().isAnalysis() && (limits.isEndless() || limits.moveTime);
    const bool excludes = identity().canExclude && !question().request.excluded.empty();
    return has("analyze", true) && (needsExact || excludes || limits.nodes);
}

Dialogue::Pace CecpDialogue::pace() const
{
    return usesAnalyzeMode() ? Pace::MustBeStopped : Pace::KeepsTime;
}

void CecpDialogue::sayPosition(bool isNewGame)
{
    const std::vector<Move>& wanted = question().moves;
    const auto depth = usesAnalyzeMode() ? std::nullopt : question().request.limits.depth;
    const bool continues = base_ == question().base->setup() && moves_.size() <= wanted.size() &&
                           std::equal(moves_.begin(), moves_.end(), wanted.begin());
    movesJustSent_.clear();
    // Nothing but a new game lifts a limit on the depth, and only a change of position ends exclusions.
    if (isNewGame || !continues || (depthLimit_ && !depth) || moves_.size() == wanted.size())
        sayNewGame();
    const auto walked = question().base->clone();
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (i >= moves_.size())
            sayMove(cecpMoveText(*walked, wanted[i]));
        walked->play(wanted[i]);
    }
    moves_ = wanted;
    if (depth && depth != depthLimit_)
        say(fmt::format("sd {}", std::max(*depth, 1)));
    depthLimit_ = depth;
    if (!usesAnalyzeMode())
        sayTimeControl();
    synchronize();
}

void CecpDialogue::sayNewGame()
{
    const Rules& rules = question().rules();
    base_ = question().base->setup();
    moves_.clear();
    depthLimit_.reset();
    timeControl_.clear();
    say("new");
    if (question().isChess960())
        say("variant fischerandom");
    for (const char* command : {"easy", "post", "force"})
        say(command);
    if (base_ == rules.initialSetup() && !question().isChess960())
        return;
    if (has("setboard")) {
        say("setboard " + rules.setupText(base_));
        return;
    }
    // Editing keeps the side to move, so a move has to give Black the turn.
    if (base_.turn == Side::Black)
        sayMove("a2a3");
    for (std::string& command : cecpEditCommands(base_, rules))
        say(std::move(command));
}

void CecpDialogue::sayMove(const std::string& text)
{
    say(has("usermove") ? "usermove " + text : text);
    movesJustSent_.push_back(text);
}

void CecpDialogue::sayTimeControl()
{
    const SearchLimits& limits = question().request.limits;
    const Side turn = question().position->turn();
    Milliseconds own = limits.moveTime.value_or(std::chrono::hours(1));
    Milliseconds other = own;
    const auto seconds = [](Milliseconds time) {
        return std::max<std::int64_t>(std::chrono::ceil<std::chrono::seconds>(time).count(), 1);
    };
    // Polyglot keeps to an st for good, so none is sent unless it is meant.
    std::string control = limits.moveTime ? fmt::format("st {}", seconds(own)) : "level 0 60 0";
    std::string command = control;
    if (limits.clocks && !limits.moveTime) {
        own = limits.clocks->left(turn);
        other = limits.clocks->left(opponent(turn));
        // The engine counts its moves towards the control from the start of what it was sent.
        const auto played = std::ranges::count(moves_, turn, &Move::side);
        const auto session = limits.clocks->movesToGo ? *limits.clocks->movesToGo + played : 0;
        const double increment = std::chrono::duration<double>(limits.clocks->increment(turn)).count();
        control = fmt::format("level {} {}", session, increment);
        command = fmt::format("level {} {}:{:02} {}", session, seconds(own) / 60, seconds(own) % 60, increment);
    }
    if (std::exchange(timeControl_, control) != control)
        say(command);
    if (has("time", true)) {
        say(fmt::format("time {}", centisecondsOf(own)));
        say(fmt::format("otim {}", centisecondsOf(other)));
    }
}

void CecpDialogue::synchronize()
{
    awaitsPong_ = has("ping");
    if (awaitsPong_)
        say(fmt::format("ping {}", ++lastPing_));
    else
        proceed();
}

void CecpDialogue::proceed()
{
    awaitsPong_ = false;
    if (state() == State::Preparing)
        become(State::Idle);
    else
        answerWithBestLine();
}

void CecpDialogue::think()
{
    become(State::Thinking);
    say(usesAnalyzeMode() ? "analyze" : "go");
    if (!usesAnalyzeMode() || !identity().canExclude)
        return;
    // Fairy-Max takes these only once it is analysing.
    for (const Move& move : question().request.excluded) {
        if (question().position->isLegal(move))
            say("exclude " + cecpMoveText(*question().position, move));
    }
}

void CecpDialogue::stop()
{
    if (state() != State::Thinking)
        return;
    become(State::Stopping);
    if (!usesAnalyzeMode()) {
        say("?");
        return;
    }
    say("exit");
    say("force");
    synchronize();
}

void CecpDialogue::hearThinking(EngineLine line)
{
    const SearchRequest& request = question().request;
    if (identity().canExclude && question().excludes(line.moves.front()))
        return;
    // An engine may fall silent once it has found a mate.
    const bool isEnough = (request.limits.depth && line.depth >= request.limits.depth) ||
                          (request.limits.nodes && line.nodes >= request.limits.nodes) ||
                          (!request.limits.isEndless() && std::holds_alternative<Mate>(*line.evaluation) &&
                           std::get<Mate>(*line.evaluation).winner == question().position->turn());
    // Lines carry no rank. Of the latest for each move, the deeper and then the better comes first.
    std::vector<EngineLine> lines = request.lines > 1 ? result().lines : std::vector<EngineLine>();
    std::erase_if(lines, [&](const EngineLine& old) {
        return old.moves.front() == line.moves.front() || old.depth > line.depth || *old.depth + 1 < *line.depth;
    });
    lines.insert(lines.begin(), std::move(line));
    std::ranges::stable_sort(lines, std::greater(), [turn = question().position->turn()](const EngineLine& each) {
        return std::pair(*each.depth, winningChances(*each.evaluation, turn));
    });
    setLines(std::move(lines));
    if (isEnough && usesAnalyzeMode())
        stop();
}

void CecpDialogue::hearResult(std::string_view claim)
{
    say("force");
    base_ = {};
    if (claim == "resign" || claim == (question().position->turn() == Side::White ? "0-1" : "1-0"))
        answerByResigning();
    else if (question().isAnalysis() || question().position->outcome() || !result().lines.empty())
        answerWithBestLine();
    else
        blame(fmt::format("claimed the result {} instead of moving", claim));
}

} // namespace kifolio
