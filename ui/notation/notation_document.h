#pragma once

#include "core/tree/game.h"

#include <set>

class QTextDocument;

namespace kifolio::ui {

class GameCursor;

struct CommentSpot {
    NodeId node;
    Comment::Place place;
    bool operator==(const CommentSpot&) const = default;
};

struct NotationOptions {
    bool figurines = false;
    bool allTags = false;
    bool engineData = false;           ///< Shows comments whole, and not as readableComment leaves them.
    std::set<NodeId> folded;           ///< The first nodes of the variations that show nothing more.
    std::optional<CommentSpot> edited; ///< Two empty paragraphs stand in for this comment.
};

/// Where things are in a written document.
struct NotationIndex {
    struct Span {
        NodeId node;
        int start = 0;
        int end = 0;
    };
    struct CommentSpan {
        CommentSpot spot;
        int start = 0;
        int end = 0;
    };
    struct Paragraph {
        int depth = 0;                   ///< In variations; no more than there is room to indent.
        std::optional<NodeId> variation; ///< The variation that begins here.
    };
    std::vector<Span> moves;           ///< In the order of the text.
    std::vector<Paragraph> paragraphs; ///< By block number.
    std::vector<CommentSpan> comments;
    std::optional<int> editedBlock; ///< The first of the two.
};

/// Pixels for each level of variations.
constexpr int variationIndent = 16;

/// Lays the cursor's game out in an empty document, in the theme's colours. Nothing is read as rich text.
NotationIndex writeNotation(QTextDocument& document, const GameCursor& cursor, const NotationOptions& options);

} // namespace kifolio::ui
