#include "core/engines/dialogue.h"
#include "core/formats/game_writer.h"
#include "core/ics/session.h"
#include "core/text/unicode.h"
#include "core/variants/registry.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

namespace kifolio::fuzz {
namespace {

bool isOneLine(std::string_view text)
{
    return text.find_first_of("\r\n") == std::string_view::npos;
}

/// Goes on as a driver would: whenever the engine is idle, it gets the next question.
void advance(Dialogue& dialogue, const Question& question, bool& isPrepared)
{
    if (dialogue.state() != Dialogue::State::Idle)
        return;
    if (std::exchange(isPrepared, !isPrepared))
        return dialogue.think();
    for (const EngineOption& option : dialogue.identity().options)
        dialogue.setOption(option.name, "1\nquit");
    dialogue.prepare(question, true);
}

/// The protocol, the game and "play" or not, a line each, and then what the engine says.
void hearEngine(std::string_view input)
{
    const std::optional<Protocol> protocol = protocolNamed(takeLine(input));
    const Rules* rules = findRules(takeLine(input));
    if (!protocol || !rules)
        return;
    SearchRequest request{.position = {.rules = rules}, .limits = {.depth = 3}, .lines = 2};
    request.purpose = takeLine(input) == "play" ? SearchRequest::Purpose::Play : SearchRequest::Purpose::Analysis;
    const Result<Question> question = Question::from(request);
    if (!question)
        return;
    const auto dialogue = Dialogue::in(*protocol);
    dialogue->open();
    for (bool isPrepared = false; !input.empty() && !dialogue->fault();) {
        const std::string_view line = takeLine(input);
        if (line == "!stop")
            dialogue->stop();
        else if (line == "!silence" && dialogue->state() == Dialogue::State::Opening)
            dialogue->hearSilence();
        else
            dialogue->hear(line);
        const SearchResult& result = dialogue->result();
        require(!result.move || question->position->isLegal(*result.move), "the answer is legal");
        for (const EngineLine& found : result.lines)
            require(!found.moves.empty() && question->position->isLegal(found.moves[0]), "lines are legal");
        if (!dialogue->fault())
            advance(*dialogue, *question, isPrepared);
        require(std::ranges::all_of(dialogue->takeOutput(), isOneLine), "a command is one line");
    }
    require(isUtf8(dialogue->identity().name), "the engine's name is UTF-8");
    require(!dialogue->fault() || isUtf8(dialogue->fault()->message), "a fault is told in UTF-8");
}

void hearServer(std::string_view input)
{
    ics::Session session({}, "Server", "2001.02.03");
    const auto check = [](const std::vector<ics::Event>& events) {
        for (const ics::Event& event : events) {
            if (const auto* message = std::get_if<ics::Message>(&event))
                require(isUtf8(message->line), "messages are UTF-8");
            if (const auto* changed = std::get_if<ics::GameChanged>(&event))
                require(gameText(pack(changed->game->game()), Format::Pgn).has_value(), "a live game can be saved");
        }
    };
    check(session.receive("login: "));
    check(session.receive("\n\rPress return to enter the server as \"GuestELMS\":\n\r"));
    const std::size_t packet = 1 + input.size() % 200;
    for (std::size_t at = 0; at < input.size(); at += packet)
        check(session.receive(input.substr(at, packet)));
    check(session.close());
}

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a seed may take several lines.
const std::vector<std::string> engineSeeds{
    "uci\nchess\n\nid name One\nid author Two\noption name Skill Level type spin default 20 min 0 max 20\n"
    "option name MultiPV type spin default 1 min 1 max 9\noption name Style type combo default A var A var B\n"
    "uciok\nreadyok\ninfo depth 3 seldepth 4 multipv 1 score cp 20 lowerbound nodes 9 nps 9 tbhits 0 time 5 pv e2e4 "
    "e7e5\n"
    "info multipv 2 score mate -3 wdl 1 2 3 pv g1f3\n!stop\nbestmove e2e4 ponder e7e5\nreadyok\nbestmove (none)\n",
    "uci\ncrazyhouse\nplay\noption name UCI_Variant type combo default chess var crazyhouse\nuciok\nreadyok\n"
    "info score cp 1 pv e2e4 d7d5 e4d5 d8d5 P@e4\nbestmove e2e4\n",
    "cecp\nchess\nplay\nfeature myname=\"One 1\" ping=1 setboard=1 usermove=1 san=1 exclude=1 variants=\"normal,own\"\n"
    "feature option=\"Depth -spin 3 1 9\" option=\"Style -combo *A /// B\" memory=1 smp=1 done=1\npong 1\n"
    " 3 20 5 900 1. e4 e5 (2. Nf3)\n4 100003 5 9 2 1\te2e4!\nstat01: 1 2 3 4 5\nmove e2e4\npong 2\nresign\n",
    "cecp\nchu\nplay\nfeature ping=1 setboard=1 highlight=1 variants=\"chu\" done=1\nsetup (PNBRQKpnbrqk) 8x8+0_fairy "
    "k7/8/8/8/8/8/8/KN6 w - - 0 1\npiece N& NW\npong 1\nhighlight 8/8/8/8/8/8/YRC5/8\nchoice QN\nclick e4\n"
    "move f3f5,\nmove f5f6\nIllegal move: a1\n1-0 {mate}\n",
    "cecp\nchess\n\nA banner\n!silence\n1 0 0 1 e2e4\n!stop\ntellusererror no\nError (unknown command): ping\n",
    "gtp\ngo\n\n= One\n\n= 1.1\n\n= undo\nkata-analyze\nlz-analyze\ntime_settings\n\n=\n\n=\n\n=\n\n=\n\n=\n"
    "info move Q16 visits 9 winrate 0.5 scoreLead 1.5 order 0 pv Q16 D4 info move D4 visits 2 winrate 4000 pv D4\n"
    "!stop\n\n= Q16\n\n? no\n\n",
    "gtp\ngo\nplay\n= One\n\n= 1\n\n= genmove\nlevel\n\n=\n\n=\n\n=\n\n=\n\n= pass\n\n= resign\n\n= D4\n\n",
};
// NOLINTEND(bugprone-suspicious-missing-comma)

constexpr const char* serverSeed =
    "\n\r**** Starting FICS session as GuestELMS(U) ****\n\rfics% \xFF\xFB\x01\x1B[1mAlder(TD) tells you: hello\n\r"
    "\\   and more\n\rBirch(50): hi\n\rAlder(1500)[7] kibitzes: h\xE9\n\r"
    "Creating: Alder (1500) Birch ( 987) rated blitz 2 12\n\r{Game 7 (Alder vs. Birch) Creating rated blitz match.}\n\r"
    "<12> rnbqkbnr pppppppp -------- -------- ----P--- -------- PPPP-PPP RNBQKBNR B 4 1 1 1 1 0 7 Alder Birch 0 2 12 "
    "39 39 119000 120000 1 P/e2-e4 (0:01.000) e4 0 0\n\r"
    "Movelist for game 7:\n\rAlder (1500) vs. Birch ( 987) --- Fri Dec 25\n\r"
    "Rated blitz match, initial time: 2 minutes, increment: 12 seconds.\n\rMove  Alder  Birch\n\r----  ----  ----\n\r"
    "  1.  e4      (0:00)\n\r      {Still in progress} *\n\r"
    "<12> rnbqkbnr pppp-ppp -------- ----p--- ----P--- -------- PPPP-PPP RNBQKBNR W 4 1 1 1 1 0 7 Alder Birch 0 2 12 "
    "39 39 119000 119000 2 P/e7-e5 (0:01.000) e5 0 1\n\r{Game 7 (Alder vs. Birch) Birch resigns} 1-0\n\r"
    "Removing game 7 from observation list.\n\r";

} // namespace

std::vector<Target> protocolTargets()
{
    return {{"engine", hearEngine, engineSeeds}, {"ics", hearServer, {serverSeed}}};
}

} // namespace kifolio::fuzz
