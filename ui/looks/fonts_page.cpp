#include "ui/looks/fonts_page.h"

#include "ui/looks/looks.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QStringListModel>

namespace kifolio::ui {

FontsPage::FontsPage(Looks& looks, QAction& figurines, QWidget* parent) : QWidget(parent), looks_(looks)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 12, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setColumnStretch(1, 1);
    auto* families = new QStringListModel(QFontDatabase::families(), this);
    for (const FontRole role : allFontRoles)
        addRow(*grid, role, *families);

    auto* pictures = new QCheckBox(tr("Fi&gurines in the notation and in engine output: ♘f3 for Nf3"));
    pictures->setObjectName("figurines");
    pictures->setChecked(figurines.isChecked());
    connect(pictures, &QCheckBox::clicked, &figurines, &QAction::setChecked);
    grid->setRowMinimumHeight(grid->rowCount(), 6);
    grid->addWidget(pictures, grid->rowCount(), 0, 1, -1);
    grid->setRowStretch(grid->rowCount(), 1);
}

QString FontsPage::nameOf(FontRole role)
{
    switch (role) {
    case FontRole::Clock: return tr("Clock");
    case FontRole::Messages: return tr("Messages");
    case FontRole::Coordinates: return tr("Coordinates");
    case FontRole::Tags: return tr("Tags");
    case FontRole::Comments: return tr("Comments");
    case FontRole::Notation: return tr("Notation");
    case FontRole::EngineOutput: return tr("Engine output");
    case FontRole::GameList: return tr("Game list");
    case FontRole::Console: return tr("Console");
    }
    return {};
}

void FontsPage::addRow(QGridLayout& grid, FontRole role, QAbstractItemModel& families)
{
    auto* family = new QComboBox;
    family->setModel(&families);
    family->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    family->setMinimumContentsLength(14);
    auto* size = new QDoubleSpinBox;
    size->setRange(5, 48);
    size->setSuffix(tr(" pt"));
    size->setKeyboardTracking(false);
    auto* bold = new QCheckBox(tr("Bold"));
    auto* italic = new QCheckBox(tr("Italic"));
    auto* scales = new QCheckBox(tr("Scale with board"));
    auto* reset = new QPushButton(tr("Reset"));
    reset->setFlat(true);
    const int row = static_cast<int>(role);
    int column = 0;
    grid.addWidget(new QLabel(nameOf(role)), row, column);
    const std::pair<QWidget*, QString> fields[] = {{family, tr("Family")},   {size, tr("Size")},
                                                   {bold, bold->text()},     {italic, italic->text()},
                                                   {scales, scales->text()}, {reset, reset->text()}};
    for (const auto& [field, meaning] : fields) {
        field->setAccessibleName(tr("%1: %2").arg(nameOf(role), meaning));
        grid.addWidget(field, row, ++column);
    }

    const auto show = [=] {
        const FontChoice choice = fontChoice(role);
        const QSignalBlocker quiet(size);
        family->setCurrentIndex(family->findText(QFontInfo(choice.font).family()));
        size->setValue(choice.font.pointSizeF());
        bold->setChecked(choice.font.bold());
        italic->setChecked(choice.font.italic());
        scales->setChecked(choice.scalesWithBoard);
        reset->setEnabled(choice != usualFontChoice(role));
    };
    const auto take = [=, this] {
        QFont font = fontChoice(role).font;
        if (family->currentIndex() >= 0)
            font.setFamilies({family->currentText()});
        font.setPointSizeF(size->value());
        if (font.bold() != bold->isChecked())
            font.setBold(bold->isChecked());
        font.setItalic(italic->isChecked());
        looks_.chooseFont(role, FontChoice{font, scales->isChecked()});
        reset->setEnabled(true);
    };
    show();
    connect(family, &QComboBox::activated, this, take);
    connect(size, &QDoubleSpinBox::valueChanged, this, take);
    for (const QCheckBox* box : {bold, italic, scales})
        connect(box, &QCheckBox::clicked, this, take);
    connect(reset, &QPushButton::clicked, this, [this, role, show] {
        looks_.chooseFont(role, std::nullopt);
        show();
    });
}

} // namespace kifolio::ui
