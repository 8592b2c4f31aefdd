#include "ui/edit/glyph_actions.h"

#include "core/edit/judgements.h"
#include "ui/document/game_text.h"
#include "ui/notation/symbols.h"

#include <QCoreApplication>

namespace kifolio::ui {
namespace {

struct GlyphEntry {
    GlyphActions::Group group;
    std::uint8_t number;
    const char* text;
    const char* key = "";
    const char* sgfText = nullptr;
    const char* sgfSign = nullptr;
};

using GlyphGroup = GlyphActions::Group;

constexpr GlyphEntry glyphEntries[] = {
    {GlyphGroup::Move, 1, QT_TRANSLATE_NOOP("Glyphs", "Good Move"), "", QT_TRANSLATE_NOOP("Glyphs", "Tesuji")},
    {GlyphGroup::Move, 3, QT_TRANSLATE_NOOP("Glyphs", "Brilliant Move"), "",
     QT_TRANSLATE_NOOP("Glyphs", "Brilliant Tesuji")},
    {GlyphGroup::Move, 5, QT_TRANSLATE_NOOP("Glyphs", "Interesting Move")},
    {GlyphGroup::Move, 6, QT_TRANSLATE_NOOP("Glyphs", "Doubtful Move")},
    {GlyphGroup::Move, 2, QT_TRANSLATE_NOOP("Glyphs", "Mistake"), "", QT_TRANSLATE_NOOP("Glyphs", "Bad Move")},
    {GlyphGroup::Move, 4, QT_TRANSLATE_NOOP("Glyphs", "Blunder"), "", QT_TRANSLATE_NOOP("Glyphs", "Very Bad Move")},
    {GlyphGroup::Position, 18, QT_TRANSLATE_NOOP("Glyphs", "White Is Winning"), "Alt+1",
     QT_TRANSLATE_NOOP("Glyphs", "Very Good for White"), "W++"},
    {GlyphGroup::Position, 16, QT_TRANSLATE_NOOP("Glyphs", "White Is Better"), "Alt+2",
     QT_TRANSLATE_NOOP("Glyphs", "Good for White"), "W+"},
    {GlyphGroup::Position, 14, QT_TRANSLATE_NOOP("Glyphs", "White Is Slightly Better"), "Alt+3"},
    {GlyphGroup::Position, 10, QT_TRANSLATE_NOOP("Glyphs", "Even Position"), "Alt+4"},
    {GlyphGroup::Position, 13, QT_TRANSLATE_NOOP("Glyphs", "Unclear Position"), "Alt+5"},
    {GlyphGroup::Position, 15, QT_TRANSLATE_NOOP("Glyphs", "Black Is Slightly Better"), "Alt+6"},
    {GlyphGroup::Position, 17, QT_TRANSLATE_NOOP("Glyphs", "Black Is Better"), "Alt+7",
     QT_TRANSLATE_NOOP("Glyphs", "Good for Black"), "B+"},
    {GlyphGroup::Position, 19, QT_TRANSLATE_NOOP("Glyphs", "Black Is Winning"), "Alt+8",
     QT_TRANSLATE_NOOP("Glyphs", "Very Good for Black"), "B++"},
    {GlyphGroup::Other, 146, QT_TRANSLATE_NOOP("Glyphs", "Novelty")},
    {GlyphGroup::Other, 7, QT_TRANSLATE_NOOP("Glyphs", "Only Move")},
    {GlyphGroup::Other, 140, QT_TRANSLATE_NOOP("Glyphs", "With the Idea")},
    {GlyphGroup::Other, 142, QT_TRANSLATE_NOOP("Glyphs", "Better Is")},
    {GlyphGroup::Other, 36, QT_TRANSLATE_NOOP("Glyphs", "White Has the Initiative")},
    {GlyphGroup::Other, 37, QT_TRANSLATE_NOOP("Glyphs", "Black Has the Initiative")},
    {GlyphGroup::Other, 40, QT_TRANSLATE_NOOP("Glyphs", "White Has an Attack")},
    {GlyphGroup::Other, 41, QT_TRANSLATE_NOOP("Glyphs", "Black Has an Attack")},
    {GlyphGroup::Other, 132, QT_TRANSLATE_NOOP("Glyphs", "White Has Counterplay")},
    {GlyphGroup::Other, 133, QT_TRANSLATE_NOOP("Glyphs", "Black Has Counterplay")},
    {GlyphGroup::Other, 44, QT_TRANSLATE_NOOP("Glyphs", "White Has Compensation")},
    {GlyphGroup::Other, 45, QT_TRANSLATE_NOOP("Glyphs", "Black Has Compensation")},
    {GlyphGroup::Other, 32, QT_TRANSLATE_NOOP("Glyphs", "White Leads in Development")},
    {GlyphGroup::Other, 33, QT_TRANSLATE_NOOP("Glyphs", "Black Leads in Development")},
    {GlyphGroup::Other, 26, QT_TRANSLATE_NOOP("Glyphs", "White Has More Space")},
    {GlyphGroup::Other, 27, QT_TRANSLATE_NOOP("Glyphs", "Black Has More Space")},
    {GlyphGroup::Other, 22, QT_TRANSLATE_NOOP("Glyphs", "White Is in Zugzwang")},
    {GlyphGroup::Other, 23, QT_TRANSLATE_NOOP("Glyphs", "Black Is in Zugzwang")},
    {GlyphGroup::Other, 138, QT_TRANSLATE_NOOP("Glyphs", "White Is Short of Time")},
    {GlyphGroup::Other, 139, QT_TRANSLATE_NOOP("Glyphs", "Black Is Short of Time")},
    {GlyphGroup::Diagram, 201, QT_TRANSLATE_NOOP("Glyphs", "&Diagram Here"), "Ctrl+D"},
};

void nameGlyph(QAction& action, const GlyphEntry& entry, const GameInfo& info)
{
    const Format format = formatOf(info);
    const Nag nag{entry.number};
    const bool isSgf = format != Format::Pgn;
    const QString sign = isSgf && entry.sgfSign ? entry.sgfSign : nagText({&nag, 1}).trimmed();
    const QString name = withSideNames(
        QCoreApplication::translate("Glyphs", isSgf && entry.sgfText ? entry.sgfText : entry.text), info.rules);
    action.setText(entry.group == GlyphGroup::Diagram ? name : name + "   " + sign);
    action.setIconText(sign);
    action.setVisible(hasStandardJudgement(format, nag));
}

} // namespace

GlyphActions::GlyphActions(GameCursor& cursor, QObject* parent) : ActionSet(cursor, parent)
{
    for (const GlyphEntry& entry : glyphEntries) {
        const Nag nag{entry.number};
        QAction* action = makeAction(this, QString("glyph.%1").arg(entry.number), {}, {QKeySequence(entry.key)},
                                     entry.group == Group::Diagram ? "diagram" : "");
        action->setCheckable(true);
        groups_.at(static_cast<std::size_t>(entry.group)).append(action);
        const auto rename = [action, &entry, &cursor] { nameGlyph(*action, entry, cursor.game().info); };
        connect(&cursor, &GameCursor::gameChanged, this, rename);
        rename();
        add(
            action, [this, &entry] { return entry.group != Group::Move || tree().step(node()).move; },
            [this, action, nag](bool isOn) {
                editHere(action, [&](GameEditor& editor) {
                    const Format format = formatOf(editor.game().info);
                    editor.annotate(node(), [&](Annotations& notes) { setJudgement(notes, nag, isOn, format); });
                });
            });
        follow([this, action, nag] { action->setChecked(hasJudgement(tree().annotations(node()), nag)); });
    }
    const auto addTyped = [this](const char* id, const QString& text, char sign) {
        QAction* action = makeAction(this, id, text, {QKeySequence(QString(sign))});
        add(
            action, [this] { return tree().step(node()).move.has_value(); },
            [this, action, sign] {
                editHere(action, [&](GameEditor& editor) {
                    const Format format = formatOf(editor.game().info);
                    editor.annotate(node(), [&](Annotations& notes) { typeMoveMark(notes, sign, format); });
                });
            });
    };
    addTyped("glyph.good", tr("Add an Exclamation Mark"), '!');
    addTyped("glyph.bad", tr("Add a Question Mark"), '?');
}

} // namespace kifolio::ui
