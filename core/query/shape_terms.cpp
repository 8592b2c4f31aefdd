#include "core/query/shape_terms.h"

#include "core/base/ascii.h"
#include "core/variants/registry.h"

namespace kifolio {
namespace {

/// By Shape::Point.
constexpr std::string_view shapeSigns = "OX.*";

struct WrittenShape {
    std::vector<std::string_view> rows;
    std::string_view topLeft; ///< After "at".
    std::string_view board;   ///< After "on".
};

Result<WrittenShape> splitShape(std::string_view value)
{
    const std::vector<std::string_view> parts = words(value);
    WrittenShape written{split(parts.empty() ? value : parts.front(), '/')};
    for (std::size_t i = 1; i < parts.size(); i += 2) {
        if (i + 1 == parts.size() || (parts[i] != "at" && parts[i] != "on"))
            return failure("join the rows with /; only their place may follow them, as in \"at Q4\" or \"on 13x13\"");
        (parts[i] == "at" ? written.topLeft : written.board) = parts[i + 1];
    }
    const std::size_t width = written.rows.front().size();
    for (const std::string_view row : written.rows) {
        if (row.find_first_not_of(shapeSigns) != std::string_view::npos)
            return failure("a point is X for Black, O for White, . for empty or * for anything");
        if (row.empty() || row.size() != width)
            return failure("every row needs the same number of points, and at least one");
    }
    return written;
}

Result<const Rules*> boardFor(const WrittenShape& written)
{
    const std::size_t extent = std::max(written.rows.size(), written.rows.front().size());
    const BoardSize usual = rulesWithShapes()->board().size;
    const auto side = static_cast<std::uint8_t>(std::clamp<std::size_t>(extent, usual.files, UINT8_MAX));
    const std::optional<BoardSize> size = written.board.empty() ? BoardSize{side, side} : parseBoardSize(written.board);
    if (const Rules* rules = size ? rulesWithShapes(size) : nullptr)
        return rules;
    return written.board.empty() ? failure("no board is as large as these rows")
                                 : failure("there is no board of size {}", written.board);
}

/// Unless it is told otherwise, a corner lies at the top left, a side at the top and a pattern in the middle.
Result<Region> regionFor(std::string_view field, const WrittenShape& written, const Rules& rules)
{
    const BoardSize board = rules.board().size;
    const int files = static_cast<int>(written.rows.front().size());
    const int ranks = static_cast<int>(written.rows.size());
    int left = field == "corner" ? 0 : (board.files - files) / 2;
    int bottom = (board.ranks - ranks) / (field == "pattern" ? 2 : 1);
    if (!written.topLeft.empty()) {
        const auto square = rules.parseSquare(written.topLeft);
        if (!square)
            return failure("{} is not a point of a {}x{} board", written.topLeft, board.files, board.ranks);
        left = square->file;
        bottom = square->rank + 1 - ranks;
    }
    if (left < 0 || bottom < 0 || left + files > board.files || bottom + ranks > board.ranks)
        return failure("these rows do not fit there on a {}x{} board", board.files, board.ranks);
    return Region{{static_cast<std::uint8_t>(left), static_cast<std::uint8_t>(bottom)},
                  {static_cast<std::uint8_t>(files), static_cast<std::uint8_t>(ranks)}};
}

Result<Edges> edgesFor(std::string_view field, bool isPlaced, Edges touched)
{
    if (field == "pattern")
        return Edges{};
    if (!isPlaced)
        return Edges{.left = field == "corner", .top = true};
    if (field == "corner" ? !touched.holdCorner() : !touched.any())
        return failure("there the rows touch no {} of the board", field);
    return touched;
}

} // namespace

bool isShapeField(std::string_view field)
{
    return field == "corner" || field == "side" || field == "pattern";
}

Result<RulesPattern> parseShape(std::string_view field, std::string_view value, bool eitherColour)
{
    const auto written = splitShape(value);
    const auto rules = written.and_then(boardFor);
    const auto region = rules.and_then([&](const Rules* board) { return regionFor(field, *written, *board); });
    const auto edges = region.and_then([&](Region place) {
        return edgesFor(field, !written->topLeft.empty(), Edges::touchedBy(place, (*rules)->board().size));
    });
    if (!edges)
        return passOn(edges);
    Shape shape{.region = *region, .edges = *edges, .eitherColour = eitherColour};
    for (std::size_t row = written->rows.size(); row-- > 0;) {
        for (const char sign : written->rows[row])
            shape.points.push_back(static_cast<Shape::Point>(shapeSigns.find(sign)));
    }
    return RulesPattern{*rules, std::move(shape)};
}

std::string shapeTermFor(const Rules& rules, const Setup& setup, Region region, std::span<const Square> anything)
{
    const BoardSize board = rules.board().size;
    const Shape shape = shapeIn(setup, board, region);
    std::string text;
    for (std::uint8_t rank = region.size.ranks; rank-- > 0;) {
        for (std::uint8_t file = 0; file < region.size.files; ++file) {
            const Square square{static_cast<std::uint8_t>(region.origin.file + file),
                                static_cast<std::uint8_t>(region.origin.rank + rank)};
            const bool isFree = std::ranges::find(anything, square) != anything.end();
            text += shapeSigns[static_cast<std::size_t>(isFree ? Shape::Point::Anything : shape.at({file, rank}))];
        }
        text += rank > 0 ? "/" : " at ";
    }
    text +=
        rules.squareName({region.origin.file, static_cast<std::uint8_t>(region.origin.rank + region.size.ranks - 1)});
    if (board != rulesWithShapes()->board().size)
        text += fmt::format(" on {}x{}", board.files, board.ranks);
    return fmt::format("{}:\"{}\"", shape.edges.holdCorner() ? "corner" : shape.edges.any() ? "side" : "pattern", text);
}

} // namespace kifolio
