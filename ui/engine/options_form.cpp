#include "ui/engine/options_form.h"

#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/theme/icons.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>
#include <QWheelEvent>

#include <climits>

namespace kifolio::ui {
namespace {

/// Kifolio sets these for each search.
bool isSetForEachSearch(const EngineOption& option)
{
    return option.name == "MultiPV" || option.name == "UCI_Chess960" || option.name == "UCI_AnalyseMode" ||
           option.name == "UCI_Variant" || option.name == "Okazaki rule" || option.name == "Ponder";
}

/// Leaves the wheel to the list that it is in, unless it has the focus.
template <typename Field>
class ScrollingField : public Field {
public:
    ScrollingField() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Field::wheelEvent(event);
        else
            event->ignore();
    }
};

} // namespace

EngineOptionsForm::EngineOptionsForm(QWidget* parent) : QScrollArea(parent)
{
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setAccessibleName(tr("Options"));
}

void EngineOptionsForm::showOptions(const std::vector<EngineOption>& options,
                                    const std::map<std::string, std::string>& values)
{
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 0, 8, 0);
    for (const EngineOption& option : options) {
        if (isSetForEachSearch(option))
            continue;
        if (option.type == EngineOption::Type::Button) {
            auto* button = new QPushButton(fromUtf8(option.name).replace('&', "&&"));
            button->setObjectName("option " + fromUtf8(option.name));
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, name = option.name] { emit pressed(name); });
            form->addRow(QString(), button);
            continue;
        }
        const auto value = values.find(option.name);
        QWidget* field = makeField(option, fromUtf8(value == values.end() ? option.defaultValue : value->second));
        QWidget* named = field->layout() ? field->focusProxy() : field;
        named->setObjectName("option " + fromUtf8(option.name));
        named->setAccessibleName(fromUtf8(option.name));
        if (!option.defaultValue.empty())
            named->setToolTip(plainToolTip(tr("Default: %1").arg(fromUtf8(option.defaultValue))));
        auto* label = new QLabel(fromUtf8(option.name));
        label->setTextFormat(Qt::PlainText);
        form->addRow(label, field);
    }
    // A field that loses the focus as it goes must not be taken for one of the next engine's.
    const QSignalBlocker blocker(this);
    setWidget(page);
}

QWidget* EngineOptionsForm::makeField(const EngineOption& option, const QString& value)
{
    using enum EngineOption::Type;
    const auto tell = [this, option](const QString& text) {
        const std::string now = text.toStdString();
        emit edited(option.name, now == option.defaultValue ? std::nullopt : std::optional(now));
    };
    if (option.type == Check) {
        auto* box = new QCheckBox;
        box->setChecked(value == "true");
        connect(box, &QCheckBox::toggled, this, [tell](bool isOn) { tell(isOn ? "true" : "false"); });
        return box;
    }
    if (option.type == Spin) {
        const auto bounded = [](std::int64_t number) {
            return static_cast<int>(std::clamp<std::int64_t>(number, INT_MIN, INT_MAX));
        };
        auto* spin = new ScrollingField<QSpinBox>;
        spin->setRange(bounded(option.min), bounded(option.max));
        spin->setValue(bounded(value.toLongLong()));
        spin->setKeyboardTracking(false);
        connect(spin, &QSpinBox::valueChanged, this, [tell](int number) { tell(QString::number(number)); });
        return spin;
    }
    if (option.type == Combo) {
        auto* combo = new ScrollingField<QComboBox>;
        for (const std::string& choice : option.choices)
            combo->addItem(fromUtf8(choice));
        combo->setCurrentText(value);
        connect(combo, &QComboBox::currentTextChanged, this, tell);
        return combo;
    }
    auto* edit = new QLineEdit(value);
    connect(edit, &QLineEdit::editingFinished, this, [tell, edit] { tell(edit->text()); });
    return option.type == Text ? edit : withBrowseButton(edit, option.type == Folder);
}

QWidget* withBrowseButton(QLineEdit* field, bool isFolder)
{
    auto* row = new QWidget;
    auto* button = new QToolButton;
    const QString title = isFolder ? EngineOptionsForm::tr("Choose a Folder") : EngineOptionsForm::tr("Choose a File");
    button->setIcon(icon("open"));
    button->setToolTip(title);
    button->setAccessibleName(title);
    QObject::connect(button, &QToolButton::clicked, field, [field = QPointer(field), isFolder, title] {
        QWidget* window = field->window();
        const QString path = isFolder ? chooseFolder(window, title) : chooseExistingFile(window, title, {});
        if (path.isEmpty() || !field)
            return;
        field->setText(path);
        emit field->editingFinished();
    });
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field);
    layout->addWidget(button);
    row->setFocusPolicy(Qt::StrongFocus);
    row->setFocusProxy(field);
    return row;
}

} // namespace kifolio::ui
