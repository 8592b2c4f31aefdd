#include "ui/edit/node_dialog.h"

#include "core/formats/record.h"
#include "ui/board/joseki_marks.h"
#include "ui/collection/display_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

QLineEdit* fieldFor(std::string& value, const char* name)
{
    auto* edit = new QLineEdit(fromUtf8(value));
    edit->setObjectName(name);
    QObject::connect(edit, &QLineEdit::textChanged, edit,
                     [&value](const QString& text) { value = text.trimmed().toStdString(); });
    return edit;
}

} // namespace

NodeDialog::NodeDialog(const GameCursor& cursor, QWidget* parent)
    : FormDialog(cursor, tr("Move Properties"), parent), facts_(nodeFacts(document().game(), node()))
{
    const bool isSgf = formatOf(document().game().info) != Format::Pgn;
    auto* form = new QFormLayout;
    body().addLayout(form);
    QLineEdit* name = fieldFor(facts_.name, "nodeName");
    form->addRow(tr("&Name"), name);

    auto* number = new QSpinBox;
    number->setObjectName("moveNumber");
    number->setRange(0, std::numeric_limits<std::uint16_t>::max());
    number->setSpecialValueText(isSgf || facts_.moveNumber ? tr("Automatic") : tr("Set it at the start of the game"));
    number->setValue(facts_.moveNumber.value_or(0));
    number->setEnabled(isSgf || facts_.moveNumber);
    connect(number, &QSpinBox::valueChanged, this, [this](int value) {
        facts_.moveNumber = value > 0 ? std::optional(static_cast<std::uint16_t>(value)) : std::nullopt;
    });
    form->addRow(tr("Move n&umber"), number);
    if (isSgf) {
        addSgfFields(*form);
        addFlags();
    }
    name->setFocus();
    setMinimumWidth(400);
}

void NodeDialog::addSgfFields(QFormLayout& form)
{
    form.addRow(tr("&Figure title"), fieldFor(facts_.figureTitle, "figureTitle"));
    QLineEdit* value = fieldFor(facts_.value, "nodeValue");
    value->setValidator(new QRegularExpressionValidator(QRegularExpression(R"([-+]?\d*\.?\d*)"), value));
    value->setPlaceholderText(tr("Black's lead, in points"));
    form.addRow(tr("&Value"), value);

    auto* joseki = new QComboBox;
    joseki->setObjectName("josekiClass");
    joseki->addItem(tr("None"));
    for (const JosekiClass kind :
         {JosekiClass::Joseki, JosekiClass::Variation, JosekiClass::Trick, JosekiClass::Mistake, JosekiClass::Outdated})
        joseki->addItem(josekiName(kind));
    joseki->setCurrentIndex(facts_.options.josekiClass ? static_cast<int>(*facts_.options.josekiClass) + 1 : 0);
    connect(joseki, &QComboBox::currentIndexChanged, this, [this](int index) {
        facts_.options.josekiClass = index > 0 ? std::optional(static_cast<JosekiClass>(index - 1)) : std::nullopt;
    });
    form.addRow(tr("&Joseki class"), joseki);

    auto* except = new QSpinBox;
    except->setObjectName("hideExcept");
    except->setRange(-1, std::numeric_limits<std::uint16_t>::max());
    except->setSpecialValueText(tr("Shown"));
    except->setPrefix(tr("Hidden, except the last "));
    except->setValue(facts_.options.hidePreviousExcept ? static_cast<int>(*facts_.options.hidePreviousExcept) : -1);
    connect(except, &QSpinBox::valueChanged, this, [this](int count) {
        facts_.options.hidePreviousExcept = count < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(count));
    });
    form.addRow(tr("&Earlier numbers"), except);
}

void NodeDialog::addFlags()
{
    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    body().addLayout(columns);
    const auto addGroup = [&](const QString& title, std::initializer_list<std::pair<NodeFlag, QString>> flags) {
        auto* group = new QGroupBox(title);
        auto* list = new QVBoxLayout(group);
        list->setContentsMargins(0, 4, 0, 0);
        columns->addWidget(group);
        for (const auto& [flag, text] : flags) {
            auto* box = new QCheckBox(text);
            box->setChecked(facts_.options.flags.contains(flag));
            connect(box, &QCheckBox::toggled, this, [this, own = flag](bool isOn) {
                facts_.options.flags.erase(own);
                if (isOn)
                    facts_.options.flags.insert(own);
            });
            list->addWidget(box);
        }
        return list;
    };
    addGroup(node() == rootNode ? tr("Reading the whole game") : tr("Reading"),
             {{NodeFlag::ClearBoard, tr("Clear the &board")},
              {NodeFlag::ShowNumbers, tr("&Show move numbers")},
              {NodeFlag::NoAutoNumbers, tr("No &automatic numbers")},
              {NodeFlag::ShowCoordinates, tr("Show coor&dinates")},
              {NodeFlag::JumpNext, tr("Jump to the ne&xt comment")},
              {NodeFlag::JumpPrevious, tr("Jump to the &previous comment")}});
    auto* key = new QCheckBox(tr("&Key moment"));
    key->setChecked(facts_.isKeyMoment);
    connect(key, &QCheckBox::toggled, this, [this](bool isOn) { facts_.isKeyMoment = isOn; });
    addGroup(tr("Its part in a problem or game"), {{NodeFlag::Right, tr("&Right")},
                                                   {NodeFlag::Wrong, tr("&Wrong")},
                                                   {NodeFlag::Force, tr("Force a c&hoice among the next")},
                                                   {NodeFlag::NotThis, tr("Not &this")},
                                                   {NodeFlag::Reference, tr("For reference on&ly")}})
        ->addWidget(key);
}

Result<> NodeDialog::apply()
{
    return change([this](GameEditor& editor) -> Result<> {
        setNodeFacts(editor, node(), facts_);
        return {};
    });
}

} // namespace kifolio::ui
