#include "ui/engine/engine_chooser.h"

#include "ui/collection/display_text.h"
#include "ui/engine/engine_roster.h"

namespace kifolio::ui {

EngineChooser::EngineChooser(QWidget* parent) : QComboBox(parent)
{
    setAccessibleName(tr("Engine"));
    setPlaceholderText(tr("No engine"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(9);
    connect(&EngineRoster::instance(), &EngineRoster::changed, this, &EngineChooser::refill);
    connect(this, &QComboBox::currentIndexChanged, this, &EngineChooser::chosen);
    refill();
}

void EngineChooser::setRules(const Rules* rules)
{
    rules_ = rules;
    refill();
}

void EngineChooser::offerPerson(const QString& label)
{
    person_ = label;
    refill();
}

std::optional<EngineSpec> EngineChooser::engine() const
{
    const std::string name = currentData().toString().toStdString();
    return name.empty() ? std::nullopt : EngineRoster::instance().named(name);
}

void EngineChooser::choose(const std::string& name)
{
    if (const int index = name.empty() && !person_.isEmpty() ? 0 : findData(fromUtf8(name)); index >= 0)
        setCurrentIndex(index);
}

void EngineChooser::refill()
{
    const QVariant before = currentData();
    {
        const QSignalBlocker blocker(this);
        clear();
        if (!person_.isEmpty())
            addItem(person_, QString(""));
        const int firstEngine = count();
        for (const EngineSpec& spec : EngineRoster::instance().engines()) {
            if (!rules_ || spec.mayPlay(*rules_))
                addItem(fromUtf8(spec.name), fromUtf8(spec.name));
        }
        const int kept = before.isValid() ? findData(before) : -1;
        setCurrentIndex(kept >= 0 ? kept : std::min(firstEngine, count() - 1));
    }
    if (currentData() != before)
        emit chosen();
}

} // namespace kifolio::ui
