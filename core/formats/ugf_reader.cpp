#include "core/base/ascii.h"
#include "core/formats/server_record.h"
#include "core/formats/sgf_game.h"
#include "core/go/go_rules.h"

#include <map>

// A UGF file has sections: [Header], the moves in [Data], and after a review the whole tree in [ReviewNode].
namespace kifolio::sgf {
namespace {

using UgfLines = std::vector<std::string_view>;

std::string_view ugfField(std::string_view list, std::size_t index)
{
    const std::vector<std::string_view> fields = split(list, ',');
    return index < fields.size() ? trimmed(fields[index]) : std::string_view{};
}

int ugfNumber(std::string_view list, std::size_t index)
{
    return toNumber<std::uint16_t>(ugfField(list, index)).value_or(0);
}

/// From "B,7.50", "W,C" or "D".
std::string ugfResult(std::string_view winner)
{
    const std::string_view side = ugfField(winner, 0);
    if (side != "B" && side != "W")
        return side == "D" ? "0" : side == "N" ? "Void" : "";
    std::string_view margin = ugfField(winner, 1);
    while (margin.find('.') != std::string_view::npos && (margin.ends_with('0') || margin.ends_with('.')))
        margin.remove_suffix(1);
    return fmt::format("{}+{}", side, margin == "C" ? "R" : margin);
}

class UgfReader {
public:
    explicit UgfReader(Transcript& transcript) : transcript_(transcript)
    {
        std::string_view section;
        for (const std::string_view line : transcript.lines()) {
            if (line.size() > 2 && line.starts_with('[') && line.ends_with(']') &&
                std::ranges::all_of(line.substr(1, line.size() - 2), isLetter))
                section = line;
            else if (!line.empty())
                sections_[section].push_back(line);
        }
        for (const std::string_view line : takeSection("[Header]")) {
            if (const std::size_t equals = line.find('='); equals != std::string_view::npos)
                head_.emplace(line.substr(0, equals), line.substr(equals + 1));
            else
                sections_[""].push_back(line);
        }
        size_ = parseSize(head_["Size"]).value_or(go::usualSize);
    }

    void read()
    {
        addTags();
        const UgfLines data = takeSection("[Data]");
        const UgfLines review = takeSection("[ReviewNode]");
        gatherComments(review.empty() ? "[Figure]" : "[ReviewComment]", review.empty() ? ".Text" : ".Comment");
        for (const auto& [name, lines] : sections_) {
            for (const std::string_view line : lines)
                transcript_.add("GC", line, line);
        }
        // Handicap stones are moves with the number 0.
        for (const std::string_view line : data) {
            if (isMove(line) && ugfField(line, 2) == "0")
                transcript_.add(ugfField(line, 1)[0] == 'B' ? "AB" : "AW", pointOf(line), line);
        }
        if (review.empty())
            addMoves(data);
        else
            addReview(review);
        while (!comments_.empty())
            addComments(comments_.begin()->first);
    }

private:
    UgfLines takeSection(std::string_view name) { return std::exchange(sections_[name], {}); }

    void addTags()
    {
        const auto add = [&](std::string_view name, std::string_view value) { transcript_.add(name, value, value); };
        add("SZ", head_["Size"]);
        add("PB", ugfField(head_["PlayerB"], 0));
        add("BR", ugfField(head_["PlayerB"], 1));
        add("PW", ugfField(head_["PlayerW"], 0));
        add("WR", ugfField(head_["PlayerW"], 1));
        add("EV", head_["Title"].substr(0, head_["Title"].find_last_not_of(',') + 1));
        add("PC", head_["Place"]);
        add("CP", head_["Copyright"]);
        add("US", head_["Writer"]);
        add("GC", head_["Comment"]);
        add("KM", ugfField(head_["Hdcp"], 1));
        if (ugfNumber(head_["Hdcp"], 0) > 1)
            add("HA", ugfField(head_["Hdcp"], 0));
        transcript_.add("RU", head_["Rule"] == "JPN" ? "Japanese" : head_["Rule"], {});
        transcript_.add("DT", isoDate(ugfField(head_["Date"], 0)), {});
        transcript_.add("RE", ugfResult(head_["Winner"]), {});
    }

    /// A line such as ".Comment,19" names the node or the move that the lines after it are about.
    void gatherComments(std::string_view section, std::string_view marker)
    {
        int number = 0;
        for (const std::string_view line : takeSection(section)) {
            if (ugfField(line, 0) == marker)
                number = ugfNumber(line, 1);
            else if (!line.starts_with(".End"))
                comments_[number].push_back(line);
        }
    }

    void addComments(int number)
    {
        if (const auto found = comments_.extract(number)) {
            for (const std::string_view line : found.mapped())
                transcript_.add("C", line, line);
        }
    }

    /// "QP,B1,1,0": the point, the side, the move's number and its time.
    static bool isMove(std::string_view line)
    {
        const std::string_view side = ugfField(line, 1);
        return ugfField(line, 0).size() == 2 && (side.starts_with('B') || side.starts_with('W'));
    }

    /// Empty for a pass, which is written as a point off the board.
    std::string pointOf(std::string_view line)
    {
        const int column = toUpper(line[0]) - 'A';
        const int row = toUpper(line[1]) - 'A';
        if (column >= size_.files || row >= size_.ranks)
            return {};
        return pointAt(column, head_["CoordinateType"] == "IGS" ? size_.ranks - 1 - row : row);
    }

    void addMoves(const UgfLines& lines)
    {
        addComments(0);
        for (const std::string_view line : lines) {
            if (!isMove(line)) {
                transcript_.addUnknown(line);
            } else if (ugfField(line, 2) != "0") {
                transcript_.addMove(ugfField(line, 1)[0] == 'B' ? Side::Black : Side::White, pointOf(line), line);
                addComments(ugfNumber(line, 2));
            }
        }
    }

    struct ReviewNode {
        std::string_view line;
        std::size_t parent = 0;
        std::vector<std::size_t> children;
    };

    /// "NODE,2,1,17,16" is a node's id, its side, and its column and row from 1. A variation branches off after the
    /// node before it, but stands in the file before that node's own continuation.
    std::vector<ReviewNode> reviewTree(const UgfLines& lines)
    {
        std::vector<ReviewNode> nodes(1);
        std::vector<std::size_t> forks;
        std::size_t current = 0;
        bool opensVariation = false;
        for (const std::string_view line : lines) {
            const std::string_view command = ugfField(line, 0);
            if (command == "VARIATION") {
                forks.push_back(current);
            } else if (command == "VARIATIONEND" && !forks.empty()) {
                current = forks.back();
                forks.pop_back();
            } else if (command != "NODE") {
                transcript_.addUnknown(line);
            } else if (nodes.size() == 1 && ugfNumber(line, 2) == 0) {
                nodes[0].line = line;
            } else {
                std::vector<std::size_t>& siblings = nodes[current].children;
                siblings.insert(opensVariation ? siblings.end() : siblings.begin(), nodes.size());
                nodes.push_back({line, std::exchange(current, nodes.size())});
            }
            opensVariation = command == "VARIATION";
        }
        return nodes;
    }

    void addReview(const UgfLines& lines)
    {
        const std::vector<ReviewNode> nodes = reviewTree(lines);
        std::vector<std::size_t> numbers(nodes.size());
        for (std::vector<std::size_t> pending{0}; !pending.empty();) {
            const std::size_t index = pending.back();
            const auto& [line, parent, children] = nodes[index];
            pending.pop_back();
            pending.insert(pending.end(), children.rbegin(), children.rend());
            numbers[index] = index == 0 ? 0 : transcript_.addNode(numbers[parent]);
            const int column = ugfNumber(line, 3) - 1;
            const int row = ugfNumber(line, 4) - 1;
            const bool isPass = column < 0 || column >= size_.files || row < 0 || row >= size_.ranks;
            if (const int side = ugfNumber(line, 2); side == 1 || side == 2)
                transcript_.add(side == 1 ? "B" : "W", isPass ? "" : pointAt(column, row), line);
            addComments(ugfNumber(line, 1));
        }
    }

    Transcript& transcript_;
    std::map<std::string_view, UgfLines> sections_;
    std::map<std::string_view, std::string_view> head_;
    std::map<int, UgfLines> comments_;
    BoardSize size_;
};

} // namespace

void transcribeUgf(Transcript& transcript)
{
    UgfReader(transcript).read();
}

} // namespace kifolio::sgf
