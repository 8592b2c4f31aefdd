#include "ui/notation/game_heading.h"

#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/notation/game_facts.h"
#include "ui/theme/elided_label.h"
#include "ui/theme/fonts.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kifolio::ui {
GameHeading::GameHeading(const GameCursor& cursor, QAction* allTags, QWidget* parent)
    : QFrame(parent), cursor_(cursor), players_(new ElidedLabel(TextRole::Heading)),
      result_(new ElidedLabel(TextRole::Heading)), occasion_(new ElidedLabel(TextRole::Secondary)),
      file_(new ElidedLabel), description_(new ElidedLabel(TextRole::Secondary)), allTags_(new QToolButton),
      addTags_(new QToolButton)
{
    setObjectName("notationHeading");
    setAccessibleName(tr("Game heading"));
    players_->setObjectName("players");
    occasion_->setObjectName("occasion");
    result_->setObjectName("result");
    file_->setObjectName("file");
    description_->setObjectName("description");
    for (QLabel* line : {players_, result_, occasion_, file_, description_})
        bindFont(line, FontRole::Tags);
    allTags_->setDefaultAction(allTags);
    allTags_->setFocusPolicy(Qt::TabFocus);
    allTags_->setAccessibleName(tr("Show all tags"));
    addTags_->setObjectName("addTags");
    addTags_->setText(tr("Add Names and Result…"));
    addTags_->setFocusPolicy(Qt::TabFocus);
    connect(addTags_, &QToolButton::clicked, this, &GameHeading::editRequested);

    auto* firstLine = new QHBoxLayout;
    firstLine->setSpacing(8);
    firstLine->addWidget(players_);
    firstLine->addWidget(result_);
    firstLine->addStretch();
    auto* lines = new QVBoxLayout;
    lines->setSpacing(2);
    lines->addLayout(firstLine);
    lines->addWidget(occasion_);
    lines->addWidget(file_);
    lines->addWidget(description_);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 8, 6);
    layout->addLayout(lines, 1);
    layout->addWidget(allTags_);
    layout->addWidget(addTags_);
    connect(&cursor_, &GameCursor::gameChanged, this, &GameHeading::showGame);
    connect(&cursor_, &GameCursor::gameEdited, this, &GameHeading::showGame);
    showGame();
}

QString GameHeading::titleText() const
{
    const GameInfo& info = cursor_.game().info;
    const bool hasNames =
        !knownValue(info.header(Header::White)).isEmpty() || !knownValue(info.header(Header::Black)).isEmpty();
    for (const Header header : {Header::Title, Header::Event}) {
        if (QString title = knownValue(info.header(header)); !hasNames && !title.isEmpty())
            return title;
    }
    if (!hasNames && cursor_.fileInfo().type != FileType::Games)
        return fileTypeName(cursor_.fileInfo().type);
    const auto [first, second] = sidesInOrder(info.rules);
    return tr("%1 – %2").arg(playerText(info, first), playerText(info, second));
}

void GameHeading::showGame()
{
    const GameInfo& info = cursor_.game().info;
    players_->setText(titleText());
    result_->setText(resultOf(info));
    // Long names give way before a result of the usual length does.
    result_->setMinimumWidth(std::min(result_->sizeHint().width(), 64));
    const QString date = knownValue(info.header(Header::Date));
    QStringList parts{knownValue(info.header(Header::Event)), knownValue(info.header(Header::Site)),
                      date.isEmpty() ? knownValue(info.tag("UTCDate")) : date, knownValue(info.header(Header::Eco))};
    parts.removeAll(QString());
    parts.removeAll(titleText());
    parts.removeDuplicates();
    occasion_->setText(parts.join(" · "));
    showFile();
    for (QLabel* line : {occasion_, file_, description_})
        line->setHidden(line->text().isEmpty());
    const bool isNameless = info.tags.empty() && cursor_.fileInfo() == FileInfo{};
    allTags_->setHidden(isNameless);
    addTags_->setVisible(isNameless);
    setHidden(isNameless && !cursor_.game().tree.firstChild(rootNode));
}

void GameHeading::showFile()
{
    const FileInfo& file = cursor_.fileInfo();
    QStringList parts;
    if (file.type != FileType::Games)
        parts.append(fileTypeName(file.type));
    for (const std::string& name : file.names)
        parts.append(QString::fromStdString(name).simplified());
    file_->setText(parts == QStringList{titleText()} ? QString() : parts.join(" · "));
    description_->setText(QString::fromStdString(file.description).simplified());
}

} // namespace kifolio::ui
