#include "ui/edit/annotation_panel.h"

#include "ui/edit/edit_notice.h"
#include "ui/edit/flag_actions.h"
#include "ui/edit/game_actions.h"
#include "ui/edit/glyph_actions.h"
#include "ui/edit/line_actions.h"
#include "ui/edit/markup_tools.h"
#include "ui/edit/palette.h"
#include "ui/edit/transposition_bar.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QMenu>

namespace kifolio::ui {

AnnotationPanel::AnnotationPanel(Browser& browser, BoardView& board, MergeActions::Selection selection, QWidget* parent)
    : QWidget(parent), menu_(new QMenu(tr("&Annotate"), this))
{
    menu_->setObjectName("annotate.menu");
    GameCursor& cursor = browser.cursor();
    auto* notice = new EditNotice(cursor);
    auto* palette = new Palette;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(notice);
    layout->addWidget(new TranspositionBar(cursor));
    layout->addWidget(palette);

    new LineActions(cursor, *notice, this);
    connect(new GameActions(cursor, *notice, *this), &GameActions::commentRequested, this,
            &AnnotationPanel::commentRequested);
    connect(new MergeActions(browser, std::move(selection), *notice, this), &MergeActions::treeMade, this,
            &AnnotationPanel::treeMade);
    const auto* glyphs = new GlyphActions(cursor, this);
    const auto* tools = new MarkupTools(cursor, board, *notice, *this);
    QAction* showPalette = makeAction(this, "view.palette", tr("Annotation &Palette"), {QKeySequence("F8")});
    showPalette->setCheckable(true);
    connect(showPalette, &QAction::toggled, palette, &QWidget::setVisible);
    palette->hide();

    const auto submenu = [this](const QString& title, const QList<QAction*>& actions) {
        QMenu* made = menu_->addMenu(title);
        made->addActions(actions);
        return made->menuAction();
    };
    using Group = GlyphActions::Group;
    menu_->addActions(named({"edit.comment", "edit.commentBefore", "glyph.201", "edit.node"}));
    QAction* moveGlyphs =
        submenu(tr("Judge the &Move"), glyphs->actions(Group::Move) + named({"-", "glyph.good", "glyph.bad"}));
    QAction* positionGlyphs = submenu(tr("&Judge the Position"), glyphs->actions(Group::Position));
    QAction* otherGlyphs = submenu(tr("&Other Glyphs"), glyphs->actions(Group::Other));
    QAction* marks = submenu(tr("Mar&k the Board"), tools->actions());
    const QList<QAction*> flags = (new FlagActions(cursor, this))->actions();
    submenu(tr("Problem &Flags"), flags);
    otherGlyphs->setIcon(icon("more"));
    otherGlyphs->setIconVisibleInMenu(false);
    const auto showSubmenus = [=] {
        otherGlyphs->setVisible(glyphs->actions(Group::Other).front()->isVisible());
        marks->setVisible(tools->actions().front()->isVisible());
    };
    connect(&cursor, &GameCursor::gameChanged, this, showSubmenus);
    showSubmenus();
    submenu(tr("&Lines"), named({"line.promote", "line.makeMain", "line.raise", "line.demote", "-", "line.deleteFrom",
                                 "line.deleteAfter", "line.deleteVariation", "-", "line.replaceMove", "line.nullMove",
                                 "edit.transposition"}));
    menu_->addActions(named({"edit.tags"}));
    submenu(tr("&Whole Game"), named({"edit.text", "edit.fileInfo", "-", "merge.here", "merge.new", "-",
                                      "strip.comments", "strip.variations", "strip.marks", "strip.engineNotes"}));

    moveActions_ =
        named({"edit.comment", "edit.commentBefore"}) + QList{moveGlyphs, positionGlyphs, otherGlyphs} +
        named({"glyph.201", "edit.node", "-", "line.promote", "line.makeMain", "line.demote", "line.replaceMove", "-",
               "line.cut", "line.copy", "line.paste", "line.deleteFrom", "line.deleteVariation", "-"});
    palette->addGroup(glyphs->actions(Group::Move));
    palette->addGroup(glyphs->actions(Group::Position) + QList{otherGlyphs});
    palette->addGroup(named({"edit.comment", "glyph.201", "edit.node", "edit.tags"}));
    palette->addGroup(named({"edit.undo", "edit.redo"}));
    palette->addGroup(flags);
    palette->addGroup(tools->actions());
}

void AnnotationPanel::takeKeysFrom(QWidget& view) const
{
    for (const char* id : {"edit.comment", "edit.commentBefore", "line.deleteFrom", "line.deleteVariation"}) {
        auto* action = findChild<QAction*>(id);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        view.addAction(action);
    }
}

QList<QAction*> AnnotationPanel::named(std::initializer_list<const char*> ids)
{
    QList<QAction*> actions;
    for (const QString id : ids) {
        actions.append(id == "-" ? new QAction(this) : findChild<QAction*>(id));
        actions.back()->setSeparator(id == "-");
    }
    return actions;
}

} // namespace kifolio::ui
