#include "ui/engine/log_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>

namespace kifolio::ui {
namespace {

class EngineLogDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EngineLogDialog)

public:
    EngineLogDialog(const std::string& name, std::shared_ptr<EngineLog> log, QWidget* parent)
        : QDialog(parent), log_(std::move(log)), text_(new QPlainTextEdit)
    {
        setObjectName("engineLog");
        setWindowTitle(tr("Log of %1").arg(fromUtf8(name)));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(820, 480);
        text_->setReadOnly(true);
        text_->setLineWrapMode(QPlainTextEdit::NoWrap);
        text_->setAccessibleName(tr("Log"));
        text_->setPlaceholderText(tr("This engine has not been started yet."));
        bindFont(text_, FontRole::Console);
        auto* legend = new QLabel(tr("> sent     < received     ! its error stream     * noted by Kifolio"));
        legend->setTextFormat(Qt::PlainText);
        setTextRole(legend, TextRole::Secondary);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->addButton(tr("C&opy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
                [this] { QApplication::clipboard()->setText(fromUtf8(log_->text())); });
        auto* foot = new QHBoxLayout;
        foot->addWidget(legend, 1);
        foot->addWidget(buttons);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(text_);
        layout->addLayout(foot);

        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, [this] { refresh(); });
        timer->start(500);
        refresh();
    }

private:
    void refresh()
    {
        // Whoever has scrolled back or selected something is reading.
        QScrollBar* bar = text_->verticalScrollBar();
        if (log_->count() == shown_ || bar->value() < bar->maximum() || text_->textCursor().hasSelection())
            return;
        shown_ = log_->count();
        text_->setPlainText(fromUtf8(log_->text()));
        text_->moveCursor(QTextCursor::End);
        bar->setValue(bar->maximum());
    }

    std::shared_ptr<EngineLog> log_;
    QPlainTextEdit* text_;
    std::uint64_t shown_ = 0;
};

} // namespace

void showEngineLog(const std::string& name, std::shared_ptr<EngineLog> log, QWidget* parent)
{
    (new EngineLogDialog(name, std::move(log), parent))->show();
}

} // namespace kifolio::ui
