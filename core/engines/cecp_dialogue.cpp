#include "core/engines/cecp_dialogue.h"

#include "core/base/ascii.h"
#include "core/engines/cecp_guidance.h"
#include "core/engines/cecp_syntax.h"
#include "core/variants/engine_games.h"

#include <set>

namespace kifolio {
namespace {

// CECP has commands of their own for these. They are offered under the names that UCI engines use.
constexpr std::string_view cecpMemory = "Hash";
constexpr std::string_view cecpCores = "Threads";
constexpr std::string_view cecpTablebases = "SyzygyPath";

bool listHas(std::string_view list, std::string_view item)
{
    return std::ranges::any_of(split(list, ','), [&](std::string_view each) { return trimmed(each) == item; });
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
    const std::string_view rest = trimmed({parts[0].end(), line.end()});
    const bool isAsked = question().position != nullptr;
    const auto refused = readCecpRefusal(line);
    const bool isComplaint = refused || parts[0] == "Error";
    if (parts[0] == "feature") {
        for (const auto& [name, value] : readCecpFeatures(rest))
            hearFeature(name, value);
    } else if (parts[0] == "pong") {
        if (task_ && toNumber(parts.back()) == lastPing_)
            proceed();
    } else if (isAsked && task_ != Task::Variant && line.starts_with("tellusererror Illegal position")) {
        blame("refused the position");
    } else if (parts[0] == "telluser" || parts[0] == "tellusererror") {
        tell(rest);
    } else if (isComplaint && state() == State::Opening) {
        isVersionOne_ |= line.find("protover") != std::string_view::npos;
    } else if (isComplaint && parts.back() == "analyze") {
        doWithoutAnalyzeMode();
    } else if (!isAsked || task_ == Task::Variant) {
        readCecpDescription(parts[0], rest, description());
    } else if (refused) {
        hearRefusal(*refused);
    } else if (parts[0] == "setup" && question().isRefereed && task_ != Task::Board) {
        hearBoard(rest);
    } else if (const auto claim = readCecpResult(line)) {
        hearResult(*claim, parts[0] == *claim ? rest : line);
    } else if (readCecpGuidance(parts[0], rest, question().rules(), guidance()) || !isSearching() ||
               task_ == Task::Move) {
        return;
    } else if (auto thinking = readCecpThinking(line, question())) {
        hearThinking(std::move(*thinking));
    } else if (parts[0] == "move" && parts.size() > 1 && !usesAnalyzeMode()) {
        hearMove(parts[1]);
    } else if (parts.size() == 3 && isDigit(parts[0].front()) && parts[1] == "..." && !usesAnalyzeMode()) {
        hearMove(parts[2]);
    }
}

void CecpDialogue::doWithoutAnalyzeMode()
{
    const bool isAnalysing = state() == State::Thinking && usesAnalyzeMode();
    features_["analyze"] = "0";
    introduction().canExclude = false;
    if (isAnalysing) {
        sayLimits();
        say("go");
    }
}

void CecpDialogue::hearMove(std::string_view text)
{
    constexpr std::size_t longestMove = 1000;
    legs_ += text;
    if (legs_.ends_with(',') && legs_.size() < longestMove)
        return;
    say("force");
    answerWith(std::exchange(legs_, {}));
    if (!result().move)
        return;
    moves_.push_back(*result().move);
    if (question().isRefereed) {
        ruling().board = boardAfterStrangeCastling(*question().position, *result().move);
        become(State::Stopping);
        synchronize(Task::Move);
    }
}

void CecpDialogue::hearFeature(const std::string& name, const std::string& value)
{
    static const std::set<std::string> understood{
        "analyze",  "colors", "debug",   "done", "draw", "egt",      "exclude",  "memory", "myname",   "option",
        "setboard", "sigint", "sigterm", "smp",  "time", "usermove", "variants", "ping",   "highlight"};
    const bool isAccepted = understood.contains(name) || (name == "san" && value == "0");
    auto option = name == "option" ? readCecpOption(value) : std::nullopt;
    if (name == "option" && !option)
        return say("rejected option " + value);
    say(fmt::format("{} {}", isAccepted ? "accepted" : "rejected", name));
    if (state() != State::Opening)
        return;
    // A rejected feature too shows that the engine is there.
    features_[name] = isAccepted ? value : "";
    if (option)
        addOption(std::move(*option));
    if (name == "done" && value == "1")
        finishOpening();
}

void CecpDialogue::hearSilence()
{
    if (state() == State::Opening && (isVersionOne_ || !features_.empty()) && !features_.contains("done"))
        finishOpening();
}

void CecpDialogue::finishOpening()
{
    using enum EngineOption::Type;
    EngineIdentity& self = introduction();
    self.name = engineWords(features_["myname"]);
    self.canExclude = has("exclude") && has("analyze", true);
    for (const std::string_view variant : split(features_.try_emplace("variants", "normal").first->second, ',')) {
        if (has("setboard") || trimmed(variant) != "fischerandom")
            addVariant(trimmed(variant));
    }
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

void CecpDialogue::synchronize(Task task)
{
    task_ = task;
    if (has("ping"))
        say(fmt::format("ping {}", ++lastPing_));
    else
        proceed();
}

void CecpDialogue::proceed()
{
    const Task task = *std::exchange(task_, std::nullopt);
    if (task == Task::Variant)
        sayBase();
    else if (task == Task::Position && refused_)
        settleRefusal();
    else if (task == Task::Analysis)
        answerWithBestLine();
    else
        become(State::Idle);
}

void CecpDialogue::awaitEcho()
{
    become(State::Preparing);
    synchronize(Task::Errand);
}

bool CecpDialogue::askForDescription(const std::string& variant)
{
    forgetQuestion();
    description() = {};
    say("new");
    say("variant " + variant);
    say("force");
    awaitEcho();
    return true;
}

bool CecpDialogue::tellOf(Gesture gesture)
{
    constexpr std::array commands{"lift", "put", "hover"};
    if (!has("highlight"))
        return false;
    say(fmt::format("{} {}", commands.at(static_cast<std::size_t>(gesture.kind)),
                    question().rules().squareName(gesture.square)));
    awaitEcho();
    return true;
}

void CecpDialogue::think()
{
    become(State::Thinking);
    hasThought_ = true;
    legs_.clear();
    ruling() = {};
    say(usesAnalyzeMode() ? "analyze" : "go");
    if (!usesAnalyzeMode() || !identity().canExclude)
        return;
    // Fairy-Max takes these only once it is analysing.
    for (const Move& move : question().request.excluded) {
        if (question().position->isLegal(move))
            say("exclude " + moveText(*question().position, move));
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
    synchronize(Task::Analysis);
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

void CecpDialogue::hearResult(std::string_view claim, std::string_view reason)
{
    const bool isBinding = question().isRefereed && !question().isAnalysis() && claim != "resign";
    if (isBinding) {
        const GameResult claimed = claim == "1-0"   ? GameResult::WhiteWon
                                   : claim == "0-1" ? GameResult::BlackWon
                                                    : GameResult::Draw;
        reason.remove_prefix(reason.starts_with('{') ? 1 : 0);
        ruling().claim = {claimed, engineWords(reason.substr(0, reason.find('}')))};
    }
    if (!isSearching() || usesAnalyzeMode() || task_ == Task::Move)
        return;
    say("force");
    base_ = {};
    if (isBinding)
        become(State::Idle);
    else if (claim == "resign" || claim == (question().position->turn() == Side::White ? "0-1" : "1-0"))
        answerByResigning();
    else if (question().isAnalysis() || question().position->outcome() || !result().lines.empty())
        answerWithBestLine();
    else
        blame(fmt::format("claimed the result {} instead of moving", claim));
}

} // namespace kifolio
