#include "core/fairy/movegen.h"
#include "core/fairy/notation.h"

namespace kifolio::fairy {
namespace {

/// The characters, and the one of WXF's signs that they all mean; "<" and ">" are the front and the rear piece.
constexpr auto chineseSigns = std::to_array<std::pair<std::string_view, char>>({
    {"帅帥将將", 'K'}, {"仕士", 'A'},  {"相象", 'E'},  {"马馬傌", 'H'}, {"车車俥", 'R'}, {"炮砲包", 'C'},
    {"兵卒", 'P'},     {"进進", '+'},  {"退", '-'},    {"平", '='},     {"前", '<'},     {"中", '|'},
    {"后後", '>'},     {"一１1", '1'}, {"二２2", '2'}, {"三３3", '3'},  {"四４4", '4'},  {"五５5", '5'},
    {"六６6", '6'},    {"七７7", '7'}, {"八８8", '8'}, {"九９9", '9'},
});

std::string signsOf(std::string_view text)
{
    std::string signs;
    while (!text.empty()) {
        const std::string_view character = text.substr(0, static_cast<unsigned char>(text.front()) < 0x80 ? 1 : 3);
        const auto found = std::ranges::find_if(
            chineseSigns, [&](const auto& sign) { return sign.first.find(character) != std::string_view::npos; });
        signs += found == chineseSigns.end() ? '?' : found->second;
        text.remove_prefix(character.size());
    }
    return signs;
}

/// Which of several like pieces on its file this one is; nothing if it is alone there.
char placeOnFile(const Board& board, Cell cell)
{
    const Variant& variant = board.variant();
    bool hasAhead = false;
    bool hasBehind = false;
    for (int rank = 0; rank < variant.size.ranks; ++rank) {
        const Cell other = variant.cellAt(variant.squareOf(cell).file, rank);
        if (other != cell && board.at(other) && board.at(other).piece() == board.at(cell).piece())
            (variant.rankFor(board.turn(), other) > variant.rankFor(board.turn(), cell) ? hasAhead : hasBehind) = true;
    }
    return hasAhead ? (hasBehind ? '|' : '>') : hasBehind ? '<' : ' ';
}

bool fitsSigns(const Board& board, const Action& action, std::string_view signs)
{
    const Variant& variant = board.variant();
    // Each side counts the files from its own right.
    const auto fileSign = [&](Cell cell) {
        const int file = variant.squareOf(cell).file;
        return static_cast<char>('0' + (board.turn() == Side::White ? variant.size.files - file : file + 1));
    };
    const int advance = variant.rankFor(board.turn(), action.to) - variant.rankFor(board.turn(), action.from);
    const bool keepsFile = fileSign(action.from) == fileSign(action.to);
    const char letter = board.kindAt(action.from).letter.front();
    const bool isMover = (signs[0] == letter && signs[1] == fileSign(action.from)) ||
                         (signs[0] == placeOnFile(board, action.from) &&
                          (signs[1] == letter || (letter == 'P' && signs[1] == fileSign(action.from))));
    return isMover && signs[2] == "-=+"[signOf(advance) + 1] &&
           signs[3] == (keepsFile ? '0' + std::abs(advance) : fileSign(action.to));
}

} // namespace

Result<Action> parseChineseMove(const Board& board, std::string_view text)
{
    const std::string signs = signsOf(text);
    if (signs.size() != 4 || signs.find('?') != std::string::npos)
        return failure("{} is not a move", text);
    Actions actions = legalActions(board);
    std::erase_if(actions, [&](const Action& a) { return a.from == noCell || !fitsSigns(board, a, signs); });
    if (actions.size() != 1)
        return failure("{} is {}", text, actions.empty() ? "not a legal move" : "ambiguous");
    return actions.front();
}

} // namespace kifolio::fairy
