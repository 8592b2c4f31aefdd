#include "ui/board/move_typing.h"

#include "core/variants/unchecked.h"
#include "ui/document/game_cursor.h"

#include <algorithm>

namespace kifolio::ui {
namespace {

QString withoutSigns(QString text)
{
    text.removeIf([](QChar c) { return QStringView(u"x+#=-").contains(c); });
    return text.replace('0', 'O');
}

} // namespace

std::vector<Completion> completionsOf(const QString& typed, const GameCursor& cursor)
{
    const Position& position = *cursor.position();
    const QString wanted = withoutSigns(typed);
    std::vector<Completion> found;
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive}) {
        if (wanted.isEmpty() || !found.empty())
            break;
        for (const Move& move : position.legalMoves()) {
            const QString text = cursor.shownLabel(move, position);
            if (const QString bare = withoutSigns(text); bare.startsWith(wanted, sensitivity))
                found.push_back({move, text, bare.size() == wanted.size()});
        }
    }
    // With legality off, a whole move need not be among those listed.
    const bool isOpen = isUnchecked(position.rules()) && position.parseMove(typed.toStdString());
    if (isOpen)
        found.clear();
    if (found.empty() && cursor.turned() == Symmetry{}) {
        if (const auto move = position.parseMove(typed.toStdString()); move && position.isLegal(*move))
            found.push_back({*move, cursor.shownLabel(*move, position), true});
    }
    std::ranges::sort(found, {},
                      [](const Completion& one) { return std::pair(withoutSigns(one.text).size(), one.text); });
    return found;
}

} // namespace kifolio::ui
