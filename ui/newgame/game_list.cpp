#include "ui/newgame/game_list.h"

#include "core/variants/definitions.h"
#include "core/variants/engine_games.h"
#include "ui/collection/display_text.h"
#include "ui/engine/engine_roster.h"

namespace kifolio::ui {
namespace {

enum GameListRole { NameRole = Qt::UserRole, EngineRole };

void addListedGame(QTreeWidgetItem& group, const QString& title, std::string_view name, std::string_view engine = {})
{
    auto* item = new QTreeWidgetItem(&group, {title});
    item->setData(0, NameRole, fromUtf8(name));
    item->setData(0, EngineRole, fromUtf8(engine));
}

/// Starting an engine can be costly, so one that is known to play only chess is left alone.
bool mayDefineGames(const EngineSpec& spec)
{
    return spec.protocol != Protocol::Gtp &&
           (spec.protocol == Protocol::Cecp || spec.variants.empty() || spec.variants.size() > 2);
}

} // namespace

NewGameList::NewGameList(QWidget* parent) : QTreeWidget(parent)
{
    setObjectName("newGameList");
    setAccessibleName(tr("Games"));
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    setExpandsOnDoubleClick(false);
    QTreeWidgetItem* usual = groupNamed(tr("Chess and Go"));
    addListedGame(*usual, tr("Chess"), "chess");
    addListedGame(*usual, tr("Chess960"), "chess960");
    for (const int size : {19, 13, 9})
        addListedGame(*usual, tr("Go %1×%1").arg(size), fmt::format("go:{}", size));
    for (const VariantEntry& entry : definedVariants())
        addListedGame(*groupNamed(fromUtf8(entry.group)), fromUtf8(entry.title), entry.name);
    ownGroups_ = topLevelItemCount();
    expandAll();
    addEngineGames();
    askNextEngine();
    connect(this, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
}

QTreeWidgetItem* NewGameList::groupNamed(const QString& title)
{
    if (const QList<QTreeWidgetItem*> found = findItems(title, Qt::MatchExactly); !found.isEmpty())
        return found.front();
    auto* group = new QTreeWidgetItem(this, {title});
    QFont strong = font();
    strong.setBold(true);
    group->setFont(0, strong);
    return group;
}

void NewGameList::addEngineGames()
{
    for (const EngineSpec& spec : EngineRoster::instance().engines()) {
        std::vector<std::string> names = spec.variants;
        // Sjaak II lists sizes such as "9x9+0_fairy", and plays plain chess when asked for one.
        std::erase_if(names,
                      [](const std::string& name) { return !isStrangeVariant(name) || name.ends_with("_fairy"); });
        std::ranges::sort(names, {},
                          [](const std::string& name) { return std::pair(name < "A", std::string_view(name)); });
        if (names.empty())
            continue;
        QTreeWidgetItem* group = groupNamed(tr("Defined by %1").arg(fromUtf8(spec.name)));
        QStringList listed;
        for (int row = 0; row < group->childCount(); ++row)
            listed += group->child(row)->data(0, NameRole).toString();
        for (const std::string& name : names) {
            if (!listed.contains(fromUtf8(name)))
                addListedGame(*group, fromUtf8(name), name, spec.name);
        }
    }
    applyFilter();
    if (!currentItem() || currentItem()->isHidden())
        chooseBestMatch();
}

void NewGameList::askNextEngine()
{
    EngineRoster& roster = EngineRoster::instance();
    const auto next = std::ranges::find_if(roster.engines(), [&](const EngineSpec& spec) {
        return mayDefineGames(spec) && !roster.hasAskedForVariants(spec.name);
    });
    if (next == roster.engines().end())
        return;
    asking_.start(
        [spec = *next, settings = roster.settingsFor(*next)](const Job& job) {
            return Engine::start(spec, settings, job.stop)
                .map([](const auto& engine) { return engine->identity().variants; })
                .value_or(spec.variants);
        },
        [this, name = next->name](const std::vector<std::string>& variants) {
            EngineRoster::instance().setVariants(name, variants);
            addEngineGames();
            askNextEngine();
        });
}

std::optional<NewGameList::Choice> NewGameList::choice() const
{
    const QTreeWidgetItem* item = currentItem();
    if (!item || !item->parent())
        return std::nullopt;
    return Choice{item->data(0, NameRole).toString().toStdString(), item->data(0, EngineRole).toString().toStdString()};
}

void NewGameList::choose(const Rules* rules)
{
    const std::string name = !rules               ? "chess"
                             : rules->hasShapes() ? fmt::format("go:{}", rules->board().size.files)
                                                  : rules->variant();
    const QModelIndexList found =
        model()->match(model()->index(0, 0), NameRole, fromUtf8(name), 1, Qt::MatchExactly | Qt::MatchRecursive);
    setCurrentItem(found.isEmpty() ? topLevelItem(0)->child(0) : itemFromIndex(found.front()));
}

void NewGameList::setFilter(const QString& text)
{
    filter_ = QString(text).replace(u'×', 'x').split(' ', Qt::SkipEmptyParts);
    for (int row = ownGroups_; row < topLevelItemCount() && filter_.isEmpty(); ++row)
        topLevelItem(row)->setExpanded(currentItem() && currentItem()->parent() == topLevelItem(row));
    applyFilter();
    chooseBestMatch();
}

void NewGameList::chooseBestMatch()
{
    QTreeWidgetItem* best = nullptr;
    const auto nearness = [&, typed = filter_.join(' ')](const QTreeWidgetItem* item) {
        const QString title = item->text(0);
        const bool hasPhrase = filter_.size() > 1 && title.contains(typed, Qt::CaseInsensitive);
        return std::tuple(title.compare(typed, Qt::CaseInsensitive) == 0, hasPhrase,
                          filter_.contains(title, Qt::CaseInsensitive) ||
                              filter_.contains(item->data(0, NameRole).toString(), Qt::CaseInsensitive));
    };
    for (QTreeWidgetItemIterator at(this, QTreeWidgetItemIterator::NotHidden); *at && !filter_.isEmpty(); ++at) {
        if ((*at)->parent() && (!best || nearness(*at) > nearness(best)))
            best = *at;
    }
    if (best)
        setCurrentItem(best);
}

void NewGameList::applyFilter()
{
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* group = topLevelItem(row);
        bool hasAny = false;
        for (int index = 0; index < group->childCount(); ++index) {
            QTreeWidgetItem* item = group->child(index);
            const QString words = item->text(0).replace(u'×', 'x') + ' ' + item->data(0, NameRole).toString() + ' ' +
                                  (row < ownGroups_ ? QString() : item->data(0, EngineRole).toString());
            item->setHidden(!std::ranges::all_of(
                filter_, [&](const QString& word) { return words.contains(word, Qt::CaseInsensitive); }));
            hasAny |= !item->isHidden();
        }
        group->setHidden(!hasAny);
        if (!filter_.isEmpty())
            group->setExpanded(true);
    }
}

} // namespace kifolio::ui
