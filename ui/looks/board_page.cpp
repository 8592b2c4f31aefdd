#include "ui/looks/board_page.h"

#include "core/variants/registry.h"
#include "ui/board/piece_set.h"
#include "ui/commands/dialogs.h"
#include "ui/commands/form_parts.h"
#include "ui/looks/colour_button.h"
#include "ui/looks/looks.h"
#include "ui/looks/theme_preview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace kifolio::ui {
namespace {

constexpr int thumbnailSide = 30;

class PathDialog : public QFileDialog {
public:
    PathDialog(QWidget* parent, const QString& title, const QString& start, FileMode mode)
        : QFileDialog(parent, title, start)
    {
        setFileMode(mode);
        if (mode == ExistingFile)
            setNameFilter(BoardPage::tr("Pictures (*.png *.jpg *.jpeg *.bmp *.xpm *.svg)"));
    }
};

} // namespace

BoardPage::BoardPage(Looks& looks, QWidget* parent)
    : QWidget(parent), looks_(looks), list_(new QListWidget), name_(new QLineEdit), save_(new QPushButton(tr("&Save"))),
      delete_(new QPushButton(tr("&Delete"))), message_(makeParagraph("themeMessage", TextRole::Warning))
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(2, 1);
    addSurface(*grid, tr("Light squares"), &BoardTheme::light, &Theme::lightSquare);
    addSurface(*grid, tr("Dark squares"), &BoardTheme::dark, &Theme::darkSquare);
    addSurface(*grid, tr("Go board"), &BoardTheme::goban, &Theme::goBoard);
    addPieces(*grid);
    auto* settings = new QVBoxLayout;
    settings->setSpacing(12);
    settings->addWidget(new ThemePreview, 1);
    settings->addLayout(grid);
    settings->addWidget(message_);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 12, 0, 0);
    columns->setSpacing(16);
    columns->addLayout(makeList());
    columns->addLayout(settings, 1);

    connect(&looks, &Looks::themesChanged, this, &BoardPage::showThemes);
    connect(&looks, &Looks::boardChanged, this, &BoardPage::showCurrent);
    showThemes();
    emit looks.boardChanged();
}

QLayout* BoardPage::makeList()
{
    list_->setObjectName("themes");
    list_->setAccessibleName(tr("Themes"));
    list_->setIconSize({2 * thumbnailSide, thumbnailSide});
    list_->setFixedWidth(220);
    list_->setSpacing(1);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    name_->setObjectName("themeName");
    name_->setAccessibleName(tr("Name of the theme"));
    name_->setPlaceholderText(tr("A name to save this look under"));
    name_->setMaxLength(60);
    name_->setFixedWidth(220);
    save_->setObjectName("saveTheme");
    delete_->setObjectName("deleteTheme");
    connect(list_, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto chosen = list_->selectedItems(); !chosen.isEmpty()) {
            const QString name = chosen.front()->text();
            name_->setText(Looks::isShipped(name) ? QString() : name);
            looks_.recall(name);
        }
    });
    connect(name_, &QLineEdit::textChanged, this, &BoardPage::showName);
    connect(name_, &QLineEdit::returnPressed, save_, &QPushButton::click);
    connect(save_, &QPushButton::clicked, this, [this] { looks_.saveAs(name_->text().simplified()); });
    connect(delete_, &QPushButton::clicked, this, [this] { looks_.remove(name_->text().simplified()); });
    if (!Looks::isShipped(looks_.currentName()))
        name_->setText(looks_.currentName());

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(save_);
    buttons->addWidget(delete_);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(list_);
    column->addWidget(name_);
    column->addLayout(buttons);
    return column;
}

void BoardPage::addSurface(QGridLayout& grid, const QString& name, BoardSurface BoardTheme::*surface,
                           QColor Theme::*colour)
{
    auto* swatch = new ColourButton(tr("%1: colour").arg(name));
    auto* texture = new QComboBox;
    texture->setAccessibleName(tr("%1: texture").arg(name));
    texture->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    texture->addItems({tr("Plain"), tr("Wood"), tr("Marble"), tr("A picture…")});
    const int row = grid.count() / 3;
    grid.addWidget(new QLabel(name), row, 0);
    grid.addWidget(swatch, row, 1);
    grid.addWidget(texture, row, 2, 1, 2);

    const auto show = [surface, swatch, texture, colour] {
        const BoardSurface& now = boardTheme().*surface;
        const bool isPicture = now.texture == BoardSurface::Texture::Picture;
        swatch->setColour(theme().*colour);
        texture->setItemText(3, isPicture ? QFileInfo(now.picture).fileName() + "…" : tr("A picture…"));
        texture->setCurrentIndex(static_cast<int>(now.texture));
    };
    connect(&looks_, &Looks::boardChanged, this, show);
    connect(swatch, &ColourButton::chosen, this, [this, surface](const QColor& chosen) {
        change([&](BoardTheme& board) { (board.*surface).colour = chosen; });
    });
    connect(texture, &QComboBox::activated, this, [this, surface, name, show](int index) {
        const auto chosen = static_cast<BoardSurface::Texture>(index);
        const auto take = [this, surface, chosen](const QString& file) {
            change([&](BoardTheme& board) { board.*surface = {(board.*surface).colour, chosen, file}; });
        };
        if (chosen != BoardSurface::Texture::Picture)
            return take({});
        show();
        connect(showDialog<PathDialog>(this, name, (boardTheme().*surface).picture, QFileDialog::ExistingFile),
                &QFileDialog::fileSelected, this, take);
    });
}

void BoardPage::addPieces(QGridLayout& grid)
{
    auto* folder = new QLineEdit;
    folder->setObjectName("pieceFolder");
    folder->setAccessibleName(tr("Folder of pieces"));
    folder->setPlaceholderText(tr("Kifolio's own"));
    folder->setToolTip(tr("A folder of SVG or PNG files, named like WhiteKnight.svg or wN.svg"));
    folder->setClearButtonEnabled(true);
    auto* browse = new QPushButton(tr("Fo&lder…"));
    auto* white = new ColourButton(tr("White pieces: colour"));
    auto* black = new ColourButton(tr("Black pieces: colour"));
    auto* trueColours = new QCheckBox(tr("&True colours"));
    trueColours->setObjectName("trueColours");
    auto* tints = new QHBoxLayout;
    tints->addWidget(black);
    tints->addSpacing(8);
    tints->addWidget(trueColours, 1);
    const int row = grid.rowCount();
    grid.addWidget(new QLabel(tr("Pieces")), row, 0);
    grid.addWidget(folder, row, 1, 1, 2);
    grid.addWidget(browse, row, 3);
    grid.addWidget(new QLabel(tr("Piece colours")), row + 1, 0);
    grid.addWidget(white, row + 1, 1);
    grid.addLayout(tints, row + 1, 2, 1, 2);

    connect(&looks_, &Looks::boardChanged, this, [folder, white, black, trueColours] {
        const PieceLook& pieces = boardTheme().pieces;
        if (folder->text() != pieces.folder)
            folder->setText(pieces.folder);
        white->setColour(pieces.white);
        black->setColour(pieces.black);
        trueColours->setChecked(pieces.hasTrueColours);
    });
    const auto takeFolder = [this](const QString& path) {
        change([&](BoardTheme& board) { board.pieces.folder = path; });
    };
    connect(folder, &QLineEdit::textEdited, this, takeFolder);
    connect(browse, &QPushButton::clicked, this, [this, takeFolder] {
        connect(
            showDialog<PathDialog>(this, tr("Folder of Pieces"), boardTheme().pieces.folder, QFileDialog::Directory),
            &QFileDialog::fileSelected, this, takeFolder);
    });
    connect(trueColours, &QCheckBox::clicked, this,
            [this](bool on) { change([on](BoardTheme& board) { board.pieces.hasTrueColours = on; }); });
    for (const auto& [button, member] : {std::pair{white, &PieceLook::white}, std::pair{black, &PieceLook::black}}) {
        connect(button, &ColourButton::chosen, this, [this, tint = member](const QColor& colour) {
            change([&](BoardTheme& board) {
                board.pieces.*tint = colour;
                board.pieces.hasTrueColours = false;
            });
        });
    }
}

void BoardPage::change(const std::function<void(BoardTheme&)>& how)
{
    BoardTheme board = boardTheme();
    how(board);
    looks_.use(board);
}

void BoardPage::showThemes()
{
    const QSignalBlocker quiet(list_);
    list_->clear();
    for (const auto& [name, board] : looks_.themes()) {
        const QPixmap thumbnail = themeThumbnail(board, thumbnailSide, devicePixelRatioF());
        QIcon picture(thumbnail);
        picture.addPixmap(thumbnail, QIcon::Selected);
        list_->addItem(new QListWidgetItem(picture, name));
    }
    showCurrent();
}

void BoardPage::showCurrent()
{
    const QSignalBlocker quiet(list_);
    const auto current = list_->findItems(looks_.currentName(), Qt::MatchExactly);
    current.isEmpty() ? list_->clearSelection() : list_->setCurrentItem(current.front());
    showName();
}

void BoardPage::showName()
{
    const QString name = name_->text().simplified();
    const bool isTaken = Looks::isShipped(name);
    save_->setEnabled(!name.isEmpty() && !isTaken);
    delete_->setEnabled(!isTaken && !list_->findItems(name, Qt::MatchExactly).isEmpty());
    message_->setText(isTaken ? tr("%1 comes with Kifolio. Choose another name.").arg(name) : trouble());
}

QString BoardPage::trouble()
{
    const BoardTheme& board = boardTheme();
    for (const BoardSurface& surface : {board.light, board.dark, board.goban}) {
        if (surface.texture == BoardSurface::Texture::Picture && !QImageReader(surface.picture).canRead())
            return tr("%1 cannot be read as a picture.").arg(surface.picture);
    }
    if (board.pieces.folder.isEmpty())
        return {};
    if (!QFileInfo(board.pieces.folder).isDir())
        return tr("There is no such folder of pieces.");
    QStringList missing;
    for (const Side side : {Side::White, Side::Black}) {
        for (const PieceKind& kind : defaultRules().pieces()) {
            if (!isPieceReadable(board.pieces.folder, kind, side))
                missing +=
                    (side == Side::White ? tr("white %1") : tr("black %1")).arg(QString::fromStdString(kind.name));
        }
    }
    if (missing.size() == 2 * std::ssize(defaultRules().pieces()))
        return tr("The folder has no pieces named like WhiteKnight.svg or wN.png.");
    return missing.isEmpty() ? QString() : tr("Missing or unreadable: %1.").arg(missing.join(", "));
}

} // namespace kifolio::ui
