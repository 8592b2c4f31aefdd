#include "ui/edit/tags_dialog.h"

#include "core/edit/tags.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_text.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

namespace kifolio::ui {
namespace {

constexpr QChar shownLineEnd(u'↵');

struct TagField {
    Header header;
    QString title;
    QString hint;
    std::string_view unknown; ///< What PGN's seven tags say where nothing is known.
};

QString shownValue(std::string_view value)
{
    return fromUtf8(value).replace('\n', shownLineEnd);
}

std::vector<TagField> tagFields(Format format, const Rules* rules)
{
    if (format == Format::Pgn) {
        return {{Header::White, '&' + sideText(rules, Side::White), TagsDialog::tr("Surname, Name"), "?"},
                {Header::WhiteStrength, TagsDialog::tr("Rating")},
                {Header::Black, '&' + sideText(rules, Side::Black), TagsDialog::tr("Surname, Name"), "?"},
                {Header::BlackStrength, TagsDialog::tr("Rating")},
                {Header::Event, TagsDialog::tr("&Event"), {}, "?"},
                {Header::Round, TagsDialog::tr("Ro&und"), {}, "?"},
                {Header::Site, TagsDialog::tr("&Site"), {}, "?"},
                {Header::Date, TagsDialog::tr("&Date"), TagsDialog::tr("YYYY.MM.DD"), "????.??.??"},
                {Header::Annotator, TagsDialog::tr("A&nnotator")},
                {Header::Result, TagsDialog::tr("&Result"), "1-0, 0-1, 1/2-1/2", "*"}};
    }
    return {{Header::Black, TagsDialog::tr("&Black")},
            {Header::BlackStrength, TagsDialog::tr("Rank"), "5k, 3d, 9p"},
            {Header::White, TagsDialog::tr("&White")},
            {Header::WhiteStrength, TagsDialog::tr("Rank"), "5k, 3d, 9p"},
            {Header::Event, TagsDialog::tr("&Event")},
            {Header::Round, TagsDialog::tr("Ro&und")},
            {Header::Site, TagsDialog::tr("&Place")},
            {Header::Date, TagsDialog::tr("&Date"), TagsDialog::tr("YYYY-MM-DD")},
            {Header::Title, TagsDialog::tr("&Title")},
            {Header::Result, TagsDialog::tr("&Result"), "B+R, W+2.5, 0"},
            {Header::Annotator, TagsDialog::tr("A&nnotator")},
            {Header::Komi, TagsDialog::tr("&Komi")},
            {Header::RuleSet, TagsDialog::tr("Ru&les"), "Japanese, Chinese, AGA"},
            {Header::Handicap, TagsDialog::tr("&Handicap")}};
}

std::string_view unknownValue(std::string_view name)
{
    for (const TagField& field : tagFields(Format::Pgn, nullptr)) {
        if (namesOf(field.header).pgn == name)
            return field.unknown;
    }
    return {};
}

} // namespace

TagsDialog::TagsDialog(const GameCursor& cursor, QWidget* parent)
    : FormDialog(cursor, tr("Tags and Game Info"), parent), tags_(document().game().info.tags)
{
    const Format format = formatOf(document().game().info);
    // A game made here gets PGN's seven tags, in their order.
    if (format == Format::Pgn &&
        std::ranges::none_of(tags_, [](const Tag& tag) { return !unknownValue(tag.name).empty(); })) {
        for (const char* name : {"Result", "Black", "White", "Round", "Date", "Site", "Event"})
            tags_.insert(tags_.begin(), {name, std::string(unknownValue(name))});
        const Game& game = document().game();
        const auto last = positionAt(game, game.tree.mainLine().back());
        const auto outcome = last && game.info.result == GameResult::Unknown ? last->outcome() : std::nullopt;
        setTag(tags_, "Result", resultText(outcome ? outcome->result : game.info.result));
    }
    addFields(format);
    addTable();
    fields_.front().edit->setFocus();
    resize(600, 540);
}

void TagsDialog::addFields(Format format)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 2);
    grid->setColumnStretch(3, 1);
    for (int count = 0; const TagField& field : tagFields(format, document().game().info.rules)) {
        const HeaderNames& names = namesOf(field.header);
        const auto tag = std::ranges::find_if(tags_, [&](const Tag& one) { return names.contain(one.name); });
        const bool isGiven = tag != tags_.end();
        auto* edit = new QLineEdit(isGiven && tag->value != field.unknown ? shownValue(tag->value) : QString());
        edit->setObjectName("tag" + fromUtf8(names.pgn));
        edit->setPlaceholderText(field.hint);
        edit->setCursorPosition(0);
        auto* label = new QLabel(field.title);
        label->setBuddy(edit);
        grid->addWidget(label, count / 2, 2 * (count % 2));
        grid->addWidget(edit, count / 2, 2 * (count % 2) + 1);
        ++count;
        fields_.push_back({std::string(format == Format::Pgn ? names.pgn : names.sgf), edit,
                           isGiven ? std::optional<std::size_t>(tag - tags_.begin()) : std::nullopt});
    }
    body().addLayout(grid);
}

void TagsDialog::addTable()
{
    table_ = new QTableWidget(0, 2);
    table_->setAccessibleName(tr("Other tags"));
    table_->setHorizontalHeaderLabels({tr("Other tag"), tr("Value")});
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setColumnWidth(0, 160);
    table_->verticalHeader()->hide();
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setEditTriggers(table_->editTriggers() | QAbstractItemView::SelectedClicked);
    for (std::size_t place = 0; place < tags_.size(); ++place) {
        const std::string& name = tags_[place].name;
        const bool isOfFile = name == "XT" || name == "XN" || name == "XD";
        if (!isOfFile && std::ranges::count(fields_, place, &Field::place) == 0)
            appendRow(tags_[place], place);
    }
    connect(table_->itemDelegate(), &QAbstractItemDelegate::commitData, this, [this] { markTyped(); });
    auto* add = new QPushButton(tr("&Add a Tag"));
    auto* remove = new QPushButton(tr("Re&move"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {add, remove}) {
        button->setAutoDefault(false);
        button->setFlat(true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    connect(add, &QPushButton::clicked, this, [this] {
        appendRow({}, std::nullopt);
        table_->setFocus();
        table_->setCurrentCell(table_->rowCount() - 1, 0);
        table_->editItem(table_->currentItem());
    });
    connect(remove, &QPushButton::clicked, this, [this] {
        if (const int row = table_->currentRow(); row >= 0) {
            table_->item(row, 0)->setText({});
            table_->item(row, 1)->setText({});
            table_->hideRow(row);
        }
    });
    body().addWidget(table_, 1);
    body().addLayout(buttons);
}

void TagsDialog::appendRow(const Tag& tag, std::optional<std::size_t> place)
{
    const int row = table_->rowCount();
    table_->insertRow(row);
    table_->setItem(row, 0, new QTableWidgetItem(fromUtf8(tag.name)));
    table_->setItem(row, 1, new QTableWidgetItem(shownValue(tag.value)));
    if (place)
        table_->item(row, 0)->setData(Qt::UserRole, static_cast<qulonglong>(*place));
}

Result<> TagsDialog::apply()
{
    setFocus(); // A cell that is being edited hands its text over.
    std::vector<std::optional<Tag>> edited(tags_.begin(), tags_.end());
    const auto put = [&](std::optional<std::size_t> place, std::string name, const QString& text) {
        if (place && name == tags_[*place].name && text == shownValue(tags_[*place].value))
            return;
        std::string value = text.trimmed().replace(shownLineEnd, '\n').toStdString();
        if (value.empty() && place)
            value = unknownValue(name);
        std::optional<Tag>& tag = place ? edited[*place] : edited.emplace_back();
        tag = value.empty() ? std::nullopt : std::optional(Tag{std::move(name), std::move(value)});
    };
    for (const auto& [name, edit, place] : fields_) {
        // Tab leads from a name to its rating, where the other name is easily typed.
        const QString text = edit->text();
        if (name.ends_with("Elo") && edit->isModified() &&
            std::ranges::any_of(text, [](QChar c) { return c.isLetter(); }) &&
            std::ranges::none_of(text, [](QChar c) { return c.isDigit(); })) {
            edit->setFocus();
            return failure("a rating is a number, and \"{}\" is none", text.toStdString());
        }
        put(place, place ? tags_[*place].name : name, text);
    }
    for (int row = 0; row < table_->rowCount(); ++row) {
        const QVariant place = table_->item(row, 0)->data(Qt::UserRole);
        put(place.isValid() ? std::optional<std::size_t>(place.toULongLong()) : std::nullopt,
            table_->item(row, 0)->text().trimmed().toStdString(), table_->item(row, 1)->text());
    }
    std::vector<Tag> tags;
    for (const std::optional<Tag>& tag : edited) {
        if (tag)
            tags.push_back(*tag);
    }
    return change([&](GameEditor& editor) { return setTags(editor, tags); });
}

} // namespace kifolio::ui
