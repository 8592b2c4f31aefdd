#include "ui/print/handout_output.h"

#include "core/formats/output_file.h"
#include "ui/print/handout.h"
#include "ui/print/paragraph_layout.h"

#include <QPageRanges>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace kifolio::ui {
namespace {

/// Lets Qt write to an OutputFile, which remembers a failure until commit().
class OutputFileDevice : public QIODevice {
public:
    explicit OutputFileDevice(OutputFile& file) : file_(file) { QIODevice::open(WriteOnly); }

protected:
    qint64 readData(char*, qint64) override { return -1; }
    qint64 writeData(const char* bytes, qint64 size) override
    {
        return file_.write({bytes, static_cast<std::size_t>(size)}) ? size : -1;
    }

private:
    OutputFile& file_;
};

/// Scales each page to the device's whole paper.
class SheetPainter {
public:
    SheetPainter(QPagedPaintDevice& device, const HandoutOptions& options) : device_(device), frame_(options) {}

    [[nodiscard]] Result<> paint(const Page& page)
    {
        if (!(painter_.isActive() ? device_.newPage() : painter_.begin(&device_)))
            return failure("the printer does not take page {}", page.number);
        const QSizeF sheet = device_.pageLayout().fullRect(QPageLayout::Inch).size() * device_.logicalDpiX();
        const qreal scale = std::min(sheet.width() / frame_.paper.width(), sheet.height() / frame_.paper.height());
        painter_.setTransform(QTransform::fromScale(scale, scale));
        paintPage(painter_, page, frame_);
        return {};
    }

    void finish() { painter_.end(); }

private:
    QPagedPaintDevice& device_;
    PageFrame frame_;
    QPainter painter_;
};

} // namespace

GameFeed feedOf(Game game)
{
    std::vector<Game> one;
    one.push_back(std::move(game));
    return feedOf(std::move(one));
}

GameFeed feedOf(std::vector<Game> games)
{
    return [kept = std::make_shared<const std::vector<Game>>(std::move(games))](const GameTaker& take,
                                                                                const Job&) -> Result<> {
        for (const Game& game : *kept) {
            if (Result<> taken = take(game); !taken)
                return taken;
        }
        return {};
    };
}

GameSink unpackingFor(const GameTaker& take)
{
    return [take](const std::vector<FoundGame>& games) -> Result<> {
        for (const FoundGame& found : games) {
            if (Result<> taken = unpack(found.game).and_then(take); !taken)
                return taken;
        }
        return {};
    };
}

Result<HandoutReport> typesetHandout(const GameFeed& feed, const HandoutOptions& options,
                                     const std::function<Result<>(Page)>& take, const Job& job)
{
    Handout handout(options);
    Typesetter typesetter{PageFrame(options)};
    HandoutReport report;
    const auto pour = [&](Blocks blocks) -> Result<> {
        for (Block& block : blocks) {
            if (job.isStopped())
                return cancelled();
            for (Page& page : typesetter.add(std::move(block))) {
                ++report.pages;
                if (Result<> taken = take(std::move(page)); !taken)
                    return taken;
            }
        }
        return {};
    };
    const auto takeGame = [&](const Game& game) {
        job.report(static_cast<std::uint64_t>(report.games++), 0, 0);
        return pour(handout.add(game));
    };
    return feed(takeGame, Job{job.stop})
        .and_then([&] { return pour(handout.finish()); })
        .and_then([&] { return pour({PageBreak{}}); })
        .and_then([&]() -> Result<HandoutReport> {
            if (report.pages == 0)
                return failure("there is nothing to print");
            report.exercises = handout.exercises();
            return report;
        });
}

Result<HandoutReport> printHandout(const GameFeed& feed, const HandoutOptions& options, QPagedPaintDevice& device,
                                   const Job& job)
{
    constexpr std::size_t mostPages = 1000;
    // QPrinter::abort does nothing with CUPS, and whatever was painted is printed. So all is set before any is painted.
    const QPageRanges wanted = device.pageRanges();
    std::vector<Page> pages;
    const auto keep = [&](Page page) -> Result<> {
        if (wanted.isEmpty() || wanted.contains(page.number))
            pages.push_back(std::move(page));
        if (pages.size() > mostPages)
            return failure("more than {} pages cannot be printed at once; choose a range, or save a PDF", mostPages);
        return {};
    };
    Result<HandoutReport> report = typesetHandout(feed, options, keep, job);
    if (!report)
        return report;
    if (pages.empty())
        return failure("the last page is {}, so the range holds none", report->pages);
    if (const auto* printer = dynamic_cast<const QPrinter*>(&device);
        printer && printer->pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    SheetPainter sheets(device, options);
    for (const Page& page : pages) {
        if (const Result<> painted = sheets.paint(page); !painted)
            return passOn(painted);
    }
    report->pages = static_cast<int>(pages.size());
    return report;
}

Result<HandoutReport> saveHandout(const GameFeed& feed, const HandoutOptions& options, const std::filesystem::path& pdf,
                                  const Job& job)
{
    const auto file = OutputFile::open(pdf, IfExists::Replace);
    if (!file)
        return passOn(file);
    OutputFileDevice device(**file);
    QPdfWriter writer(&device);
    writer.setTitle(options.title);
    writer.setCreator("Kifolio");
    writer.setResolution(pageUnitsPerInch);
    writer.setPageLayout({QPageSize(options.paper), QPageLayout::Portrait, {}});
    SheetPainter sheets(writer, options);
    const auto paint = [&](const Page& page) { return sheets.paint(page); };
    return typesetHandout(feed, options, paint, job).and_then([&](HandoutReport report) {
        sheets.finish();
        return (*file)->commit().map([&] { return report; });
    });
}

} // namespace kifolio::ui
