#include "core/fairy/catalog.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "tests/fuzz/targets.h"

namespace kifolio::fuzz {
namespace {

/// Larger games take too long to play on, and use the same code.
constexpr std::size_t longestSeed = 2500;

/// The rules' name, a FEN and a move, a line each.
void readFen(std::string_view input)
{
    const Rules* rules = findRules(takeLine(input));
    if (!rules)
        return;
    const auto position = rules->startPosition(takeLine(input));
    if (!position)
        return;
    const std::string text = rules->setupText((*position)->setup());
    const auto again = rules->startPosition(text);
    require(again && rules->setupText((*again)->setup()) == text, fmt::format("{} is read back", text));
    std::ignore = rules->checkPossible((*position)->setup());
    if (const Result<Move> move = (*position)->parseMove(input))
        (*position)->play(*move);
    playOn(**position, text.size());
}

std::optional<fairy::DefinitionFile> builtInFile(std::string_view name)
{
    for (const fairy::DefinitionFile& file : fairy::builtInFiles()) {
        if (file.text.size() < longestSeed && fairy::headingOf(file.text).name == name)
            return file;
    }
    return std::nullopt;
}

/// A definition file, or one piece's XBetza, which gets a file made for it.
void readDefinition(std::string_view input)
{
    const std::string text =
        input.starts_with("format")
            ? std::string(input)
            : fmt::format("format = 1\nname = own\nboard = 6x6\n"
                          "start = k2x2/1p4/2P1p1/2X3/6/1X3K w - - 0 1\n"
                          "piece K = king, K, royal\npiece P = pawn, fmWfcF\npiece X = other, {}\n",
                          input);
    Result<fairy::Variant> variant = fairy::readDefinition({"own.variant", text}, builtInFile);
    if (!variant)
        return require(variant.error().message.find(".variant") != std::string::npos, "a mistake names its file");
    const fairy::FairyRules rules(std::move(*variant));
    if (const auto position = rules.startPosition())
        playOn(**position, text.size());
}

std::vector<std::string> fenSeeds()
{
    std::vector<std::string> seeds{
        "chess\nr3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 3 30\nbxa8=Q+",
        "chess960\nrk5r/8/8/8/8/8/8/RK5R b HAha - 0 1\nO-O", "crazyhouse\nr3k3/8/8/8/8/8/8/Q~3K3[PNp] w q - 0 1\nN@c7",
        "seirawan\n<rnbqkbnr>/pppppppp/8/8/8/8/PPPPPPPP/<RNBQKBNR>[HEhe] w KQkq - 0 1\nNf3/H"};
    std::vector<const Rules*> games(knownRules().begin(), knownRules().end());
    for (const VariantEntry& entry : definedVariants()) {
        if (builtInFile(entry.name))
            games.push_back(findRules(entry.name));
    }
    for (const Rules* rules : games) {
        const auto position = std::move(*rules->startPosition());
        seeds.push_back(fmt::format("{}\n{}\n{}", rules->id(), rules->setupText(position->setup()),
                                    position->moveText(position->legalMoves().front())));
    }
    return seeds;
}

std::vector<std::string> definitionSeeds()
{
    std::vector<std::string> seeds{"KNADcaKcabKmabK", "fmWfceFifmnD", "mRcpR", "afsW", "B2jR", "KisO2", "gQ", "oR@4"};
    for (const fairy::DefinitionFile& file : fairy::builtInFiles()) {
        if (file.text.size() < longestSeed)
            seeds.emplace_back(file.text);
    }
    return seeds;
}

} // namespace

std::vector<Target> rulesTargets()
{
    return {{"fen", readFen, fenSeeds()}, {"betza", readDefinition, definitionSeeds()}};
}

} // namespace kifolio::fuzz
