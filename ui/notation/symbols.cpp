#include "ui/notation/symbols.h"

#include "core/variants/definitions.h"

#include <QCoreApplication>
#include <QHash>

namespace kifolio::ui {

QString nagText(std::span<const Nag> nags)
{
    static const QHash<int, QString> symbols{
        {1, "!"},    {2, "?"},    {3, "!!"},  {4, "??"},  {5, "!?"},  {6, "?!"},  {7, "□"},   {8, "□"},   {10, "="},
        {11, "="},   {12, "="},   {13, "∞"},  {14, "+="}, {15, "=+"}, {16, "±"},  {17, "∓"},  {18, "+−"}, {19, "−+"},
        {20, "+−−"}, {21, "−−+"}, {22, "⨀"},  {23, "⨀"},  {26, "○"},  {27, "○"},  {32, "⟳"},  {33, "⟳"},  {36, "↑"},
        {37, "↑"},   {40, "→"},   {41, "→"},  {44, "=∞"}, {45, "=∞"}, {130, "⇆"}, {131, "⇆"}, {132, "⇆"}, {133, "⇆"},
        {136, "⊕"},  {137, "⊕"},  {138, "⊕"}, {139, "⊕"}, {140, "∆"}, {141, "∇"}, {142, "≥"}, {143, "≤"}, {144, "="},
        {145, "RR"}, {146, "N"},  {201, "▦"}, {220, "▦"}, {221, "▦"},
    };
    constexpr int lastMoveMark = 6;
    QString marks;
    QString others;
    for (const Nag nag : nags) {
        const int number = static_cast<int>(nag);
        if (number <= lastMoveMark && marks.isEmpty())
            marks = symbols.value(number);
        else if (number != 0)
            others += QChar(QChar::Nbsp) + symbols.value(number, QString("‹%1›").arg(number));
    }
    return marks + others;
}

std::vector<std::pair<NodeFlag, QString>> problemFlagsAt(const GameTree& tree, NodeId node)
{
    constexpr std::pair<NodeFlag, const char*> problemFlagTexts[] = {
        {NodeFlag::Right, QT_TRANSLATE_NOOP("NodeNotes", "Right")},
        {NodeFlag::Wrong, QT_TRANSLATE_NOOP("NodeNotes", "Wrong")},
        {NodeFlag::Force, QT_TRANSLATE_NOOP("NodeNotes", "Forced choice")},
        {NodeFlag::NotThis, QT_TRANSLATE_NOOP("NodeNotes", "Not this")},
        {NodeFlag::Reference, QT_TRANSLATE_NOOP("NodeNotes", "For reference")},
    };
    const std::set<NodeFlag> flags = nodeOptions(tree, node).flags;
    std::vector<std::pair<NodeFlag, QString>> found;
    for (const auto& [flag, text] : problemFlagTexts) {
        if (flags.contains(flag))
            found.emplace_back(flag, QCoreApplication::translate("NodeNotes", text));
    }
    return found;
}

QString withFigurines(QString move, const Rules& rules)
{
    static const QHash<QString, QString> figurines{
        {"king", "♚"}, {"queen", "♛"}, {"rook", "♜"}, {"bishop", "♝"}, {"knight", "♞"}};
    // Shogi's bishop and Xiangqi's king look nothing like these.
    if (lookOf(rules).style != VariantLook::Style::Chess)
        return move;
    for (const PieceKind& kind : rules.pieces()) {
        if (const auto figurine = figurines.find(QString::fromStdString(kind.name)); figurine != figurines.end())
            move.replace(QString::fromStdString(kind.letter), *figurine);
    }
    return move;
}

QString resultSymbol(GameResult result)
{
    switch (result) {
    case GameResult::WhiteWon: return "1–0";
    case GameResult::BlackWon: return "0–1";
    case GameResult::Draw: return "½–½";
    case GameResult::Unknown: break;
    }
    return {};
}

} // namespace kifolio::ui
