#include "ui/search/search_form.h"

#include "core/query/parser.h"
#include "core/variants/definitions.h"
#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/search/known_openings.h"
#include "ui/search/query_completer.h"
#include "ui/search/query_terms.h"
#include "ui/theme/elided_label.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace kifolio::ui {

SearchForm::SearchForm(Browser& browser, QWidget* parent)
    : QDialog(parent), browser_(browser), unique_(new QCheckBox(tr("Leave out duplicates"))), preview_(new ElidedLabel)
{
    setWindowTitle(tr("Search"));
    auto* left = new QFormLayout;
    addText(*left, tr("&Player"), "player", tr("With either colour"));
    addText(*left, tr("&Opponent"), "player", {});
    addText(*left, tr("&White"), "white", {});
    addText(*left, tr("&Black"), "black", {});
    addText(*left, tr("&Event"), "event", {});
    addText(*left, tr("S&ite"), "site", {});
    addText(*left, tr("Co&mment"), "comment", {});
    QList<std::pair<QString, QString>> openings;
    for (const KnownOpening& opening : knownOpenings())
        openings.emplace_back(opening.name, opening.moves);
    addChoice(*left, tr("Openin&g"), "moves", openings);
    addChoice(*left, tr("&Result"), "result",
              {{tr("White won"), "1-0"}, {tr("Black won"), "0-1"}, {tr("Draw"), "draw"}, {tr("Unfinished"), "*"}});
    QList<std::pair<QString, QString>> variants;
    for (const Rules* rules : knownRules())
        variants.append({capitalised(fromUtf8(rules->variant())), fromUtf8(rules->variant())});
    for (const VariantEntry& entry : definedVariants())
        variants.append({fromUtf8(entry.title), fromUtf8(entry.name)});
    addChoice(*left, tr("&Variant"), "variant", variants);
    addChoice(*left, tr("&Kind"), "is",
              {{tr("Annotated"), "annotated"}, {tr("Damaged"), "damaged"}, {tr("Duplicate"), "duplicate"}});

    auto* right = new QFormLayout;
    addRange(*right, tr("&Date"), "date", "1990", "2024-03");
    addRange(*right, tr("Both r&atings"), "elo", "2600", "2900");
    addRange(*right, tr("White's rating"), "whiteelo", {}, {});
    addRange(*right, tr("Black's rating"), "blackelo", {}, {});
    addRange(*right, tr("Both ranks (Go)"), "rank", "1d", "9p");
    addRange(*right, tr("E&CO"), "eco", "B90", "B99");
    addRange(*right, tr("&Half-moves"), "plies", {}, "40");
    addRange(*right, tr("Pieces at the e&nd"), "pieces", "2", "7");
    addText(*right, tr("Ma&terial"), "material", tr("KRPvKR, White's first"));
    addChoice(*right, tr("Colo&urs"), "colours", {{tr("Either way round"), "any"}});
    findChild<QComboBox*>("colours")->setItemText(0, tr("As given"));
    unique_->setObjectName("unique");
    connect(unique_, &QCheckBox::toggled, this, &SearchForm::showQuery);
    right->addRow(QString(), unique_);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel | QDialogButtonBox::Reset);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Search"));
    buttons->button(QDialogButtonBox::Reset)->setText(tr("C&lear"));
    connect(buttons, &QDialogButtonBox::accepted, this, &SearchForm::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &SearchForm::reject);
    connect(buttons->button(QDialogButtonBox::Reset), &QPushButton::clicked, this, [this] { fillFrom({}); });

    auto* columns = new QHBoxLayout;
    columns->setSpacing(24);
    for (QFormLayout* column : {left, right}) {
        column->setSpacing(8);
        columns->addLayout(column, 1);
    }
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(16, 16, 16, 16);
    page->setSpacing(12);
    page->addLayout(columns);
    page->addWidget(preview_);
    page->addWidget(buttons);
    resize(820, sizeHint().height());
    fillFrom(browser.state().query);
}

void SearchForm::accept()
{
    if (const auto parsed = parseQuery(query().toStdString()); !parsed) {
        preview_->setText(errorText({parsed.error().message}));
        setTextRole(preview_, TextRole::Error);
        return;
    }
    browser_.setQuery(query());
    QDialog::accept();
}

void SearchForm::addText(QFormLayout& form, const QString& label, const QString& field, const QString& hint)
{
    auto* edit = new QLineEdit(this);
    edit->setObjectName(field);
    edit->setPlaceholderText(hint);
    if (const QueryField::Values kind = findQueryField(field.toStdString())->values; kind != QueryField::Values::Other)
        new QueryCompleter(*edit, browser_, kind);
    connect(edit, &QLineEdit::textChanged, this, &SearchForm::showQuery);
    form.addRow(label, edit);
    rows_.push_back({field, [edit] { return edit->text().trimmed(); },
                     [edit](const QString& value) {
                         edit->setText(value);
                         return true;
                     }});
}

void SearchForm::addRange(QFormLayout& form, const QString& label, const QString& field, const QString& from,
                          const QString& to)
{
    auto* row = new QHBoxLayout;
    const auto addEnd = [&](const QString& name, const QString& meaning, const QString& hint) {
        auto* edit = new QLineEdit(this);
        edit->setObjectName(field + name);
        edit->setAccessibleName(meaning.arg(QString(label).remove('&')));
        edit->setPlaceholderText(hint.isEmpty() ? hint : tr("e.g. %1").arg(hint));
        connect(edit, &QLineEdit::textChanged, this, &SearchForm::showQuery);
        row->addWidget(edit);
        return edit;
    };
    QLineEdit* low = addEnd("From", tr("%1 from"), from);
    row->addWidget(new QLabel(tr("to")));
    QLineEdit* high = addEnd("To", tr("%1 up to"), to);
    auto* caption = new QLabel(label);
    caption->setBuddy(low);
    form.addRow(caption, row);
    const auto value = [low, high] {
        const QString first = low->text().trimmed();
        return first == high->text().trimmed() ? first : first + ".." + high->text().trimmed();
    };
    rows_.push_back({field, value, [low, high](const QString& range) {
                         low->setText(range.section("..", 0, 0));
                         high->setText(range.section("..", -1));
                         return true;
                     }});
}

void SearchForm::addChoice(QFormLayout& form, const QString& label, const QString& field,
                           const QList<std::pair<QString, QString>>& choices)
{
    auto* box = new QComboBox(this);
    box->setObjectName(field);
    box->addItem(tr("Any"), QString());
    for (const auto& [text, value] : choices)
        box->addItem(text, value);
    connect(box, &QComboBox::currentIndexChanged, this, &SearchForm::showQuery);
    form.addRow(label, box);
    rows_.push_back({field, [box] { return box->currentData().toString(); },
                     [box](const QString& value) {
                         box->setCurrentIndex(std::max(0, box->findData(value)));
                         return box->currentIndex() > 0;
                     }});
}

void SearchForm::fillFrom(const QString& query)
{
    static const QRegularExpression plainTerm(R"re(^(\w+):(?|"([^"\\]+)"|([^"\s]+))$)re");
    for (const Row& row : rows_)
        row.setValue({});
    otherTerms_.clear();
    for (const std::string& part : queryParts(query.toStdString())) {
        const QRegularExpressionMatch term = plainTerm.match(fromUtf8(part));
        const auto takes = [&](const Row& row) {
            return row.field == term.captured(1) && row.value().isEmpty() && row.setValue(term.captured(2));
        };
        if (std::ranges::none_of(rows_, takes))
            otherTerms_ += fromUtf8(part);
    }
    unique_->setChecked(otherTerms_.removeAll(withoutDuplicates) > 0);
    showQuery();
}

QString SearchForm::query() const
{
    QStringList terms = otherTerms_;
    for (const Row& row : rows_) {
        if (const QString value = row.value(); !value.isEmpty())
            terms += row.field + ':' + fromUtf8(quotedValue(value.toStdString()));
    }
    if (unique_->isChecked())
        terms += withoutDuplicates;
    return terms.join(' ');
}

void SearchForm::showQuery()
{
    preview_->setText(query().isEmpty() ? tr("Empty fields match every game.") : tr("As a query: %1").arg(query()));
    setTextRole(preview_, TextRole::Secondary);
}

} // namespace kifolio::ui
