#include "ui/engine/engine_form.h"

#include "core/engines/discovery.h"
#include "ui/collection/display_text.h"
#include "ui/engine/engine_roster.h"
#include "ui/engine/log_dialog.h"
#include "ui/engine/options_form.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kifolio::ui {

EngineForm::EngineForm(EngineRoster& roster, QWidget* parent)
    : QWidget(parent), roster_(roster), name_(new QLineEdit), command_(new QLineEdit), arguments_(new QLineEdit),
      folder_(new QLineEdit), protocol_(new QComboBox), status_(new QLabel), options_(new EngineOptionsForm)
{
    auto* form = new QFormLayout;
    const auto addField = [&](const QString& label, const char* id, QLineEdit* field, QWidget* row) {
        field->setObjectName(id);
        field->setAccessibleName(QString(label).remove('&'));
        connect(field, &QLineEdit::editingFinished, this, &EngineForm::takeFields);
        form->addRow(label, row);
    };
    addField(tr("&Name"), "engineName", name_, name_);
    addField(tr("Pro&gram"), "engineCommand", command_, withBrowseButton(command_, false));
    addField(tr("Arg&uments"), "engineArguments", arguments_, arguments_);
    addField(tr("F&older"), "engineFolder", folder_, withBrowseButton(folder_, true));
    folder_->setPlaceholderText(tr("The program's own"));
    protocol_->addItems({tr("Detect"), tr("UCI"), tr("CECP (XBoard)"), tr("GTP (Go)")});
    protocol_->setAccessibleName(tr("Protocol"));
    connect(protocol_, &QComboBox::activated, this, &EngineForm::takeFields);
    form->addRow(tr("Pro&tocol"), protocol_);

    status_->setObjectName("engineStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    status_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* statusRow = new QHBoxLayout;
    statusRow->addWidget(status_, 1);
    const auto addButton = [&](const QString& text, const char* id, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setFlat(true);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        statusRow->addWidget(button);
    };
    addButton(tr("&Log"), "engineShowLog", [this] { showEngineLog(spec_.name, roster_.logOf(spec_.name), this); });
    addButton(tr("Reset Option&s"), "engineReset", [this] {
        EngineSpec spec = spec_;
        spec.options.clear();
        keep(spec);
        options_->showOptions(offered_, {});
    });
    connect(options_, &EngineOptionsForm::edited, this,
            [this](const std::string& option, const std::optional<std::string>& value) {
                EngineSpec spec = spec_;
                spec.options.erase(option);
                if (value)
                    spec.options[option] = *value;
                keep(spec);
                remarkOnPath(option);
            });
    connect(options_, &EngineOptionsForm::pressed, this, &EngineForm::press);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addLayout(statusRow);
    layout->addWidget(options_, 1);
}

void EngineForm::edit(const std::string& name, bool takesName)
{
    const std::optional<EngineSpec> spec = roster_.named(name);
    options_->showOptions({}, {});
    probing_.abandon();
    status_->clear();
    spec_ = spec.value_or(EngineSpec{});
    showSpec();
    setEnabled(spec.has_value());
    if (spec)
        probe(takesName);
}

void EngineForm::showSpec()
{
    const std::pair<QLineEdit*, QString> texts[] = {{name_, fromUtf8(spec_.name)},
                                                    {command_, fromPath(spec_.command)},
                                                    {arguments_, fromUtf8(joinArguments(spec_.arguments))},
                                                    {folder_, fromPath(spec_.folder)}};
    for (const auto& [field, text] : texts) {
        if (field->text() != text)
            field->setText(text);
    }
    protocol_->setCurrentIndex(spec_.protocol ? 1 + static_cast<int>(*spec_.protocol) : 0);
}

void EngineForm::takeFields()
{
    if (spec_.name.empty())
        return;
    EngineSpec spec = spec_;
    spec.command = toPath(command_->text().trimmed());
    spec.arguments = splitArguments(arguments_->text().toStdString());
    spec.folder = toPath(folder_->text().trimmed());
    spec.protocol = protocol_->currentIndex() > 0 ? std::optional(static_cast<Protocol>(protocol_->currentIndex() - 1))
                                                  : std::nullopt;
    if (spec.command != spec_.command) {
        spec.protocol.reset();
        spec.variants.clear();
    }
    const bool startsOtherwise = spec != spec_;
    if (!name_->text().trimmed().isEmpty())
        spec.name = name_->text().trimmed().toStdString();
    keep(spec);
    showSpec();
    if (startsOtherwise)
        probe(false);
}

void EngineForm::keep(const EngineSpec& spec)
{
    const std::string before = std::exchange(spec_, spec).name;
    spec_.name = roster_.replace(before, spec);
    if (spec_.name != before)
        emit renamed();
}

void EngineForm::probe(bool takesName)
{
    offered_.clear();
    options_->showOptions({}, {});
    setTextRole(status_, TextRole::Secondary);
    status_->setText(tr("Starting…"));
    probing_.start(
        [spec = spec_, settings = roster_.settingsFor(spec_)](const Job& job) {
            return Engine::start(spec, settings, job.stop).map([](const auto& engine) { return engine->identity(); });
        },
        [this, takesName](const Result<EngineIdentity>& identity) {
            setTextRole(status_, identity ? TextRole::Secondary : TextRole::Error);
            if (identity)
                showIdentity(*identity, takesName);
            else
                status_->setText(fromUtf8(identity.error().message));
        });
}

void EngineForm::press(const std::string& button)
{
    emit roster_.buttonPressed(spec_.name, button);
    probing_.start([spec = spec_, settings = roster_.settingsFor(spec_),
                    button](const Job& job) { return Engine(spec, settings).press(button, job.stop); },
                   [this, button](const Result<std::string>& said) {
                       setTextRole(status_, said ? TextRole::Secondary : TextRole::Error);
                       status_->setText(said && said->empty() ? tr("Done: %1.").arg(fromUtf8(button))
                                                              : fromUtf8(said ? *said : said.error().message));
                   });
}

void EngineForm::remarkOnPath(const std::string& name)
{
    const auto option = std::ranges::find(offered_, name, &EngineOption::name);
    const auto value = spec_.options.find(name);
    const auto program = findProgram(spec_.command);
    if (option == offered_.end() || value == spec_.options.end() || value->second.empty() || !program ||
        (option->type != EngineOption::Type::File && option->type != EngineOption::Type::Folder))
        return;
    const std::filesystem::path path = (spec_.folder.empty() ? program->parent_path() : spec_.folder) / value->second;
    std::error_code ignored;
    const bool isThere = exists(path, ignored);
    const QString meaning = path == value->second ? QString() : tr(" A relative path starts from the engine's folder.");
    setTextRole(status_, isThere ? TextRole::Secondary : TextRole::Warning);
    status_->setText((isThere ? tr("%1 is %2.") : tr("%1: %2 does not exist.")).arg(fromUtf8(name), fromPath(path)) +
                     meaning);
}

void EngineForm::showIdentity(const EngineIdentity& identity, bool takesName)
{
    EngineSpec spec = spec_;
    spec.protocol = identity.protocol;
    spec.variants = identity.variants;
    if (takesName && !name_->isModified())
        spec.name = identity.name;
    keep(spec);
    // The other fields may hold what the user is typing.
    protocol_->setCurrentIndex(1 + static_cast<int>(identity.protocol));
    if (!name_->isModified())
        name_->setText(fromUtf8(spec_.name));
    const QString name = fromUtf8(identity.name);
    status_->setText(identity.author.empty() ? name : tr("%1 by %2").arg(name, fromUtf8(identity.author)));
    offered_ = identity.options;
    options_->showOptions(offered_, spec_.options);
}

} // namespace kifolio::ui
