#include "ui/tree/node_notes.h"

#include "core/base/ascii.h"
#include "core/edit/node_facts.h"
#include "ui/board/joseki_marks.h"
#include "ui/notation/symbols.h"

#include <QCoreApplication>

namespace kifolio::ui {
namespace {

QString noteText(const char* source)
{
    return QCoreApplication::translate("NodeNotes", source);
}

struct Judgement {
    const char* property;
    const char* glyph;
    const char* text;
    const char* strongGlyph = nullptr; ///< For SGF's value 2.
    const char* strongText = nullptr;
};

constexpr Judgement sgfJudgements[] = {
    {"TE", "!", QT_TRANSLATE_NOOP("NodeNotes", "Tesuji"), "!!", QT_TRANSLATE_NOOP("NodeNotes", "Brilliant tesuji")},
    {"BM", "?", QT_TRANSLATE_NOOP("NodeNotes", "Bad move"), "??", QT_TRANSLATE_NOOP("NodeNotes", "Very bad move")},
    {"IT", "!?", QT_TRANSLATE_NOOP("NodeNotes", "Interesting move")},
    {"DO", "?!", QT_TRANSLATE_NOOP("NodeNotes", "Doubtful move")},
    {"GB", "B", QT_TRANSLATE_NOOP("NodeNotes", "Good for Black"), "B",
     QT_TRANSLATE_NOOP("NodeNotes", "Very good for Black")},
    {"GW", "W", QT_TRANSLATE_NOOP("NodeNotes", "Good for White"), "W",
     QT_TRANSLATE_NOOP("NodeNotes", "Very good for White")},
    {"DM", "=", QT_TRANSLATE_NOOP("NodeNotes", "Even position")},
    {"UC", "∞", QT_TRANSLATE_NOOP("NodeNotes", "Unclear position")},
    {"HO", "★", QT_TRANSLATE_NOOP("NodeNotes", "Key moment")},
    {"FG", "▦", QT_TRANSLATE_NOOP("NodeNotes", "Diagram")},
};

void addJudgements(NodeNotes& notes, const Annotations& annotations)
{
    const auto add = [&](const QString& glyph, const QString& text) {
        if (notes.glyph.isEmpty())
            notes.glyph = glyph;
        notes.judgements.append(text);
    };
    for (const Judgement& judgement : sgfJudgements) {
        const auto values = annotations.values(judgement.property);
        if (values.empty())
            continue;
        const bool isStrong = judgement.strongText && trimmed(values.front()) == "2";
        add(isStrong ? judgement.strongGlyph : judgement.glyph,
            noteText(isStrong ? judgement.strongText : judgement.text));
    }
    for (const Nag& nag : annotations.nags) {
        if (const QString glyph = nagText({&nag, 1}).trimmed(); !glyph.isEmpty())
            add(glyph, glyph);
    }
    if (const auto value = annotations.values("V"); !value.empty())
        notes.judgements.append(QCoreApplication::translate("NodeNotes", "Value %1")
                                    .arg(QString::fromStdString(value.front()).simplified()));
}

} // namespace

NodeNotes notesOf(const GameTree& tree, NodeId node)
{
    const Annotations& annotations = tree.annotations(node);
    if (annotations.empty())
        return {};
    const NodeOptions options = nodeOptions(tree, node);
    NodeNotes notes{.josekiClass = moveClass(tree, node)};
    notes.name = QString::fromStdString(nodeName(annotations)).simplified();
    QStringList paragraphs;
    for (const Comment& comment : annotations.comments)
        paragraphs.append(QString::fromStdString(proseOf(comment.text)));
    paragraphs.removeAll(QString());
    notes.comment = paragraphs.join('\n');
    for (const auto& [flag, text] : problemFlagsAt(tree, node)) {
        notes.problemFlag = notes.problemFlag.value_or(flag);
        notes.judgements.append(text);
    }
    if (options.josekiClass)
        notes.judgements.append(josekiName(*options.josekiClass));
    addJudgements(notes, annotations);
    return notes;
}

std::vector<int> stoneNumbers(const GameTree& tree)
{
    std::vector<int> numbers(tree.size());
    for (std::uint32_t i = 0; i < tree.size(); ++i) {
        const NodeId node{i};
        const auto parent = tree.parent(node);
        int next = parent ? numbers[indexOf(*parent)] + 1 : 1;
        if (const auto given = tree.annotations(node).values("MN"); !given.empty())
            next = toNumber<std::uint16_t>(trimmed(given.front())).value_or(next);
        numbers[i] = tree.step(node).move ? next : next - 1;
    }
    return numbers;
}

} // namespace kifolio::ui
