#include "core/formats/sgf_writer.h"

#include "core/base/ascii.h"
#include "core/formats/sgf_game.h"
#include "core/formats/sgf_points.h"
#include "core/formats/sgf_scanner.h"
#include "core/go/go_rules.h"
#include "core/tree/reading_order.h"

#include <map>

namespace kifolio {
namespace {

/// The tags under SGF's names, each name once, with what the game knows and they do not say.
std::vector<Property> rootProperties(const GameInfo& info)
{
    std::vector<Property> properties;
    std::map<std::string_view, std::size_t> places;
    const auto valuesOf = [&](std::string_view name) -> std::vector<std::string>& {
        const auto [place, isNew] = places.try_emplace(name, properties.size());
        if (isNew)
            properties.push_back({std::string(name)});
        return properties[place->second].values;
    };
    for (const Tag& tag : info.tags) {
        const std::optional<Header> header = headerNamed(tag.name);
        if (tag.name != "GM" && tag.name != "FF" && tag.name != "CA")
            valuesOf(header ? namesOf(*header).sgf : tag.name).push_back(tag.value);
    }
    const BoardSize size = info.rules->board().size;
    if (sgf::parseSize(info.tag("SZ")).value_or(go::usualSize) != size)
        valuesOf("SZ") = {sgf::sizeText(size)};
    if (!places.contains("RU") && info.rules != go::rulesFor(size))
        valuesOf("RU") = {info.rules->id().substr(info.rules->id().rfind(':') + 1)};
    if (!places.contains("RE") && info.result != GameResult::Unknown)
        valuesOf("RE") = {info.result == GameResult::Draw ? "0" : info.result == GameResult::BlackWon ? "B+" : "W+"};
    return properties;
}

/// SGF has no start but the empty board, so any other is set up in the root.
Step rootStep(const Game& game)
{
    Step step = game.tree.step(rootNode);
    if (game.info.start.empty())
        return step;
    const auto start = game.info.rules->startPosition(game.info.start);
    if (!start)
        return step;
    (*start)->rearrange(step.placements, std::nullopt);
    step.placements.clear();
    for (const PlacedPiece& man : (*start)->setup().men)
        step.placements.push_back({man.square, man.piece});
    if (!step.turn && !step.move && (*start)->turn() == Side::White)
        step.turn = Side::White;
    return step;
}

class SgfTreeWriter {
public:
    SgfTreeWriter(std::string& out, const Game& game) : out_(out), game_(game), size_(game.info.rules->board().size) {}

    Result<> write()
    {
        const GameTree& tree = game_.tree;
        out_ += "(;GM[1]FF[4]CA[UTF-8]";
        for (const Property& property : rootProperties(game_.info))
            writeProperty(property);
        writeNode(rootStep(game_), tree.annotations(rootNode));
        startLine();
        for (const NodeId node : fileOrder(tree)) {
            if (node != rootNode)
                writeChild(node);
        }
        out_ += ")\n";
        if (badName_)
            return failure("SGF cannot hold a property named \"{}\": its names are capital letters", *badName_);
        return {};
    }

private:
    [[nodiscard]] bool isBranch(NodeId node) const
    {
        const GameTree& tree = game_.tree;
        return tree.nextSibling(*tree.firstChild(*tree.parent(node))).has_value();
    }

    void writeChild(NodeId node)
    {
        constexpr std::size_t lineWidth = 72;
        const GameTree& tree = game_.tree;
        if (isBranch(node) || out_.size() - lineStart_ >= lineWidth)
            startLine();
        // At the start of a line, a variation with a property of the root would be read as the next game.
        const auto& properties = tree.annotations(node).properties;
        const bool looksLikeRoot = !std::ranges::all_of(properties, sgf::isNodeProperty, &Property::name);
        out_ += !isBranch(node) ? ";" : looksLikeRoot ? " (;" : "(;";
        writeNode(tree.step(node), tree.annotations(node));
        if (tree.firstChild(node))
            return;
        // A leaf ends its own branch, and every branch above of which it is the last.
        for (; node != rootNode; node = *tree.parent(node)) {
            out_ += isBranch(node) ? ")" : "";
            if (tree.nextSibling(node))
                break;
        }
    }

    void startLine()
    {
        if (lineStart_ != out_.size())
            out_ += '\n';
        lineStart_ = out_.size();
    }

    void writeNode(const Step& step, const Annotations& annotations)
    {
        if (step.move) {
            out_ += step.move->side == Side::Black ? "B[" : "W[";
            if (!step.move->legs.empty())
                out_ += sgf::pointText(step.move->legs.front().to, size_);
            out_ += ']';
        }
        if (!step.placements.empty()) {
            writePlacements("AB", step, Side::Black);
            writePlacements("AW", step, Side::White);
            if (!sgf::clearsBoard(annotations))
                writePlacements("AE", step, std::nullopt);
        }
        if (step.turn)
            out_ += step.turn == Side::Black ? "PL[B]" : "PL[W]";
        if (!annotations.empty())
            writeAnnotations(annotations);
    }

    void writePlacements(std::string_view name, const Step& step, std::optional<Side> side)
    {
        for (const auto& [square, piece] : step.placements) {
            if (piece ? side == piece->side : !side)
                out_.append(std::exchange(name, {})).append("[").append(sgf::pointText(square, size_)).append("]");
        }
    }

    void writeAnnotations(const Annotations& annotations)
    {
        for (const Property& property : annotations.properties)
            writeProperty(property);
        Property glyphs{std::string(sgf::glyphProperty)};
        for (const Nag nag : annotations.nags)
            glyphs.values.push_back(std::to_string(static_cast<int>(nag)));
        if (!glyphs.values.empty())
            writeProperty(glyphs);
        std::string text;
        for (const Comment& comment : annotations.comments)
            text.append(text.empty() ? "" : "\n").append(comment.text);
        if (!text.empty())
            writeProperty({"C", {std::move(text)}});
    }

    void writeProperty(const Property& property)
    {
        if (property.name.empty() || !std::ranges::all_of(property.name, isUpper))
            badName_ = property.name;
        out_ += property.name;
        for (const std::string& value : property.values) {
            out_ += '[';
            sgf::appendEscaped(out_, value);
            out_ += ']';
        }
        out_ += property.values.empty() ? "[]" : "";
    }

    std::string& out_;
    const Game& game_;
    BoardSize size_;
    std::size_t lineStart_ = 0;
    std::optional<std::string> badName_;
};

} // namespace

Result<std::string> sgfText(const Game& game)
{
    const GameInfo& info = game.info;
    std::string out = info.textBefore.empty() ? "" : info.textBefore + '\n';
    if (info.isDamaged() || !info.rules)
        out.append(info.verbatim).push_back('\n');
    else if (const Result<> written = SgfTreeWriter(out, game).write(); !written)
        return passOn(written);
    return out.append(info.textAfter).append(info.textAfter.empty() ? "\n" : "\n\n");
}

void sgf::appendEscaped(std::string& out, std::string_view value)
{
    // After a bracket that stays open, the value's own end could be taken for its partner.
    std::vector<std::size_t> unclosed;
    for (std::size_t at = 0; (at = value.find_first_of("[]", at)) != std::string_view::npos; ++at) {
        if (value[at] == '[')
            unclosed.push_back(at);
        else if (!unclosed.empty())
            unclosed.pop_back();
    }
    for (std::size_t at = 0; at < value.size(); ++at) {
        // Text must not look like the start of the next game, a shift of ISO 2022, or an unclosed move.
        const std::string_view around = at > 0 ? value.substr(at - 1) : "";
        const auto opensNode = [&] {
            const auto next = std::find_if_not(value.begin() + at + 1, value.end(), isBlank);
            return next != value.end() && *next == ';';
        };
        const bool misleads = (around.starts_with("\n(") && opensNode()) || around.starts_with("\x1B$") ||
                              (at <= 2 && (value.substr(at).starts_with(";B[") || value.substr(at).starts_with(";W[")));
        if (value[at] == ']' || value[at] == '\\' || misleads || std::ranges::binary_search(unclosed, at))
            out += '\\';
        out += value[at];
    }
}

} // namespace kifolio
