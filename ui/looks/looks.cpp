#include "ui/looks/looks.h"

#include "ui/commands/actions.h"
#include "ui/commands/dialogs.h"
#include "ui/looks/board_page.h"
#include "ui/looks/fonts_page.h"
#include "ui/looks/looks_settings.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

#include <algorithm>

namespace kifolio::ui {
namespace {

class LooksDialog : public QDialog {
public:
    LooksDialog(Looks& looks, QAction& figurines, int page, QWidget* parent) : QDialog(parent)
    {
        setObjectName("looks");
        setWindowTitle(Looks::tr("Looks"));
        auto* pages = new QTabWidget;
        pages->addTab(new BoardPage(looks), Looks::tr("&Board"));
        pages->addTab(new FontsPage(looks, figurines), Looks::tr("&Fonts"));
        pages->setCurrentIndex(page);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(pages);
        layout->addWidget(buttons);
        // Return ends a name or a number, and should press no button that happens to come first.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
    }
};

} // namespace

Looks::Looks(QSettings& settings, QAction& figurines, QWidget& window)
    : QObject(&window), settings_(settings), figurines_(figurines), window_(window),
      menu_(new QMenu(tr("Board T&heme"), &window)), separator_(menu_->addSeparator()), own_(readOwnThemes(settings))
{
    setBoardTheme(readBoardTheme(settings));
    for (const FontRole role : allFontRoles)
        setFontChoice(role, readFontChoice(settings, role));
    setShowsFigurines(figurines.isChecked());
    connect(&figurines, &QAction::toggled, this, &setShowsFigurines);

    QAction* board = makeAction(this, "looks.board", tr("&Colours, Textures and Pieces…"));
    connect(board, &QAction::triggered, this, [this] { openDialog(0); });
    connect(makeAction(this, "looks.fonts", tr("&Fonts…")), &QAction::triggered, this, [this] { openDialog(1); });
    menu_->menuAction()->setObjectName("looks.themes");
    menu_->addAction(board);
    connect(this, &Looks::themesChanged, this, &Looks::fillMenu);
    connect(this, &Looks::boardChanged, this, [this] {
        const QString current = currentName();
        for (QAction* choice : std::as_const(choices_))
            choice->setChecked(choice->data() == current);
    });
    fillMenu();
}

QString Looks::currentName() const
{
    QString found;
    for (const auto& [name, board] : themes()) {
        if (board == boardTheme() && (found.isEmpty() || name == recalled_))
            found = name;
    }
    return found;
}

bool Looks::isShipped(const QString& name)
{
    return std::ranges::count(shippedThemes(), name, &NamedTheme::name) > 0;
}

void Looks::use(const BoardTheme& board)
{
    setBoardTheme(board);
    writeBoardTheme(settings_, board);
    emit boardChanged();
}

void Looks::recall(const QString& name)
{
    const QList<NamedTheme> all = themes();
    if (const auto found = std::ranges::find(all, name, &NamedTheme::name); found != all.end()) {
        recalled_ = name;
        use(found->theme);
    }
}

void Looks::saveAs(const QString& name)
{
    if (const auto found = std::ranges::find(own_, name, &NamedTheme::name); found != own_.end())
        found->theme = boardTheme();
    else
        own_.append({name, boardTheme()});
    recalled_ = name;
    writeOwnThemes(settings_, own_);
    emit themesChanged();
}

void Looks::remove(const QString& name)
{
    own_.removeIf([&](const NamedTheme& theme) { return theme.name == name; });
    writeOwnThemes(settings_, own_);
    emit themesChanged();
}

void Looks::chooseFont(FontRole role, const std::optional<FontChoice>& choice)
{
    setFontChoice(role, choice);
    writeFontChoice(settings_, role, choice);
}

void Looks::fillMenu()
{
    // Actions that stay keep the keys that the user gave them.
    QList<QAction*> old = std::exchange(choices_, {});
    for (const NamedTheme& theme : themes()) {
        auto* choice = findChild<QAction*>("looks.theme." + theme.name);
        if (!old.removeOne(choice)) {
            choice = makeAction(this, "looks.theme." + theme.name, QString(theme.name).replace('&', "&&"));
            choice->setCheckable(true);
            choice->setData(theme.name);
            connect(choice, &QAction::triggered, this, [this, name = theme.name] { recall(name); });
        }
        menu_->insertAction(separator_, choice);
        choices_.append(choice);
    }
    qDeleteAll(old);
    emit boardChanged();
}

void Looks::openDialog(int page)
{
    showDialog<LooksDialog>(*this, figurines_, page, &window_);
}

} // namespace kifolio::ui
