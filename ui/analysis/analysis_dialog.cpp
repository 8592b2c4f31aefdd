#include "ui/analysis/analysis_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/engine/engine_chooser.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace kifolio::ui {

AnalysisDialog::AnalysisDialog(const Rules& rules, const AnalysisChoice& choice, Counts counts, QWidget* parent)
    : QDialog(parent), scope_(new QComboBox), engine_(new EngineChooser), limit_(new QComboBox),
      seconds_(new QDoubleSpinBox), depth_(new QSpinBox),
      marks_(new QCheckBox(tr("&Mark inaccuracies, mistakes and blunders"))),
      lines_(new QCheckBox(tr("Add the &better line to each"))),
      startsOver_(new QCheckBox(tr("&Repeat what has been analyzed in this way")))
{
    setWindowTitle(tr("Analyze Games"));
    scope_->setObjectName("scope");
    if (counts.selected > 1)
        scope_->addItem(tr("The selection (%1)").arg(gamesText(counts.selected)), static_cast<int>(Scope::Selection));
    if (counts.hasGame || counts.listed == 0)
        scope_->addItem(tr("This game"), static_cast<int>(Scope::Game));
    if (counts.listed > 0)
        scope_->addItem(tr("The whole list (%1)").arg(gamesText(counts.listed)), static_cast<int>(Scope::List));
    engine_->setRules(&rules);
    if (choice.engine)
        engine_->choose(choice.engine->name);
    marks_->setChecked(choice.options.marksFaults);
    lines_->setChecked(choice.options.addsLines);

    auto* hint = new QLabel;
    hint->setWordWrap(true);
    hint->setAlignment(Qt::AlignTop);
    hint->setMinimumHeight(3 * fontMetrics().lineSpacing());
    setTextRole(hint, TextRole::Secondary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("&Analyze"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto refresh = [this, hint, start] {
        start->setEnabled(engine_->engine().has_value());
        hint->setText(!start->isEnabled() ? tr("No engine in the list plays this game. Add one in the Engine menu.")
                      : scope() == Scope::Game
                          ? tr("Your own comments and marks stay as they are. Strip Engine Notes removes the rest.")
                          : tr("The notes are saved into the collection as the analysis goes on. You can stop at any "
                               "time, and go on later. Your own comments and marks stay as they are."));
    };
    connect(scope_, &QComboBox::currentIndexChanged, this, refresh);
    connect(engine_, &EngineChooser::chosen, this, refresh);
    refresh();

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->setSpacing(10);
    form->addRow(tr("&Games"), scope_);
    form->addRow(tr("&Engine"), engine_);
    form->addRow(tr("Each position"), makeLimitRow(choice.options.limits));
    limit_->setCurrentIndex(choice.options.limits.depth ? 1 : 0);
    for (QWidget* row : std::initializer_list<QWidget*>{marks_, lines_, startsOver_, hint, buttons})
        form->addRow(row);
    start->setDefault(true);
    resize(460, sizeHint().height());
}

QLayout* AnalysisDialog::makeLimitRow(const SearchLimits& limits)
{
    const auto inSeconds = [](Milliseconds time) { return std::chrono::duration<double>(time).count(); };
    limit_->addItems({tr("Seconds"), tr("Depth")});
    limit_->setAccessibleName(tr("Kind of limit"));
    seconds_->setAccessibleName(tr("Seconds"));
    seconds_->setObjectName("seconds");
    seconds_->setRange(inSeconds(shortestAnalysis), inSeconds(longestAnalysis));
    seconds_->setSingleStep(0.1);
    seconds_->setValue(inSeconds(limits.moveTime.value_or(*AnalysisOptions().limits.moveTime)));
    depth_->setAccessibleName(tr("Depth"));
    depth_->setRange(1, deepestAnalysis);
    depth_->setValue(limits.depth.value_or(12));
    auto* row = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{limit_, seconds_, depth_})
        row->addWidget(field, 1);
    depth_->hide();
    connect(limit_, &QComboBox::currentIndexChanged, this, [this](int index) {
        seconds_->setHidden(index != 0);
        depth_->setHidden(index == 0);
    });
    return row;
}

AnalysisDialog::Scope AnalysisDialog::scope() const
{
    return static_cast<Scope>(scope_->currentData().toInt());
}

AnalysisChoice AnalysisDialog::choice() const
{
    const SearchLimits limits = limit_->currentIndex() == 0
                                    ? SearchLimits{.moveTime = Milliseconds(qRound(1000 * seconds_->value()))}
                                    : SearchLimits{.depth = depth_->value()};
    return {engine_->engine(), {limits, marks_->isChecked(), lines_->isChecked(), startsOver_->isChecked()}};
}

} // namespace kifolio::ui
