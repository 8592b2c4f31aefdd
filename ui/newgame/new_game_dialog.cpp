#include "ui/newgame/new_game_dialog.h"

#include "core/variants/definitions.h"
#include "ui/board/board_view.h"
#include "ui/collection/display_text.h"
#include "ui/document/game_cursor.h"
#include "ui/engine/engine_roster.h"
#include "ui/newgame/game_list.h"
#include "ui/newgame/game_options.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace kifolio::ui {

NewGameDialog::NewGameDialog(const Rules* shown, QWidget* parent)
    : QDialog(parent), filter_(new QLineEdit), list_(new NewGameList), cursor_(new GameCursor(this)),
      preview_(new BoardView(*cursor_)), title_(new QLabel), options_(new NewGameOptions), message_(new QLabel)
{
    setObjectName("newGameDialog");
    setWindowTitle(tr("New Game"));
    filter_->setObjectName("gameFilter");
    filter_->setAccessibleName(tr("Find a game"));
    filter_->setPlaceholderText(tr("Find a game"));
    filter_->setClearButtonEnabled(true);
    filter_->installEventFilter(this);
    preview_->setObjectName("preview");
    preview_->setAccessibleName(tr("Preview"));
    preview_->setFocusPolicy(Qt::NoFocus);
    preview_->setAttribute(Qt::WA_TransparentForMouseEvents);
    QSizePolicy keepsRoom = preview_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    preview_->setSizePolicy(keepsRoom);
    title_->setTextFormat(Qt::PlainText);
    setTextRole(title_, TextRole::Heading);
    message_->setObjectName("newGameMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    message_->setAlignment(Qt::AlignTop);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    const auto addButton = [&](const QString& text, const char* id, QDialogButtonBox::ButtonRole role, auto run) {
        QPushButton* button = buttons->addButton(text, role);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    open_ = addButton(tr("&Open the Board"), "openBoard", QDialogButtonBox::AcceptRole, [this] { finish(false); });
    play_ = addButton(tr("&Play…"), "playGame", QDialogButtonBox::AcceptRole, [this] { finish(true); });
    addButton(tr("Your Own &Variants…"), "ownVariants", QDialogButtonBox::ResetRole, [this] { showVariantFolder(); });

    auto* side = new QVBoxLayout;
    side->setSpacing(16);
    side->addWidget(options_);
    side->addWidget(message_, 1);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    layout->setHorizontalSpacing(16);
    layout->setVerticalSpacing(8);
    layout->addWidget(filter_, 0, 0);
    layout->addWidget(list_, 1, 0);
    layout->addWidget(preview_, 0, 1, 2, 1);
    layout->addWidget(title_, 0, 2);
    layout->addLayout(side, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 3);
    layout->setColumnStretch(1, 1);
    for (QWidget* fixed : std::initializer_list<QWidget*>{filter_, list_})
        fixed->setFixedWidth(fontMetrics().averageCharWidth() * 34);
    for (QWidget* fixed : std::initializer_list<QWidget*>{title_, options_, message_})
        fixed->setFixedWidth(fontMetrics().averageCharWidth() * 44);
    open_->setDefault(true);
    resize(1060, 540);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(filter_, &QLineEdit::textChanged, list_, &NewGameList::setFilter);
    connect(list_, &QTreeWidget::currentItemChanged, this, &NewGameDialog::showChoice);
    connect(list_, &QTreeWidget::itemDoubleClicked, open_, &QPushButton::click);
    connect(options_, &NewGameOptions::edited, this, &NewGameDialog::showStart);
    list_->choose(shown);
    filter_->setFocus();
}

bool NewGameDialog::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        return QApplication::sendEvent(list_, event);
    return QDialog::eventFilter(watched, event);
}

void NewGameDialog::showChoice()
{
    defining_.abandon();
    options_->hide();
    const auto choice = list_->choice();
    title_->setText(list_->currentItem() ? list_->currentItem()->text(0) : QString());
    if (!choice)
        return showOutcome({}, tr("Choose one of its games."), TextRole::Secondary);
    EngineRoster& roster = EngineRoster::instance();
    const auto spec = roster.named(choice->engine);
    if (!spec)
        return showRules(namedRules(choice->name));
    showOutcome({}, tr("Asking %1…").arg(fromUtf8(spec->name)), TextRole::Secondary);
    defining_.start([spec, settings = roster.settingsFor(*spec), name = choice->name](
                        const Job& job) { return Engine(*spec, settings).defineGame(name, job.stop); },
                    [this, engine = spec->name](const Result<const Rules*>& rules) {
                        if (rules)
                            EngineRoster::instance().setDefiner(**rules, engine);
                        showRules(rules);
                    });
}

void NewGameDialog::showRules(const Result<const Rules*>& rules)
{
    if (!rules)
        return showOutcome({}, errorText(rules.error()) + '.', TextRole::Error);
    options_->showGame(**rules);
    options_->show();
    showStart();
}

void NewGameDialog::showStart()
{
    const Result<GameStart> start = startOf(options_->choice());
    options_->setPositions(start ? start->positions : 1);
    if (!start)
        return showOutcome({}, errorText(start.error()) + '.', TextRole::Error);
    QStringList engines;
    for (const EngineSpec& spec : EngineRoster::instance().engines()) {
        if (spec.mayPlay(*start->rules))
            engines += fromUtf8(spec.name);
    }
    showOutcome(newGame(*start->rules, start->start),
                engines.isEmpty() ? tr("None of your engines plays this.") : tr("Engines: %1.").arg(engines.join(", ")),
                TextRole::Secondary);
}

void NewGameDialog::showOutcome(std::optional<Game> game, const QString& text, TextRole role)
{
    game_ = std::move(game);
    if (game_)
        cursor_->setGame(*game_);
    preview_->setVisible(game_.has_value());
    open_->setEnabled(game_.has_value());
    play_->setEnabled(game_.has_value());
    message_->setText(text);
    setTextRole(message_, role);
}

void NewGameDialog::showVariantFolder()
{
    QString text =
        tr("A variant is a text file whose name ends in .variant. When Kifolio starts, it reads those in\n%1")
            .arg(fromPath(userVariantFolder()));
    const std::vector<Error> faults = userVariantFaults();
    for (const Error& fault : faults)
        text += "\n\n" + fromUtf8(fault.message);
    auto* box = new QMessageBox(faults.empty() ? QMessageBox::Information : QMessageBox::Warning,
                                tr("Your Own Variants"), text, QMessageBox::Close, this);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void NewGameDialog::finish(bool toPlay)
{
    accept();
    emit chosen(*game_, toPlay);
}

} // namespace kifolio::ui
