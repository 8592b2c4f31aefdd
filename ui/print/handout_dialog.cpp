#include "ui/print/handout_dialog.h"

#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/print/page_preview.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPrintDialog>
#include <QPrinter>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSpinBox>

namespace kifolio::ui {
namespace {

constexpr std::size_t mostPreviewPages = 40;

struct TypesetPreview {
    std::vector<Page> pages;
    Result<HandoutReport> report;
};

TypesetPreview typesetPreview(const GameFeed& feed, const HandoutOptions& options, const Job& job)
{
    TypesetPreview preview;
    const auto keep = [&](Page page) -> Result<> {
        if (preview.pages.size() == mostPreviewPages)
            return cancelled();
        preview.pages.push_back(std::move(page));
        return {};
    };
    preview.report = typesetHandout(feed, options, keep, job);
    return preview;
}

QString pagesText(int pages)
{
    return pages == 1 ? HandoutDialog::tr("1 page") : HandoutDialog::tr("%1 pages").arg(countText(pages));
}

} // namespace

HandoutDialog::HandoutDialog(std::vector<HandoutScope> scopes, const QString& title, QSettings& settings,
                             QWidget* parent)
    : QDialog(parent), scopes_(std::move(scopes)), settings_(settings), options_(savedHandoutOptions(settings)),
      isFirstUse_(!settings.contains("handout/paper")), scope_(new QComboBox), preview_(new PagePreview),
      status_(new QLabel), progress_(new QProgressBar)
{
    setWindowTitle(tr("Handout"));
    options_.title = title;
    status_->setObjectName("status");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    progress_->setAccessibleName(tr("Progress"));
    progress_->hide();

    auto* side = new QWidget;
    side->setFixedWidth(24 * fontMetrics().height());
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(16, 16, 16, 16);
    column->addLayout(makeForm());
    column->addStretch();
    column->addWidget(status_);
    column->addWidget(progress_);
    column->addLayout(makeButtons());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(side);
    layout->addWidget(preview_, 1);
    resize(QSize(1200, 900).boundedTo(screen()->availableSize() - QSize(48, 72)));
    refresh();
}

QFormLayout* HandoutDialog::makeForm()
{
    auto* form = new QFormLayout;
    form->setVerticalSpacing(6);
    for (const HandoutScope& scope : scopes_)
        scope_->addItem(scope.name);
    scope_->setObjectName("scope");
    form->addRow(tr("&Games"), scope_);

    auto* title = new QLineEdit(options_.title);
    title->setObjectName("title");
    title->setCursorPosition(0);
    form->addRow(tr("&Heading"), title);
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        options_.title = text;
        refresh();
    });
    connect(scope_, &QComboBox::currentIndexChanged, this, &HandoutDialog::refresh);

    auto* paper = new QComboBox;
    for (const auto size : {QPageSize::A4, QPageSize::A5, QPageSize::Letter})
        paper->addItem(QPageSize::key(size), size);
    paper->setCurrentIndex(paper->findData(options_.paper));
    form->addRow(tr("P&aper"), paper);
    connect(paper, &QComboBox::currentIndexChanged, this, [this, paper] {
        options_.paper = static_cast<QPageSize::PageSizeId>(paper->currentData().toInt());
        refresh();
    });
    addNumber(*form, tr("C&olumns"), "columns", &HandoutOptions::columns, {1, 2});
    addNumber(*form, tr("&Type size"), "pointSize", &HandoutOptions::pointSize, HandoutOptions::pointSizes);
    addNumber(*form, tr("&Moves a Go figure"), "movesPerFigure", &HandoutOptions::movesPerFigure,
              HandoutOptions::figureLengths);
    form->addItem(new QSpacerItem(0, 8));
    addSwitch(*form, tr("St&udent's version: answers at the end"), "student", &HandoutOptions::isForStudents);
    addSwitch(*form, tr("&Comments"), "comments", &HandoutOptions::comments);
    addSwitch(*form, tr("&Variations"), "variations", &HandoutOptions::variations);
    addSwitch(*form, tr("&Figurines"), "figurines", &HandoutOptions::figurines);
    addSwitch(*form, tr("Coor&dinates"), "coordinates", &HandoutOptions::coordinates);
    addSwitch(*form, tr("Diagram of the &last position"), "finalDiagram", &HandoutOptions::finalDiagram);
    addSwitch(*form, tr("Fl&ip the diagrams"), "flipped", &HandoutOptions::isFlipped);
    addSwitch(*form, tr("Number Go variations from &1"), "fromOne", &HandoutOptions::countsVariationsFromOne);
    addSwitch(*form, tr("Each game on a &new page"), "newPages", &HandoutOptions::startsGamesOnNewPages);
    form->addItem(new QSpacerItem(0, 8));
    auto* whole = new QCheckBox(tr("Preview &whole pages"));
    connect(whole, &QCheckBox::toggled, preview_, &PagePreview::setShowsWholePage);
    form->addRow(whole);
    return form;
}

void HandoutDialog::addNumber(QFormLayout& form, const QString& label, const char* name, int HandoutOptions::*member,
                              std::pair<int, int> range)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(range.first, range.second);
    box->setValue(options_.*member);
    form.addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
        options_.*member = value;
        refresh();
    });
}

void HandoutDialog::addSwitch(QFormLayout& form, const QString& label, const char* name, bool HandoutOptions::*member)
{
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(options_.*member);
    form.addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, member](bool isOn) {
        options_.*member = isOn;
        refresh();
    });
}

QLayout* HandoutDialog::makeButtons()
{
    auto* close = new QPushButton(tr("Close"));
    auto* pdf = new QPushButton(tr("&Save PDF…"));
    auto* print = new QPushButton(tr("&Print…"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {close, pdf, print})
        row->addWidget(button);
    close->setAutoDefault(false);
    pdf->setAutoDefault(false);
    print->setDefault(true);
    pdf->setObjectName("savePdf");
    connect(close, &QPushButton::clicked, this, &HandoutDialog::reject);
    connect(pdf, &QPushButton::clicked, this, &HandoutDialog::choosePdf);
    connect(print, &QPushButton::clicked, this, &HandoutDialog::choosePrinter);
    connect(&output_, &JobSlot::runningChanged, this, [this, close, pdf, print] {
        const bool isBusy = output_.isRunning();
        pdf->setEnabled(!isBusy);
        print->setEnabled(!isBusy);
        close->setText(isBusy ? tr("Cancel") : tr("Close"));
        progress_->setVisible(isBusy);
    });
    connect(&output_, &JobSlot::progressed, this,
            [this](Progress progress) { progress_->setValue(static_cast<int>(progress.games)); });
    return row;
}

const HandoutScope& HandoutDialog::scope() const
{
    return scopes_.at(static_cast<std::size_t>(scope_->currentIndex()));
}

void HandoutDialog::refresh()
{
    saveHandoutOptions(options_, settings_);
    typesetting_.start(
        [feed = scope().feed, options = options_](const Job& job) { return typesetPreview(feed, options, job); },
        [this](TypesetPreview preview) {
            const auto& report = preview.report;
            if (!report && preview.pages.size() == mostPreviewPages)
                tell(tr("The preview shows the first %1.").arg(pagesText(mostPreviewPages)));
            else if (!report)
                tell(errorText(report.error()), true);
            else if (options_.isForStudents && report->exercises == 0)
                tell(tr("Nothing is held back. Mark a diagram in the main line wherever the student is to find the "
                        "next move."),
                     true);
            else
                tell(pagesText(report->pages));
            suitFormTo(preview.pages);
            preview_->setPages(std::move(preview.pages), PageFrame(options_));
        });
}

void HandoutDialog::suitFormTo(std::span<const Page> pages)
{
    bool hasPictures = false;
    bool hasStones = false;
    for (const Page& page : pages) {
        for (const auto& item : page.items) {
            const auto* picture = std::get_if<Picture>(item.block.get());
            hasPictures = hasPictures || picture;
            hasStones = hasStones || (picture && isPlayedOnLines(*picture->diagram.rules));
        }
    }
    auto* form = findChild<QFormLayout*>();
    for (const char* name : {"movesPerFigure", "fromOne"})
        form->setRowVisible(findChild<QWidget*>(name), hasStones);
    form->setRowVisible(findChild<QWidget*>("figurines"), !hasStones || scope().games > 1);
    form->setRowVisible(findChild<QWidget*>("newPages"), scope().games > 1);
    if (std::exchange(isFirstUse_, false) && !hasPictures)
        findChild<QCheckBox*>("finalDiagram")->setChecked(true);
}

void HandoutDialog::choosePdf()
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|])");
    const QString name = options_.title.simplified().remove(unfit).left(60);
    auto* chooser = new QFileDialog(this, tr("Save PDF"), unusedPath(name.isEmpty() ? tr("Handout") : name, ".pdf"),
                                    tr("PDF (*.pdf)"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setAcceptMode(QFileDialog::AcceptSave);
    // GTK's dialog knows no default suffix, and would not ask before the file with the suffix is replaced.
    chooser->setOption(QFileDialog::DontUseNativeDialog);
    chooser->setDefaultSuffix("pdf");
    connect(chooser, &QFileDialog::fileSelected, this, &HandoutDialog::savePdf);
    chooser->open();
}

void HandoutDialog::savePdf(const QString& path)
{
    rememberFolderOf(path);
    produce([feed = scope().feed, options = options_,
             file = toPath(path)](const Job& job) { return saveHandout(feed, options, file, job); },
            tr("Saved to %1").arg(path));
}

void HandoutDialog::choosePrinter()
{
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setDocName(options_.title);
    printer->setPageSize(QPageSize(options_.paper));
    auto* chooser = new QPrintDialog(printer.get(), this);
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    // Qt 6.4 refuses whatever is typed there. "Pages from … to" works.
    for (const char* name : {"pagesRadioButton", "pagesLineEdit"}) {
        if (auto* part = chooser->findChild<QWidget*>(name))
            part->hide();
    }
    connect(chooser, &QDialog::accepted, this, [this, printer] {
        printer->setFullPage(true);
        const auto print = [printer, feed = scope().feed, options = options_](const Job& job) {
            return printHandout(feed, options, *printer, job);
        };
        produce(print, printer->outputFileName().isEmpty() ? tr("Sent to the printer")
                                                           : tr("Saved to %1").arg(printer->outputFileName()));
    });
    chooser->open();
}

void HandoutDialog::produce(std::function<Result<HandoutReport>(const Job&)> work, const QString& doneText)
{
    progress_->setRange(0, scope().games > 1 ? static_cast<int>(scope().games) : 0);
    progress_->setValue(0);
    output_.start(std::move(work), [this, doneText](const Result<HandoutReport>& report) {
        if (report)
            tell(tr("%1 (%2).").arg(doneText, pagesText(report->pages)));
        else
            tell(errorText(report.error()), !output_.isStopping());
    });
}

void HandoutDialog::tell(const QString& text, bool isProblem)
{
    setTextRole(status_, isProblem ? TextRole::Warning : TextRole::Secondary);
    status_->setText(text);
}

void HandoutDialog::reject()
{
    output_.isRunning() ? output_.requestStop() : QDialog::reject();
}

} // namespace kifolio::ui
