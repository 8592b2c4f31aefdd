#include "ui/saving/listed_games_dialog.h"

#include "core/analysis/engine_notes.h"
#include "core/edit/strip.h"
#include "core/edit/tags.h"
#include "ui/collection/display_text.h"
#include "ui/commands/form_parts.h"
#include "ui/document/game_cursor.h"
#include "ui/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace kifolio::ui {
namespace {

/// A name such as Event stands for EV in a game of SGF, and the other way round.
Result<> setTagByAnyName(GameEditor& editor, std::string_view name, std::string_view value)
{
    std::vector<Tag> tags = editor.game().info.tags;
    if (const std::optional<Header> header = headerNamed(name)) {
        const HeaderNames& names = namesOf(*header);
        const auto used = std::ranges::find_if(tags, [&](const Tag& tag) { return names.contain(tag.name); });
        const bool isPgn = used == tags.end() ? formatOf(editor.game().info) == Format::Pgn : used->name == names.pgn;
        name = isPgn ? names.pgn : names.sgf;
    }
    setTag(tags, name, value);
    return setTags(editor, std::move(tags));
}

} // namespace

ListedGamesDialog::ListedGamesDialog(Browser& browser, Kind kind, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout(this))
{
    Collection* collection = browser.collection();
    const db::GameSet games(browser.listing()->games);
    setWindowTitle(kind == Kind::Tag ? tr("Change a Tag in Listed Games") : tr("Strip Listed Games"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    apply_ = buttons->addButton(tr("Change %1").arg(gamesText(games.size())), QDialogButtonBox::AcceptRole);
    apply_->setObjectName("apply");
    apply_->setDefault(true);
    form_->setContentsMargins(16, 16, 16, 16);
    form_->setSpacing(8);
    const auto makeChange = kind == Kind::Tag ? askForTag(browser.cursor().game().info) : askWhatToStrip();
    form_->addRow(makeParagraph("note", TextRole::Secondary,
                                tr("For %1 of %2. It is saved at once, and can be undone while that stays open.")
                                    .arg(gamesText(games.size()), collection->title())));
    form_->addRow(buttons);
    resize(440, sizeHint().height());

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, collection, [collection, games, makeChange, kind] {
        collection->changeGames(kind == Kind::Tag ? tr("Changing a Tag") : tr("Stripping"), games, makeChange());
    });
}

std::function<db::GameChange()> ListedGamesDialog::askForTag(const GameInfo& shown)
{
    auto* name = new QComboBox;
    name->setObjectName("tagName");
    name->setEditable(true);
    for (const HeaderNames& names : headerNames)
        name->addItem(fromUtf8(names.pgn));
    for (const Tag& tag : shown.tags) {
        if (!headerNamed(tag.name) && name->findText(fromUtf8(tag.name)) < 0)
            name->addItem(fromUtf8(tag.name));
    }
    // Completion would turn a typed "EV" into "EVent".
    name->setCompleter(nullptr);
    name->lineEdit()->selectAll();
    auto* value = new QLineEdit;
    value->setObjectName("tagValue");
    value->setPlaceholderText(tr("Empty removes the tag"));
    form_->addRow(tr("&Tag"), name);
    form_->addRow(tr("&Value"), value);
    connect(name, &QComboBox::currentTextChanged, apply_,
            [this](const QString& text) { apply_->setEnabled(!text.trimmed().isEmpty()); });
    const auto nameButton = [this, setting = apply_->text()](const QString& text) {
        apply_->setText(text.trimmed().isEmpty() ? tr("Remove the Tag") : setting);
    };
    connect(value, &QLineEdit::textChanged, apply_, nameButton);
    nameButton({});
    return [name, value] {
        return [tag = name->currentText().trimmed().toStdString(), text = value->text().trimmed().toStdString()](
                   db::GameId, GameEditor& editor) { return setTagByAnyName(editor, tag, text); };
    };
}

std::function<db::GameChange()> ListedGamesDialog::askWhatToStrip()
{
    using Strip = void (*)(GameEditor&);
    std::vector<std::pair<QCheckBox*, Strip>> choices;
    const auto add = [&](const QString& name, const QString& text, Strip strip) {
        auto* box = choices.emplace_back(new QCheckBox(text), strip).first;
        box->setObjectName(name);
        form_->addRow(box);
    };
    add("engineNotes", tr("&Engine notes"), &stripEngineNotes);
    add("comments", tr("&Comments"), &stripComments);
    add("variations", tr("&Variations"), &stripVariations);
    add("marks", tr("&Glyphs and marks"), &stripMarks);
    const auto chosen = [choices] {
        std::vector<Strip> strips;
        for (const auto& [box, strip] : choices) {
            if (box->isChecked())
                strips.push_back(strip);
        }
        return strips;
    };
    for (const auto& [box, strip] : choices)
        connect(box, &QCheckBox::toggled, apply_, [this, chosen] { apply_->setEnabled(!chosen().empty()); });
    apply_->setEnabled(false);
    return [chosen] {
        return [strips = chosen()](db::GameId, GameEditor& editor) {
            for (const Strip strip : strips)
                strip(editor);
            return Result<>{};
        };
    };
}

} // namespace kifolio::ui
