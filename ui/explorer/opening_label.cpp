#include "ui/explorer/opening_label.h"

#include "core/base/ascii.h"
#include "core/variants/registry.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/commands/actions.h"
#include "ui/document/game_cursor.h"
#include "ui/search/known_openings.h"

#include <QSettings>
#include <QStandardPaths>

namespace kifolio::ui {
namespace {

constexpr const char* openingsKey = "explorer/openings";
constexpr std::size_t longestOpening = 60;

const OpeningName* knownOpeningAt(Key position)
{
    static const auto names = [] {
        std::unordered_map<Key, OpeningName> found;
        for (const KnownOpening& opening : knownOpenings()) {
            const auto board = positionAt(newGame(defaultRules()), rootNode);
            for (const std::string_view move : words(opening.moves))
                board->play(board->parseMove(move).value());
            found[keys::position(board->setup())].name = opening.name;
        }
        return found;
    }();
    const auto named = names.find(position);
    return named == names.end() ? nullptr : &named->second;
}

} // namespace

OpeningLabel::OpeningLabel(GameCursor& cursor, QSettings& settings, QWidget* parent)
    : ElidedLabel(TextRole::Heading, parent), cursor_(cursor), settings_(settings)
{
    setObjectName("openingName");
    setAccessibleName(tr("Opening"));
    connect(makeAction(this, "explorer.openings", tr("Choose &Opening Names…")), &QAction::triggered, this, [this] {
        const QString file =
            chooseExistingFile(this, tr("Opening Names"), tr("Opening names (*.pgn *.tsv *.txt);;All files (*)"));
        if (!file.isEmpty())
            useFile(file);
    });
    connect(&cursor, &GameCursor::positionChanged, this, &OpeningLabel::showName);
    showName();
    const QString installed = QStandardPaths::locate(QStandardPaths::GenericDataLocation, "pgn-extract/eco.pgn");
    if (const QString file = settings.value(openingsKey, installed).toString(); !file.isEmpty())
        load(file, false);
}

void OpeningLabel::useFile(const QString& file)
{
    load(file, true);
}

void OpeningLabel::setFallback(const QString& text)
{
    if (std::exchange(fallback_, text) != text)
        showName();
}

void OpeningLabel::load(const QString& file, bool remember)
{
    loading_.start([path = toPath(file)](const Job&) { return OpeningNames::load(path); },
                   [this, file, remember](Result<OpeningNames> names) {
                       if (!names) {
                           setTextRole(this, TextRole::Warning);
                           return setText(errorText(names.error()));
                       }
                       names_ = std::move(*names);
                       if (remember)
                           settings_.setValue(openingsKey, file);
                       showName();
                   });
}

void OpeningLabel::showName()
{
    const Game& game = cursor_.game();
    const OpeningName* name = nullptr;
    if (const auto position = positionAt(game, rootNode)) {
        const std::vector<NodeId> path = game.tree.pathTo(cursor_.node());
        for (std::size_t ply = 0; ply < std::min(path.size(), longestOpening); ++ply) {
            if (ply > 0)
                position->apply(game.tree.step(path[ply]));
            const Key key = keys::position(position->setup());
            if (const OpeningName* found = names_ ? names_->find(key) : knownOpeningAt(key))
                name = found;
        }
    }
    setTextRole(this, name ? TextRole::Heading : TextRole::Secondary);
    setText(name ? fromUtf8(name->eco + "  " + name->name).trimmed() : fallback_);
}

} // namespace kifolio::ui
