#include "ui/commands/form_parts.h"

#include <QLabel>
#include <QSpinBox>

namespace kifolio::ui {

QLabel* makeParagraph(const char* name, TextRole role, const QString& text)
{
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    setTextRole(label, role);
    return label;
}

void setUnit(QSpinBox& field, const QString& one, const QString& many)
{
    const auto follow = [&field, one, many] { field.setSuffix(field.value() == 1 ? one : many); };
    QObject::connect(&field, &QSpinBox::valueChanged, &field, follow);
    follow();
}

} // namespace kifolio::ui
