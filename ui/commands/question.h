#pragma once

#include <QMessageBox>
#include <QPushButton>

#include <functional>

namespace kifolio::ui {

/// A message in plain text with the ways out of it, and Cancel. It deletes itself when closed.
class Question : public QMessageBox {
public:
    /// Only the first few details are listed.
    Question(const QString& title, const QString& text, QStringList details, QWidget& window)
        : QMessageBox(NoIcon, title, {}, Cancel, &window)
    {
        constexpr qsizetype mostDetails = 8;
        if (const qsizetype more = details.size() - mostDetails; more > 1)
            details = details.first(mostDetails) << tr("and %1 more").arg(more);
        setAttribute(Qt::WA_DeleteOnClose);
        setTextFormat(Qt::PlainText);
        setText(details.isEmpty() ? text : text + "\n\n" + details.join('\n'));
    }

    /// The first answer that accepts is the default. It is acted on once the box has gone.
    void offer(const QString& name, const QString& text, ButtonRole role, const std::function<void()>& act)
    {
        QPushButton* answer = addButton(text, role);
        answer->setObjectName(name);
        if (role == AcceptRole && !defaultButton())
            setDefaultButton(answer);
        connect(this, &QDialog::finished, this, [this, answer, act] {
            if (clickedButton() == answer)
                act();
        });
    }
};

} // namespace kifolio::ui
