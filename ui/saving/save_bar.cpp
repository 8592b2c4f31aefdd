#include "ui/saving/save_bar.h"

#include "ui/collection/display_text.h"
#include "ui/saving/journal.h"
#include "ui/theme/elided_label.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace kifolio::ui {

SaveBar::SaveBar(Drafts& drafts, const Journal& journal, QAction& save, QAction& discard)
{
    setObjectName("saveBar");
    auto* state = new ElidedLabel(TextRole::Secondary);
    state->setObjectName("saveState");
    auto* warning = new ElidedLabel(TextRole::Warning);
    warning->setObjectName("journalProblem");
    warning->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 2, 8, 2);
    row->setSpacing(4);
    row->addWidget(state);
    row->addWidget(warning);
    row->addStretch(1);
    const auto addButton = [row](const QString& name, const QString& text, QAction& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setFlat(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(action.toolTip());
        connect(button, &QPushButton::clicked, &action, &QAction::trigger);
        row->addWidget(button);
    };
    addButton("discardChanges", tr("Discard"), discard);
    addButton("saveChanges", tr("Save"), save);

    connect(&drafts, &Drafts::changed, this, [this, &drafts, state] {
        const DraftPtr draft = drafts.shown();
        const bool isSaving = draft && draft->savesUnderWay > 0;
        state->setText(isSaving ? tr("Saving…") : markedAsUnsaved(tr("Unsaved changes"), true));
        setVisible(isSaving || (draft && draft->isUnsaved()));
    });
    connect(&journal, &Journal::problemChanged, warning, [warning](const QString& problem) {
        warning->setText(tr("No copy is kept against a crash. %1").arg(problem));
        warning->setVisible(!problem.isEmpty());
    });
    hide();
}

} // namespace kifolio::ui
