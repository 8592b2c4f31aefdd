#include "core/formats/sgf_game.h"

#include "core/base/ascii.h"
#include "core/formats/go_values.h"
#include "core/formats/sgf_points.h"
#include "core/go/go_rules.h"
#include "core/text/lines.h"
#include "core/tree/reading_order.h"

#include <map>
#include <ranges>

namespace kifolio::sgf {
namespace {

using Value = Outline::Value;

/// Rectangles and XF[clear] let a few bytes set thousands of points, so a game's total is limited.
constexpr std::size_t mostPlacements = 4'000'000;

std::optional<Side> sideNamed(std::string_view text)
{
    const std::string name = lowered(trimmed(text));
    if (name == "b" || name == "1" || name == "black")
        return Side::Black;
    return name == "w" || name == "2" || name == "white" ? std::optional(Side::White) : std::nullopt;
}

/// Gathers the values of each name under its first appearance.
class PropertyList {
public:
    void add(const std::string& name, std::string text)
    {
        const auto [place, isNew] = places_.try_emplace(name, properties_.size());
        if (isNew)
            properties_.push_back({name});
        properties_[place->second].values.push_back(std::move(text));
    }

    std::vector<Property> take()
    {
        places_.clear();
        return std::exchange(properties_, {});
    }

private:
    std::vector<Property> properties_;
    std::map<std::string, std::size_t> places_;
};

/// Each point once, as it was set last: Black's stones, then White's, then the emptied points.
void normalizePlacements(std::vector<Placement>& placements, BoardSize size)
{
    std::vector<bool> isSet(std::size_t{size.files} * size.ranks);
    std::vector<Placement> kept;
    for (const Placement& placement : std::views::reverse(placements)) {
        const std::size_t point = placement.square.file * size.ranks + placement.square.rank;
        if (!isSet[point])
            kept.push_back(placement);
        isSet[point] = true;
    }
    placements.assign(kept.rbegin(), kept.rend());
    std::ranges::stable_sort(placements, {}, [](const Placement& placement) {
        return !placement.piece ? 2 : placement.piece->side == Side::White ? 1 : 0;
    });
}

class GameBuilder {
public:
    explicit GameBuilder(Outline& outline) : outline_(outline) {}

    Game build()
    {
        readTags();
        chooseRules();
        game_.info.result = parseGoResult(game_.info.header(Header::Result));
        if (!game_.info.rules)
            return std::move(game_);
        game_.tree.reserve(outline_.nodes.size());
        std::vector<NodeId> ids(outline_.nodes.size(), rootNode);
        for (std::size_t node = 0; node < ids.size() && placements_ <= mostPlacements; ++node)
            ids[node] =
                readNode(node, node == 0 ? rootNode : game_.tree.addChild(ids[outline_.nodes[node].parent], {}));
        if (placements_ > mostPlacements) {
            refuse(0, fmt::format("the game sets up more than {} points, which is the limit", mostPlacements));
            game_.tree = {};
        }
        replay();
        return std::move(game_);
    }

private:
    /// The Nihon Ki-in and Cyberoro have names of their own, two of which mean something else in SGF.
    void renameDialect()
    {
        const std::span<Value> root = std::span(outline_.values).first(outline_.valuesOf(0).size());
        const auto rename = [&](std::string_view from, std::string_view to, std::size_t shortest) {
            const auto found = std::ranges::find(root, from, &Value::name);
            if (found != root.end() && found->text.size() >= shortest &&
                std::ranges::count(root, to, &Value::name) == 0)
                found->name = to;
        };
        rename("TE", "EV", 2);
        rename("RD", "DT", 4);
        rename("KO", "KM", 1);
    }

    void readTags()
    {
        renameDialect();
        for (const Value& value : outline_.valuesOf(0)) {
            // These describe the file, and the writer has its own.
            if (value.name == "FF" || value.name == "CA" || (value.name == "GM" && isGo(value.text)) ||
                isNodeProperty(value.name))
                continue;
            std::string text = value.text;
            if (headerNamed(value.name)) {
                std::ranges::replace_if(text, isSpace, ' ');
                text = std::string(trimmed(text));
            }
            properties_.add(value.name, std::move(text));
        }
        for (Property& property : properties_.take()) {
            for (std::string& text : property.values)
                game_.info.tags.push_back({property.name, std::move(text)});
        }
    }

    static bool isGo(std::string_view game) { return toNumber(trimmed(game)).value_or(1) == 1; }

    void chooseRules()
    {
        GameInfo& info = game_.info;
        info.variant = "go";
        if (!outline_.refusal.empty())
            return refuse(0, outline_.refusal);
        for (const Value& value : outline_.valuesOf(0)) {
            if (value.name == "GM" && !isGo(value.text)) {
                info.variant = fmt::format("gm{}", trimmed(value.text));
                return refuse(value.place, fmt::format("GM[{}] is another game than Go", trimmed(value.text)));
            }
        }
        // Some old files begin with an empty root, and give the size in the next node.
        const auto isMove = [](const Value& value) { return value.name == "B" || value.name == "W"; };
        const auto head = std::max(std::ranges::find_if(outline_.values, isMove),
                                   outline_.values.begin() + std::ssize(outline_.valuesOf(0)));
        const auto written = std::ranges::find(outline_.values.begin(), head, "SZ", &Value::name);
        const bool isGiven = written != head && !trimmed(written->text).empty();
        const std::optional<BoardSize> size = isGiven ? parseSize(written->text) : go::usualSize;
        info.rules = size ? go::rulesFor(*size, go::ruleSetNamed(info.header(Header::RuleSet))) : nullptr;
        if (!info.rules)
            return refuse(written->place,
                          fmt::format("SZ[{}] is not a board of 2 to 52 lines", excerpt(written->text)));
        size_ = *size;
        if (size_ != go::usualSize && info.tag("SZ").empty())
            info.tags.push_back({"SZ", sizeText(size_)});
    }

    void refuse(std::size_t place, std::string reason)
    {
        game_.info.rules = nullptr;
        outline_.remarks.push_back({place, std::move(reason)});
    }

    /// Returns the node that its children follow, which is a later one if it holds several moves.
    NodeId readNode(std::size_t node, NodeId id)
    {
        Step step;
        for (const Value& value : outline_.valuesOf(node)) {
            if (value.name.size() == 1 && (value.name[0] == 'B' || value.name[0] == 'W')) {
                std::optional<Move> move = moveIn(value);
                if (move && step.move) {
                    outline_.remark(value.place, "a node has two moves; the second gets a node of its own");
                    finishNode(id, std::exchange(step, {}));
                    id = game_.tree.addChild(id, {});
                }
                if (move) {
                    step.move = std::move(move);
                    movePlaces_.resize(game_.tree.size());
                    movePlaces_[indexOf(id)] = value.place;
                    continue;
                }
            }
            if ((node != 0 || isNodeProperty(value.name)) && !readValue(value, step, game_.tree.annotations(id)))
                properties_.add(value.name, value.text);
        }
        finishNode(id, std::move(step));
        return id;
    }

    std::optional<Move> moveIn(const Value& value)
    {
        Move move{.side = value.name[0] == 'B' ? Side::Black : Side::White};
        if (const auto point = parsePoint(value.text, size_)) {
            move.legs.push_back({std::nullopt, *point});
        } else if (const std::string text = lowered(trimmed(value.text));
                   !text.empty() && text != "tt" && text != "pass") {
            remarkOffBoard(value);
            return std::nullopt;
        }
        return move;
    }

    void remarkOffBoard(const Value& value)
    {
        outline_.remark(value.place, fmt::format("{}[{}] is not on the {}x{} board", value.name, excerpt(value.text),
                                                 size_.files, size_.ranks));
    }

    /// False for a value that has no field of its own, or makes no sense in it.
    bool readValue(const Value& value, Step& step, Annotations& annotations)
    {
        if (value.name == "C") {
            if (const std::string_view text = trimmed(value.text); !text.empty() && annotations.comments.empty())
                annotations.comments.push_back({.text = std::string(text)});
            else if (!text.empty())
                annotations.comments.back().text.append("\n").append(text);
            return true;
        }
        if (value.name == "AB" || value.name == "AW" || value.name == "AE")
            return readPlacements(value, step);
        if (const auto side = value.name == "PL" ? sideNamed(value.text) : std::nullopt) {
            step.turn = side;
            return true;
        }
        const auto glyph = value.name == glyphProperty ? toNumber<std::uint8_t>(value.text) : std::nullopt;
        if (glyph)
            annotations.nags.push_back(Nag{*glyph});
        return glyph.has_value();
    }

    bool readPlacements(const Value& value, Step& step)
    {
        if (placements_ > mostPlacements || trimmed(value.text).empty())
            return true;
        const std::vector<Square> points = parsePoints(value.text, size_);
        if (points.empty())
            remarkOffBoard(value);
        const Piece stone{value.name == "AB" ? Side::Black : Side::White, {}};
        for (const Square point : points)
            step.placements.push_back({point, value.name == "AE" ? std::nullopt : std::optional(stone)});
        placements_ += points.size();
        return !points.empty();
    }

    void finishNode(NodeId id, Step step)
    {
        Annotations& annotations = game_.tree.annotations(id);
        annotations.properties = properties_.take();
        if (!step.placements.empty())
            normalizePlacements(step.placements, size_);
        if (clearsBoard(annotations)) {
            step.placements = onClearedBoard(std::move(step.placements), size_);
            placements_ += step.placements.size();
        }
        game_.tree.setStep(id, std::move(step));
    }

    void replay()
    {
        forEachStep(game_, [&](NodeId id, const Position& after, const Transition& transition) {
            if (!transition.brokenRule.empty()) {
                const Move& move = *game_.tree.step(id).move;
                outline_.remark(movePlaces_[indexOf(id)],
                                fmt::format("{}: {}", after.moveText(move), transition.brokenRule));
            }
            return true;
        });
    }

    Outline& outline_;
    Game game_;
    BoardSize size_;
    PropertyList properties_;
    std::vector<std::size_t> movePlaces_; ///< By node.
    std::size_t placements_ = 0;
};

} // namespace

Game gameFrom(Outline outline, std::string_view text, std::uint64_t firstLine)
{
    Game game = GameBuilder(outline).build();
    std::ranges::stable_sort(outline.remarks, {}, &Outline::Remark::place);
    for (Outline::Remark& remark : outline.remarks)
        game.info.warnings.push_back(
            {firstLine + countLineEnds(text.substr(0, remark.place)), std::move(remark.reason)});
    return game;
}

std::optional<BoardSize> parseSize(std::string_view text)
{
    const std::size_t separator = text.find_first_of(":x");
    const auto files = toNumber<std::uint8_t>(trimmed(text.substr(0, separator)));
    const auto ranks = toNumber<std::uint8_t>(trimmed(text.substr(separator == text.npos ? 0 : separator + 1)));
    return files && ranks ? std::optional(BoardSize{*files, *ranks}) : std::nullopt;
}

std::string sizeText(BoardSize size)
{
    return size.files == size.ranks ? std::to_string(size.files) : fmt::format("{}:{}", size.files, size.ranks);
}

bool isNodeProperty(std::string_view name)
{
    static constexpr std::string_view names[] = {
        "AB", "AE", "AR", "AW", "B",  "BL", "BM", "C",  "CH", "CR", "DD", "DM", "DO", "FG", "GB", "GW", "HO",
        "IT", "KO", "L",  "LB", "LN", "M",  "MA", "MN", "N",  "OB", "OW", "PL", "PM", "RG", "SE", "SI", "SL",
        "SQ", "TB", "TE", "TR", "TW", "UC", "V",  "VW", "W",  "WL", "XA", "XF", "XH", "XJ", "XS"};
    return std::ranges::binary_search(names, name);
}

bool clearsBoard(const Annotations& annotations)
{
    const std::span<const std::string> flags = annotations.values("XF");
    return std::ranges::find(flags, "clear") != flags.end();
}

} // namespace kifolio::sgf
