#include "ui/shell/variant_question.h"

#include "core/formats/reading.h"
#include "core/variants/definitions.h"

#include <QCoreApplication>
#include <QInputDialog>

#include <algorithm>

namespace kifolio::ui {
namespace {

struct VariantQuestion {
    Q_DECLARE_TR_FUNCTIONS(VariantQuestion)
};

} // namespace

void askForVariant(QWidget& window, const std::string& current, std::function<void(std::string)> onAnswer)
{
    QStringList titles{VariantQuestion::tr("As the file says"),
                       VariantQuestion::tr("Legality off, for unknown variants and illegal moves")};
    std::vector<std::string> names{"", std::string(Reading::legalityOff)};
    std::vector<VariantEntry> entries = definedVariants();
    std::ranges::sort(entries, {}, &VariantEntry::title);
    for (const VariantEntry& entry : entries) {
        titles += QString::fromStdString(entry.title);
        names.push_back(entry.name);
    }
    auto* dialog = new QInputDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(VariantQuestion::tr("Reopen as Variant"));
    dialog->setLabelText(VariantQuestion::tr("Read the games that name no variant as:"));
    dialog->setOkButtonText(VariantQuestion::tr("Reopen"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(titles);
    dialog->setTextValue(titles.value(std::ranges::find(names, current) - names.begin(), titles.front()));
    dialog->resize(420, 460);
    QObject::connect(dialog, &QInputDialog::textValueSelected, &window,
                     [titles, names, answer = std::move(onAnswer)](const QString& title) {
                         if (const qsizetype index = titles.indexOf(title); index >= 0)
                             answer(names[static_cast<std::size_t>(index)]);
                     });
    dialog->open();
}

} // namespace kifolio::ui
