#include "core/engines/dialogue.h"

#include "core/base/ascii.h"
#include "core/engines/cecp_dialogue.h"
#include "core/engines/gtp_dialogue.h"
#include "core/engines/uci_dialogue.h"
#include "core/text/decode.h"

namespace kifolio {
namespace {

std::string withoutControls(std::string text)
{
    std::ranges::replace_if(
        text, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return text;
}

} // namespace

std::unique_ptr<Dialogue> Dialogue::in(Protocol protocol)
{
    if (protocol == Protocol::Uci)
        return std::make_unique<UciDialogue>();
    if (protocol == Protocol::Cecp)
        return std::make_unique<CecpDialogue>();
    return std::make_unique<GtpDialogue>();
}

void Dialogue::setOption(std::string_view name, std::string value)
{
    const EngineOption* option = identity_.option(name);
    if (!option)
        return;
    if (option->type == EngineOption::Type::Spin) {
        const auto number = toNumber<std::int64_t>(trimmed(value));
        if (!number)
            return;
        value = std::to_string(std::clamp(*number, option->min, option->max));
    }
    if (value == optionValue(*option))
        return;
    sayOption(*option, value);
    optionValues_[option->name] = std::move(value);
}

bool Dialogue::press(std::string_view button)
{
    const EngineOption* option = identity_.option(button);
    if (!option || option->type != EngineOption::Type::Button)
        return false;
    sayOption(*option, {});
    awaitEcho();
    return true;
}

void Dialogue::prepare(Question question, bool isNewGame)
{
    isNewGame |= !question_.position || &question_.rules() != &question.rules();
    question_ = std::move(question);
    question_.dialect = {identity_.protocol == Protocol::Uci, question_.isFischer};
    guidance_ = {};
    result_ = {};
    hasNews_ = false;
    state_ = State::Preparing;
    sayPosition(isNewGame);
}

std::string Dialogue::optionValue(const EngineOption& option) const
{
    const auto found = optionValues_.find(option.name);
    return found == optionValues_.end() ? option.defaultValue : found->second;
}

void Dialogue::tell(std::string_view message)
{
    constexpr std::size_t longest = 1000;
    if (message_.size() < longest)
        message_ += (message_.empty() ? "" : " ") + engineWords(message);
}

void Dialogue::addVariant(std::string_view name)
{
    constexpr std::size_t mostVariants = 2000;
    constexpr std::size_t longestName = 80;
    const auto isPlain = [](char c) { return c > ' ' && c <= '~' && c != '|'; };
    if (!name.empty() && name.size() <= longestName && std::ranges::all_of(name, isPlain) &&
        identity_.variants.size() < mostVariants)
        identity_.variants.emplace_back(name);
}

void Dialogue::addOption(EngineOption option)
{
    constexpr std::size_t mostOptions = 1000;
    option.max = std::max(option.min, option.max);
    if (option.defaultValue == "<empty>")
        option.defaultValue.clear();
    if (!option.name.empty() && identity_.options.size() < mostOptions && !identity_.option(option.name))
        identity_.options.push_back(std::move(option));
}

void Dialogue::say(std::string line)
{
    output_.push_back(withoutControls(std::move(line)));
}

void Dialogue::blame(std::string_view deed)
{
    if (!fault_)
        fault_ = Error{std::string(deed)};
}

void Dialogue::setLines(std::vector<EngineLine> lines)
{
    std::erase_if(lines, [this](const EngineLine& line) {
        return line.moves.empty() || (identity_.canExclude && question_.excludes(line.moves.front()));
    });
    if (lines.empty())
        return;
    lines.resize(std::min(lines.size(), static_cast<std::size_t>(question_.request.lines)));
    result_.evaluation = lines.front().evaluation;
    result_.lines = std::move(lines);
    hasNews_ = true;
}

void Dialogue::answerWith(std::string_view moveText)
{
    state_ = State::Idle;
    const std::vector<Move> line = question_.readLine({&moveText, 1});
    if (line.empty())
        blame(fmt::format("played the illegal move {}", engineWords(moveText)));
    else
        result_.move = line.front();
}

void Dialogue::answerWithBestLine()
{
    state_ = State::Idle;
    if (!result_.lines.empty())
        result_.move = result_.lines.front().moves.front();
}

void Dialogue::answerByResigning()
{
    if (question_.isAnalysis()) {
        answerWithBestLine();
        return;
    }
    state_ = State::Idle;
    result_.resigns = true;
}

std::string engineWords(std::string_view text)
{
    constexpr std::size_t longest = 160;
    text = trimmed(text);
    return toUtf8(withoutControls(std::string(text.substr(0, longest)))) + (text.size() > longest ? "..." : "");
}

} // namespace kifolio
