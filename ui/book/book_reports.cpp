#include "ui/book/book_reports.h"

#include "core/openings/book_file.h"
#include "core/openings/walk.h"
#include "ui/book/book_session.h"
#include "ui/book/line_tree.h"
#include "ui/book/report_dialog.h"
#include "ui/collection/display_text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>

namespace kifolio::ui {
namespace {

struct ReportText {
    Q_DECLARE_TR_FUNCTIONS(BookReports)
};

LineTree::Source twigsOf(const openings::Book& book)
{
    return [book, sole = soleSide(book)](const openings::Place& place) {
        std::vector<LineTree::Twig> twigs;
        for (const auto& [move, next, entry, share] : branchesOf(book, place, sole))
            twigs.push_back(
                {move, next, entry ? QStringList{countText(entry->weight), shareText(share)} : QStringList{}});
        return twigs;
    };
}

} // namespace

void showBookTree(Browser& browser, const BookSession& session, QWidget* parent)
{
    auto* dialog = new ReportDialog(browser, session.title(), parent);
    auto* tree = new LineTree("bookTree", ReportText::tr("The book's lines"),
                              {ReportText::tr("Weight"), ReportText::tr("Share")});
    dialog->body().addWidget(tree);
    const auto follow = [dialog, tree, &session] {
        if (!session.book())
            return dialog->reject();
        dialog->setWindowTitle(session.title());
        tree->setSource(session.book()->rules(), twigsOf(*session.book()));
        dialog->work().start([book = *session.book()](const Job&) { return sizeOf(book); },
                             [dialog](openings::BookSize size) { dialog->setSummary(bookSizeText(size) + '.'); });
    };
    QObject::connect(&session, &BookSession::bookChanged, dialog, follow);
    QObject::connect(tree, &LineTree::wayChosen, dialog, [dialog, &session](const openings::Way& way) {
        if (session.book())
            dialog->showOnBoard(session.book()->rules(), way);
    });
    follow();
    dialog->show();
    dialog->buttons().setFocus();
}

void showComparison(Browser& browser, const BookSession& session, const QString& path, QWidget* parent)
{
    constexpr std::size_t mostListed = 1000;
    const QString name = QFileInfo(path).fileName();
    auto* dialog = new ReportDialog(browser, ReportText::tr("%1 and %2").arg(session.title(), name), parent);
    auto* table = new QTreeWidget;
    setUpLineTable(*table, "differences", ReportText::tr("The moves that differ, with their weights"),
                   {ReportText::tr("Line"), ReportText::tr("This book"), ReportText::tr("The other")}, 2);
    dialog->body().addWidget(table);
    dialog->setSummary(ReportText::tr("Comparing…"));
    const auto compare = [book = *session.book(), file = toPath(path)](const Job& job) {
        return openings::openBook(file, job).and_then(
            [&](const openings::BookFile& other) { return compared(book, other.book, mostListed, job); });
    };
    dialog->work().start(
        compare, [dialog, table, name, rules = &session.book()->rules()](const Result<openings::Comparison>& found) {
            if (!found)
                return dialog->setSummary(errorText(found.error()) + '.', true);
            dialog->setSummary(
                ReportText::tr("Moves: %1 the same, %2 of another weight, %3 only in this book, %4 only in %5. "
                               "The differences nearest to the start are listed.")
                    .arg(countText(found->same), countText(found->reweighted), countText(found->onlyFirst),
                         countText(found->onlySecond), name));
            const auto textOf = [](std::optional<openings::Weight> weight) {
                return weight ? countText(*weight) : QString("–");
            };
            for (const auto& [way, first, second] : found->differences)
                table->addTopLevelItem(
                    makeLineRow(*table, {fromUtf8(wayText(*rules, way)), textOf(first), textOf(second)}));
            QObject::connect(table, &QTreeWidget::currentItemChanged, dialog,
                             [dialog, table, rules, listed = found->differences](QTreeWidgetItem* item) {
                                 if (item)
                                     dialog->showOnBoard(*rules, listed[table->indexOfTopLevelItem(item)].way);
                             });
        });
    dialog->show();
}

} // namespace kifolio::ui
