#include "ui/ics/connect_dialog.h"

#include "ui/collection/file_choice.h"
#include "ui/commands/form_parts.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>

namespace kifolio::ui {

QString serverLibrary(const QSettings& settings)
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/Server games.kifolio";
    return settings.value("server/library", usual).toString();
}

bool keepsWatchedGames(const QSettings& settings)
{
    return settings.value("server/keepsWatched", true).toBool();
}

ConnectDialog::ConnectDialog(QSettings& settings, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Connect to a Chess Server"));
    const auto field = [](const char* name, const QString& text, const QString& hint) {
        auto* edit = new QLineEdit(text);
        edit->setObjectName(name);
        edit->setPlaceholderText(hint);
        return edit;
    };
    QLineEdit* host = field("host", settings.value("server/host").toString(), tr("The server's name or address"));
    QLineEdit* name = field("name", settings.value("server/name").toString(), tr("Leave it empty to be a guest"));
    QLineEdit* password = field("password", {}, tr("Only for a registered name"));
    QLineEdit* library = field("path", serverLibrary(settings), {});
    library->setAccessibleName(tr("Library for the games"));
    name->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z][A-Za-z0-9_-]{0,31}|"), name));
    password->setEchoMode(QLineEdit::Password);
    auto* port = new QSpinBox;
    port->setObjectName("port");
    port->setRange(1, std::numeric_limits<std::uint16_t>::max());
    port->setValue(settings.value("server/port", ServerAddress().port).toInt());
    auto* keepsWatched = new QCheckBox(tr("Also the games that I &watch"));
    keepsWatched->setChecked(keepsWatchedGames(settings));
    QLabel* warning =
        makeParagraph("warning", TextRole::Warning,
                      tr("This protocol is not encrypted: others on the way can read your password, so use "
                         "one that you use nowhere else. Kifolio does not keep it."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("&Connect"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->addRow(tr("&Host"), host);
    form->addRow(tr("P&ort"), port);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("&Password"), password);
    form->addRow(warning);
    form->addRow(tr("Save games in"), makePathRow(*library, *this));
    form->addRow({}, keepsWatched);
    form->addRow(buttons);
    go->setDefault(true);
    setMinimumWidth(520);
    (host->text().isEmpty() || name->text().isEmpty() ? host : password)->setFocus();

    const auto check = [=] {
        go->setEnabled(!host->text().trimmed().isEmpty() && !library->text().trimmed().isEmpty());
    };
    connect(host, &QLineEdit::textChanged, this, check);
    connect(library, &QLineEdit::textChanged, this, check);
    check();
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &settings] {
        settings.setValue("server/host", host->text().trimmed());
        settings.setValue("server/port", port->value());
        settings.setValue("server/name", name->text());
        const QString path = typedPath(library->text(), ".kifolio");
        settings.setValue("server/library", path.endsWith(".kifolio") ? path : path + ".kifolio");
        settings.setValue("server/keepsWatched", keepsWatched->isChecked());
        accept();
        emit chosen({host->text().trimmed(), static_cast<std::uint16_t>(port->value())},
                    {name->text().toStdString(), password->text().toStdString()});
    });
}

} // namespace kifolio::ui
