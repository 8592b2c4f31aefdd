#pragma once

#include "ui/edit/action_set.h"

namespace kifolio::ui {

/// A checkable action for each judgement, whose id is "glyph." and its number, and glyph.good and .bad, which do what
/// typing "!" and "?" does. Each has the words and the sign that are usual in the game's format.
class GlyphActions : public ActionSet {
    Q_OBJECT

public:
    enum class Group : std::uint8_t { Move, Position, Other, Diagram };

    GlyphActions(GameCursor& cursor, QObject* parent);

    [[nodiscard]] QList<QAction*> actions(Group group) const { return groups_.at(static_cast<std::size_t>(group)); }

private:
    std::array<QList<QAction*>, 4> groups_;
};

} // namespace kifolio::ui
