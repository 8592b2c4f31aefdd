#include "ui/ics/input_line.h"

#include "ui/theme/fonts.h"

#include <QKeyEvent>
#include <QRegularExpression>

namespace kifolio::ui {

InputLine::InputLine(QWidget* parent) : QLineEdit(parent)
{
    setObjectName("serverInput");
    setAccessibleName(tr("Command or message"));
    setMaxLength(1000);
    bindFont(this, FontRole::Console);
    connect(this, &QLineEdit::returnPressed, this, [this] {
        constexpr qsizetype mostRemembered = 200;
        const QString line = text();
        if (line.trimmed().isEmpty())
            return;
        if (!isSecret(line) && (history_.isEmpty() || history_.back() != line))
            history_.append(line);
        if (history_.size() > mostRemembered)
            history_.removeFirst();
        place_ = history_.size();
        setText({}); // Unlike clear, it empties what undo could bring back.
        emit entered(line);
    });
}

bool InputLine::isSecret(const QString& command)
{
    static const QRegularExpression change(R"(^\s*[$/]*pass(w(o(rd?)?)?)?\s)",
                                           QRegularExpression::CaseInsensitiveOption);
    return change.match(command).hasMatch();
}

void InputLine::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return QLineEdit::keyPressEvent(event);
    if (place_ == history_.size())
        draft_ = text();
    place_ = std::clamp<qsizetype>(place_ + (event->key() == Qt::Key_Up ? -1 : 1), 0, history_.size());
    setText(history_.value(place_, draft_));
}

} // namespace kifolio::ui
