#include "core/engines/cecp_syntax.h"

#include "core/base/ascii.h"

namespace kifolio {
namespace {

std::string_view takeCecpWord(std::string_view& text)
{
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    const std::string_view word(text.begin(), std::ranges::find_if(text, isSpace));
    text.remove_prefix(word.size());
    return word;
}

void readCecpChoices(std::string_view text, EngineOption& option)
{
    while (!text.empty()) {
        const std::size_t end = text.find("///");
        std::string_view choice = trimmed(text.substr(0, end));
        const bool isCurrent = choice.starts_with('*');
        choice.remove_prefix(isCurrent ? 1 : 0);
        if (isCurrent || option.choices.empty())
            option.defaultValue = choice;
        option.choices.emplace_back(choice);
        text.remove_prefix(end == std::string_view::npos ? text.size() : end + 3);
    }
}

/// The moves in free text, without their numbers, marks and remarks.
std::vector<std::string_view> cecpMoveWords(std::string_view text)
{
    std::vector<std::string_view> moves;
    for (std::string_view word : words(text.substr(0, text.find('{')))) {
        if (const std::size_t dot = word.rfind('.'); dot != std::string_view::npos)
            word.remove_prefix(dot + 1);
        word = word.substr(0, word.find_first_of("!?"));
        if (!word.empty() && word.front() != '(' && word.front() != '<')
            moves.push_back(word);
    }
    return moves;
}

} // namespace

std::vector<std::pair<std::string, std::string>> readCecpFeatures(std::string_view text)
{
    std::vector<std::pair<std::string, std::string>> features;
    for (std::size_t equals = 0; (equals = text.find('=')) != std::string_view::npos;) {
        const std::string_view name = trimmed(text.substr(0, equals));
        text.remove_prefix(equals + 1);
        if (text.starts_with('"')) {
            const std::size_t end = std::min(text.find('"', 1), text.size());
            features.emplace_back(name, text.substr(1, end - 1));
            text.remove_prefix(std::min(end + 1, text.size()));
        } else {
            features.emplace_back(name, takeCecpWord(text));
        }
    }
    return features;
}

std::optional<EngineOption> readCecpOption(std::string_view text)
{
    using enum EngineOption::Type;
    static const std::map<std::string_view, EngineOption::Type> types{
        {"-check", Check}, {"-spin", Spin},   {"-slider", Spin},   {"-combo", Combo}, {"-string", Text},
        {"-file", File},   {"-path", Folder}, {"-button", Button}, {"-save", Button}, {"-reset", Button}};
    std::string_view rest = text;
    std::string_view type;
    while (!types.contains(type = takeCecpWord(rest))) {
        if (type.empty())
            return std::nullopt;
    }
    EngineOption option{.name = std::string(trimmed({text.begin(), type.begin()})), .type = types.at(type)};
    if (option.type == Check) {
        option.defaultValue = trimmed(rest) == "0" ? "false" : "true";
    } else if (option.type == Spin) {
        option.defaultValue = takeCecpWord(rest);
        option.min = toNumber<std::int64_t>(takeCecpWord(rest)).value_or(0);
        option.max = toNumber<std::int64_t>(takeCecpWord(rest)).value_or(0);
    } else if (option.type == Combo) {
        readCecpChoices(rest, option);
    } else {
        option.defaultValue = trimmed(rest);
    }
    return option;
}

std::optional<std::string_view> readCecpRefusal(std::string_view line)
{
    constexpr std::string_view lead = "illegal move";
    if (lowered(line.substr(0, lead.size())) != lead)
        return std::nullopt;
    const std::string_view rest = trimmed(line.substr(lead.size()));
    return rest.ends_with('}') ? std::string_view() : rest.substr(rest.find_last_of(" :)") + 1);
}

std::optional<std::string_view> readCecpResult(std::string_view line)
{
    constexpr auto resignations = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"White resigns", "0-1"}, {"Black resigns", "1-0"}, {"computer resigns", "resign"}});
    for (const auto& [phrase, claim] : resignations) {
        if (line.starts_with(phrase))
            return claim;
    }
    const std::string_view word = takeCecpWord(line);
    return word == "resign" || word == "1-0" || word == "0-1" || word == "1/2-1/2" ? std::optional(word) : std::nullopt;
}

std::optional<EngineLine> readCecpThinking(std::string_view text, const Question& question)
{
    constexpr int mateScore = 100'000;
    std::string_view depthWord = takeCecpWord(text);
    // A sign after the depth is GNU Chess 4's, and says that the time is in seconds.
    const bool countsSeconds = !depthWord.empty() && !isDigit(depthWord.back());
    depthWord.remove_suffix(countsSeconds ? 1 : 0);
    const std::string_view scoreWord = takeCecpWord(text);
    const auto score = toNumber(scoreWord.substr(scoreWord.starts_with('+') ? 1 : 0));
    const auto time = toNumber<std::uint32_t>(takeCecpWord(text));
    EngineLine line{.depth = toNumber(depthWord), .nodes = toNumber<std::uint64_t>(takeCecpWord(text))};
    if (!line.depth || !score || !time || !line.nodes)
        return std::nullopt;
    const bool isMate = *score > mateScore || *score < -mateScore;
    line.evaluation = isMate ? question.mate(*score - (*score > 0 ? mateScore : -mateScore)) //
                             : question.centipawns(*score);
    line.time = Milliseconds(countsSeconds ? 1000 : 10) * *time;
    // The speed that engines give is in nodes for some and in thousands for others.
    if (*time > 0)
        line.nodesPerSecond = *line.nodes * (countsSeconds ? 1 : 100) / *time;

    if (const std::size_t tab = text.rfind('\t', text.find_first_not_of("0123456789 \t"));
        tab != std::string_view::npos) {
        const std::vector<std::string_view> extras = words(text.substr(0, tab));
        if (!extras.empty())
            line.tablebaseHits = toNumber<std::uint64_t>(extras.back());
        if (extras.size() > 1)
            line.selectiveDepth = toNumber(extras.front());
        text.remove_prefix(tab + 1);
    }
    text = trimmed(text);
    if (text.ends_with('?') || text.ends_with('!'))
        line.bound = text.ends_with('?') ? EngineLine::Bound::Upper : EngineLine::Bound::Lower;
    line.moves = question.readLine(cecpMoveWords(text));
    return line.moves.empty() ? std::nullopt : std::optional(line);
}

std::vector<std::string> cecpEditCommands(const Setup& setup, const Rules& rules)
{
    std::vector<std::string> commands{"edit", "#"};
    for (const Side side : {Side::White, Side::Black}) {
        for (const auto& [square, piece] : setup.men) {
            if (piece.side == side)
                commands.push_back(rules.kindOf(piece.type).letter + rules.squareName(square));
        }
        commands.emplace_back(side == Side::White ? "c" : ".");
    }
    return commands;
}

} // namespace kifolio
