#include "core/engines/gtp_dialogue.h"

#include "core/base/ascii.h"
#include "core/engines/gtp_analysis.h"

#include <cmath>

namespace kifolio {
namespace {

constexpr std::string_view gtpLevel = "Level";
constexpr int reportCentiseconds = 10;

std::string gtpColour(Side side)
{
    return side == Side::White ? "white" : "black";
}

std::optional<std::uint64_t> visitLimit(const SearchLimits& limits)
{
    if (limits.nodes || !limits.depth)
        return limits.nodes;
    return static_cast<std::uint64_t>(std::int64_t{*limits.depth} * *limits.depth);
}

} // namespace

void GtpDialogue::open()
{
    ask("name", [this](std::string_view name) { introduction().name = engineWords(name); });
    ask("version", [this](std::string_view version) {
        // KataGo adds its network's name.
        if (!version.empty())
            introduction().name += ' ' + engineWords(version.substr(0, version.find_first_of("+ ")));
    });
    ask("list_commands", [this](std::string_view commands) { finishOpening(commands); });
}

void GtpDialogue::finishOpening(std::string_view commands)
{
    for (const std::string_view command : words(commands))
        commands_.emplace(command);
    introduction().variants = {"go"};
    introduction().canExclude = knows("kata-analyze") || knows("lz-analyze") || knows("top_moves_black");
    if (knows("level"))
        addOption({std::string(gtpLevel), EngineOption::Type::Spin, "10", 0, 10});
    become(State::Idle);
}

void GtpDialogue::ask(std::string command, OnAnswer onAnswer, std::function<void()> onRefusal)
{
    say(command);
    pending_.push_back({std::move(command), std::move(onAnswer), std::move(onRefusal)});
}

void GtpDialogue::suggest(const std::string& command)
{
    if (knows(command.substr(0, command.find(' '))))
        ask(command, {}, [] {});
}

void GtpDialogue::hear(std::string_view line)
{
    constexpr std::size_t longestAnswer = 1 << 20;
    line = trimmed(line);
    if (!answer_) {
        if (!line.starts_with('=') && !line.starts_with('?'))
            return;
        answer_ = Answer{line.starts_with('=')};
        line = trimmed(line.substr(1));
    } else if (line.empty()) {
        finishAnswer(*std::exchange(answer_, std::nullopt));
        return;
    }
    if (line.starts_with("info ") && isSearching())
        hearReport(line);
    else if (answer_->text.size() < longestAnswer)
        answer_->text.append(line).append("\n");
}

void GtpDialogue::finishAnswer(const Answer& answer)
{
    // Refusals before the name are those of the other protocols' greetings.
    if (pending_.empty() || (!answer.isSuccess && state() == State::Opening && pending_.front().text == "name"))
        return;
    const Command command = std::move(pending_.front());
    pending_.pop_front();
    if (!answer.isSuccess && command.onRefusal)
        command.onRefusal();
    else if (!answer.isSuccess)
        blame(fmt::format("refused \"{}\": {}", engineWords(command.text), engineWords(answer.text)));
    else if (command.onAnswer)
        command.onAnswer(trimmed(answer.text));
    if (state() == State::Preparing && pending_.empty())
        become(State::Idle);
}

void GtpDialogue::hearReport(std::string_view line)
{
    GtpCandidates report = readGtpReport(line, knows("kata-analyze"), question());
    setLines(std::move(report.lines));
    if (const auto limit = visitLimit(question().request.limits);
        limit && report.visits >= *limit && !result().lines.empty())
        stop();
}

std::string GtpDialogue::vertex(const Move& move) const
{
    return move.legs.empty() ? "pass" : question().rules().squareName(move.legs.front().to);
}

std::string GtpDialogue::mover() const
{
    return gtpColour(question().position->turn());
}

void GtpDialogue::sayPosition(bool isNewGame)
{
    constexpr std::ptrdiff_t mostUndos = 20;
    std::vector<Move> wanted;
    for (const auto& [square, piece] : question().base->setup().men)
        wanted.push_back({piece.side, {{std::nullopt, square}}});
    wanted.insert(wanted.end(), question().moves.begin(), question().moves.end());

    const auto surplus = board_.end() - std::ranges::mismatch(board_, wanted).in1;
    if (isNewGame) {
        sayBoard();
    } else if (surplus > (knows("undo") ? mostUndos : 0)) {
        ask("clear_board");
        board_.clear();
    } else if (surplus > 0) {
        return sayUndos(surplus);
    }
    // KataGo takes only halves. Any fraction decides the same games as a half does.
    double komi = question().request.position.komi;
    if (knows("kata-analyze") && komi != std::floor(komi))
        komi = std::floor(komi) + 0.5;
    if (std::exchange(komi_, komi) != komi)
        ask(fmt::format("komi {}", komi));
    for (const Move& move : std::span(wanted).subspan(board_.size()))
        ask(fmt::format("play {} {}", gtpColour(move.side), vertex(move)));
    board_ = std::move(wanted);
    sayLevel();
    if (!question().isAnalysis() && !streams())
        sayTime();
    if (pending_.empty())
        become(State::Idle);
}

void GtpDialogue::sayUndos(std::ptrdiff_t count)
{
    const auto settle = [this](bool isUndone) {
        if (isUndone)
            board_.pop_back();
        else
            commands_.erase("undo");
        if (pending_.empty())
            sayPosition(false);
    };
    while (count-- > 0)
        ask(
            "undo", [settle](std::string_view) { settle(true); }, [settle] { settle(false); });
}

void GtpDialogue::sayBoard()
{
    const BoardSize size = question().rules().board().size;
    ask(size.files == size.ranks ? fmt::format("boardsize {}", size.files)
                                 : fmt::format("rectangular_boardsize {} {}", size.files, size.ranks));
    ask("clear_board");
    const std::string& id = question().rules().id();
    const std::string ruleSet = id.substr(id.rfind(':') + 1);
    suggest("kata-set-rules " + (ruleSet == "nz" || ruleSet == "ing" ? "new-zealand" : ruleSet));
    board_.clear();
    komi_.reset();
}

void GtpDialogue::sayLevel()
{
    const EngineOption* option = identity().option(gtpLevel);
    if (!option)
        return;
    // GNU Go cannot be stopped, so a short time has to be met by a low level.
    const SearchLimits& limits = question().request.limits;
    std::int64_t level = toNumber(optionValue(*option)).value_or(0);
    if (limits.depth)
        level = std::min<std::int64_t>(level, std::max(*limits.depth, 0));
    if (limits.moveTime)
        level = std::min<std::int64_t>(level, *limits.moveTime / Milliseconds(300));
    if (limits.clocks)
        level = std::min<std::int64_t>(level, limits.clocks->left(question().position->turn()) / Milliseconds(20'000));
    suggest(fmt::format("level {}", std::max<std::int64_t>(level, 0)));
}

void GtpDialogue::sayTime()
{
    if (identity().option(gtpLevel))
        return;
    const SearchLimits& limits = question().request.limits;
    const auto seconds = [](Milliseconds time) { return std::max<std::int64_t>(time.count() / 1000, 1); };
    const Side turn = question().position->turn();
    // A period with no stones to play in it is GTP's way to say that there is no limit.
    std::string settings = "time_settings 0 1 0";
    if (limits.moveTime)
        settings = fmt::format("time_settings 0 {} 1", seconds(*limits.moveTime));
    else if (limits.clocks && knows("kata-time_settings"))
        settings = fmt::format("kata-time_settings fischer {} {}", seconds(limits.clocks->left(turn)),
                               std::chrono::duration<double>(limits.clocks->increment(turn)).count());
    else if (limits.clocks)
        settings = fmt::format("time_settings {} 0 0", seconds(limits.clocks->left(turn)));
    if (std::exchange(timeSettings_, settings) != settings)
        suggest(settings);
    if (limits.moveTime)
        suggest(fmt::format("time_left {} {} 1", mover(), seconds(*limits.moveTime)));
    else if (limits.clocks)
        suggest(fmt::format("time_left {} {} 0", mover(), seconds(limits.clocks->left(turn))));
}

bool GtpDialogue::streams() const
{
    // Only genmove knows when to resign and how to spend a clock, but it takes whole seconds and no other limit.
    const SearchRequest& request = question().request;
    const bool suitsGenmove = !question().isAnalysis() && request.excluded.empty() && !visitLimit(request.limits) &&
                              (!request.limits.moveTime || *request.limits.moveTime >= std::chrono::seconds(1));
    return (knows("kata-analyze") || knows("lz-analyze")) && !suitsGenmove;
}

void GtpDialogue::think()
{
    become(State::Thinking);
    if (streams())
        analyze();
    else if ((question().isAnalysis() || !question().request.excluded.empty()) && knows("top_moves_" + mover()) &&
             knows("estimate_score"))
        estimate();
    else
        generateMove();
}

void GtpDialogue::analyze()
{
    std::string command =
        fmt::format("{}-analyze {} {}", knows("kata-analyze") ? "kata" : "lz", mover(), reportCentiseconds);
    std::string avoided;
    for (const Move& move : question().request.excluded)
        avoided += (avoided.empty() ? "" : ",") + vertex(move);
    if (!avoided.empty())
        command += fmt::format(" avoid {} {} 1", mover(), avoided);
    ask(command, [this](std::string_view) { answerWithBestLine(); });
}

void GtpDialogue::estimate()
{
    ask("top_moves_" + mover(), [this](std::string_view answer) {
        ask("estimate_score", [this, topMoves = std::string(answer)](std::string_view score) {
            setLines(readGnuGoEstimates(topMoves, score, question()));
            answerWithBestLine();
        });
    });
}

void GtpDialogue::generateMove()
{
    const std::string reporting = knows("kata-analyze") ? "kata-genmove_analyze" : "lz-genmove_analyze";
    const std::string command =
        knows(reporting) ? fmt::format("{} {} {}", reporting, mover(), reportCentiseconds) : "genmove " + mover();
    ask(command, [this](std::string_view answer) {
        const std::vector<std::string_view> parts = words(answer);
        if (parts.empty()) {
            blame("gave no move");
        } else if (lowered(parts.back()) == "resign") {
            answerByResigning();
        } else {
            answerWith(parts.back());
            if (result().move)
                board_.push_back(*result().move);
            if (result().move && result().lines.empty())
                setLines({{.moves = {*result().move}}});
        }
    });
}

bool GtpDialogue::askForDeadStones()
{
    if (!knows("final_status_list"))
        return false;
    become(State::Stopping);
    ask("final_status_list dead", [this](std::string_view answer) {
        const Setup setup = question().position->setup();
        std::set<Square> dead;
        for (const std::string_view word : words(answer)) {
            const auto square = question().rules().parseSquare(toUpper(word.front()) + std::string(word.substr(1)));
            if (square && setup.at(*square))
                dead.insert(*square);
        }
        setDeadStones({dead.begin(), dead.end()});
        become(State::Idle);
    });
    return true;
}

void GtpDialogue::stop()
{
    if (state() != State::Thinking)
        return;
    become(State::Stopping);
    // Any command ends the reports.
    if (streams())
        ask("name");
}

} // namespace kifolio
