#include "ui/ics/seek_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSettings>
#include <QSpinBox>

namespace kifolio::ui {

SeekDialog::SeekDialog(QSettings& settings, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Seek a Game"));
    const auto number = [&](const char* key, int usual, const QString& unit) {
        auto* box = new QSpinBox;
        box->setRange(0, 999);
        box->setSuffix(unit);
        box->setValue(settings.value(key, usual).toInt());
        return box;
    };
    QSpinBox* minutes = number("server/minutes", 5, tr(" min"));
    QSpinBox* increment = number("server/increment", 3, tr(" s a move"));
    auto* colour = new QComboBox;
    colour->addItem(tr("Either"), "");
    colour->addItem(tr("White"), " white");
    colour->addItem(tr("Black"), " black");
    auto* opponent = new QLineEdit;
    opponent->setPlaceholderText(tr("Anyone"));
    opponent->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z0-9_-]{0,32}"), opponent));
    auto* rated = new QCheckBox(tr("&Rated"));
    rated->setChecked(settings.value("server/rated").toBool());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Seek"), QDialogButtonBox::AcceptRole);
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 16);
    form->addRow(tr("&Time"), minutes);
    form->addRow(tr("&Increment"), increment);
    form->addRow(tr("My &colour"), colour);
    form->addRow(tr("&Opponent"), opponent);
    form->addRow({}, rated);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &settings] {
        settings.setValue("server/minutes", minutes->value());
        settings.setValue("server/increment", increment->value());
        settings.setValue("server/rated", rated->isChecked());
        accept();
        emit chosen((opponent->text().isEmpty() ? "seek" : "match " + opponent->text()) +
                    QString(" %1 %2").arg(minutes->value()).arg(increment->value()) +
                    (rated->isChecked() ? " rated" : " unrated") + colour->currentData().toString());
    });
}

} // namespace kifolio::ui
