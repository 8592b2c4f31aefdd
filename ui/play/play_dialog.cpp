#include "ui/play/play_dialog.h"

#include "core/play/saved_clocks.h"
#include "core/variants/definitions.h"
#include "core/variants/engine_games.h"
#include "core/variants/new_game.h"
#include "core/variants/registry.h"
#include "core/variants/unchecked.h"
#include "ui/book/book_form.h"
#include "ui/collection/display_text.h"
#include "ui/collection/file_choice.h"
#include "ui/document/game_cursor.h"
#include "ui/document/game_text.h"
#include "ui/engine/engine_chooser.h"
#include "ui/engine/engine_roster.h"
#include "ui/play/time_control_editor.h"
#include "ui/theme/theme.h"

#include <QCryptographicHash>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QSettings>
#include <QSpinBox>

namespace kifolio::ui {

PlayDialog::PlayDialog(const GameCursor& cursor, bool resumes, QSettings& settings, QWidget* parent)
    : QDialog(parent), shown_(cursor.game()), node_(cursor.node()), settings_(settings), form_(new QFormLayout(this)),
      start_(new QComboBox), control_(new TimeControlEditor), handicap_(new QSpinBox), komi_(new QDoubleSpinBox),
      book_(new QLineEdit), message_(new QLabel)
{
    setObjectName("playDialog");
    setWindowTitle(tr("Play a Game"));
    start_->setAccessibleName(tr("Start"));
    handicap_->setAccessibleName(tr("Handicap"));
    handicap_->setSpecialValueText(tr("None"));
    handicap_->setSuffix(tr(" stones"));
    komi_->setAccessibleName(tr("Komi"));
    komi_->setRange(-150, 150);
    komi_->setDecimals(1);
    message_->setObjectName("playMessage");
    message_->setTextFormat(Qt::PlainText);
    message_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    QPushButton* swap = buttons->addButton(tr("S&wap Colours"), QDialogButtonBox::ResetRole);
    swap->setObjectName("swapColours");
    QPushButton* others = buttons->addButton(tr("Other &Games…"), QDialogButtonBox::ResetRole);
    others->setObjectName("otherGames");

    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->setHorizontalSpacing(12);
    form_->setVerticalSpacing(8);
    form_->addRow(tr("&Start"), start_);
    addSeat(Side::White);
    addSeat(Side::Black);
    form_->addRow(tr("&Handicap"), handicap_);
    form_->addRow(tr("&Komi"), komi_);
    form_->addRow(tr("&Clocks"), control_);
    form_->addRow(tr("Engine's book"), makeBookRow(*book_, *this, BookPath::Existing));
    book_->setAccessibleName(tr("Engine's book"));
    book_->setPlaceholderText(tr("None"));
    form_->addRow(message_);
    form_->addRow(buttons);
    play->setDefault(true);
    start_->setMinimumWidth(400);

    fillStarts(resumes);
    showStart();
    connect(start_, &QComboBox::currentIndexChanged, this, &PlayDialog::showStart);
    connect(handicap_, &QSpinBox::valueChanged, this, &PlayDialog::showKomi);
    connect(others, &QPushButton::clicked, this, [this] {
        reject();
        emit otherGamesRequested();
    });
    connect(swap, &QPushButton::clicked, this, &PlayDialog::swapSeats);
    connect(buttons, &QDialogButtonBox::accepted, this, &PlayDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void PlayDialog::fillStarts(bool resumes)
{
    const Rules* rules = shown_.info.rules;
    const auto add = [this](const QString& text, Start start, bool isChosen) {
        start_->addItem(text);
        starts_.push_back(start);
        if (isChosen)
            start_->setCurrentIndex(start_->count() - 1);
    };
    add(tr("A new game of chess"), {Start::Kind::New, &defaultRules()}, true);
    for (const std::uint8_t size : {19, 13, 9}) {
        const Rules* go = rulesWithShapes(BoardSize{size, size});
        add(tr("A new game of Go, %1×%1").arg(size), {Start::Kind::New, go},
            rules && rules->family() == go->family() && rules->board().size == go->board().size);
    }
    if (!rules)
        return;
    if (rules != &defaultRules() && !rules->hasShapes()) {
        const bool isFreed = isUnchecked(*rules) && !isDefinedByEngine(*rules);
        const QString text = isFreed ? tr("A new game of %1, with legality off") : tr("A new game of %1");
        add(text.arg(fromUtf8(titleOf(*rules))), {Start::Kind::New, rules}, true);
    }
    const bool isUsual = positionAt(shown_, node_)->setup() == rules->initialSetup() && !usualChoice(*rules).shuffles &&
                         starts_[start_->currentIndex()].rules == rules;
    const bool isOver = shown_.info.result != GameResult::Unknown;
    add(tr("A new game from the position on the board"), {Start::Kind::Here, rules},
        !isUsual && (!isOver || shown_.tree.firstChild(node_)));
    if (!isOver && !shown_.info.isDamaged() && (shown_.tree.firstChild(rootNode) || savedClocks(shown_)))
        add(tr("Go on with this game from its last move"), {Start::Kind::Resume, rules}, resumes);
}

void PlayDialog::addSeat(Side side)
{
    Seat& made = seat(side) = {new QLabel, new EngineChooser, new QLineEdit, new QSpinBox};
    made.engine->offerPerson(tr("A person"));
    made.name->setPlaceholderText(tr("Name"));
    made.name->setMaxLength(80);
    made.strength->setRange(0, fullStrength);
    made.strength->setPrefix(tr("Strength "));
    made.strength->setSuffix(tr(" of %1").arg(fullStrength));
    auto* row = new QHBoxLayout;
    for (QWidget* field : std::initializer_list<QWidget*>{made.engine, made.name, made.strength}) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(field, 1);
    }
    form_->addRow(made.label, row);
    const auto follow = [made] {
        made.name->setVisible(!made.engine->engine());
        made.strength->setVisible(made.engine->engine().has_value());
    };
    connect(made.engine, &EngineChooser::chosen, this, follow);
    follow();
}

void PlayDialog::nameSeat(Side side)
{
    const QString name = sideText(start().rules, side);
    seat(side).label->setText(name);
    seat(side).engine->setAccessibleName(tr("%1: player").arg(name));
    seat(side).name->setAccessibleName(tr("%1: name").arg(name));
    seat(side).strength->setAccessibleName(tr("%1: strength").arg(name));
}

const PlayDialog::Start& PlayDialog::start() const
{
    return starts_[static_cast<std::size_t>(start_->currentIndex())];
}

QString PlayDialog::keyOf(const char* name, std::optional<Side> side) const
{
    const char* whose = !side ? "" : side == Side::White ? "white" : "black";
    // The family of a game that an engine has defined spells out all its pieces.
    const QByteArray family = QByteArray::fromStdString(start().rules->family());
    const QByteArray key =
        family.contains('|') ? QCryptographicHash::hash(family, QCryptographicHash::Md5).toHex() : family;
    return QString("play/%1/%2%3").arg(QString::fromUtf8(key), whose, name);
}

void PlayDialog::showStart()
{
    const Rules& rules = *start().rules;
    const bool resumes = start().kind == Start::Kind::Resume;
    const EngineRoster& roster = EngineRoster::instance();
    const auto preferred = roster.preferredFor(rules);
    for (const Side side : {Side::White, Side::Black}) {
        const bool isAnswering = preferred && side != rules.initialSetup().turn;
        std::string engine =
            settings_.value(keyOf("Engine", side), isAnswering ? QString::fromStdString(preferred->name) : QString())
                .toString()
                .toStdString();
        QString name = settings_.value(keyOf("Name", side)).toString();
        if (resumes) {
            engine = engineOfRecord(shown_.info, side, roster.engines()).value_or(EngineSpec{}).name;
            name = QString::fromUtf8(shown_.info.header(side == Side::White ? Header::White : Header::Black));
        }
        nameSeat(side);
        seat(side).engine->setRules(&rules);
        seat(side).engine->choose({});
        seat(side).engine->choose(engine);
        seat(side).name->setText(resumes && !engine.empty() ? QString() : name);
        seat(side).strength->setValue(settings_.value(keyOf("Strength", side), fullStrength / 2).toInt());
    }
    book_->setText(settings_.value(keyOf("book")).toString());
    const auto clocks = resumes ? savedClocks(shown_) : std::nullopt;
    const std::string usual = settings_.value(keyOf("clocks"), "-").toString().toStdString();
    control_->setControl(clocks ? clocks->control(Side::White)
                                : parseTimeControl(resumes ? "-" : usual).value_or(TimeControl{}));

    int most = 1;
    while (!rules.handicapSquares(most + 1).empty())
        ++most;
    handicap_->setRange(1, most);
    handicap_->setValue(1);
    const bool isCounted = (*rules.startPosition())->score({}, 0).has_value();
    form_->setRowVisible(handicap_, most > 1 && start().kind == Start::Kind::New);
    form_->setRowVisible(komi_, isCounted && !resumes);
    showKomi();

    QString note = preferred ? QString() : tr("No engine for this game is installed. The engine manager adds one.");
    if (clocks) {
        const auto left = [&](Side side) { return QString::fromStdString(clockText(*clocks->reading(side))); };
        note = tr("%1 has %2 left and %3 %4, unless the clocks are changed.")
                   .arg(sideText(&rules, Side::White), left(Side::White), sideText(&rules, Side::Black),
                        left(Side::Black));
    }
    message_->setText(note);
    setTextRole(message_, TextRole::Secondary);
}

void PlayDialog::showKomi()
{
    const bool isNew = start().kind == Start::Kind::New;
    const double usual =
        (isNew ? enginePosition(newGame(*start().rules), rootNode) : enginePosition(shown_, node_)).komi;
    komi_->setValue(handicap_->value() > 1 ? 0.5 : usual);
}

void PlayDialog::swapSeats()
{
    const PlayTerms before = terms();
    const QStringList names{seat(Side::White).name->text(), seat(Side::Black).name->text()};
    for (const Side side : {Side::White, Side::Black}) {
        const Contestant& other = before.of(opponent(side));
        seat(side).engine->choose(other.engine ? other.engine->name : "");
        seat(side).name->setText(names[static_cast<int>(opponent(side))]);
        seat(side).strength->setValue(other.strength);
    }
}

PlayTerms PlayDialog::terms() const
{
    PlayTerms chosen{.control = control_->control(), .handicap = handicap_->value(), .komi = komi_->value()};
    for (const Side side : {Side::White, Side::Black}) {
        const Seat& taken = seats_[static_cast<int>(side)];
        const auto engine = taken.engine->engine();
        const QString typed = taken.name->text().simplified();
        const bool isAlone = seats_[static_cast<int>(opponent(side))].engine->engine().has_value();
        const QString nameless = isAlone ? tr("Player") : sideText(start().rules, side);
        chosen.of(side) = {engine ? engine->name : (typed.isEmpty() ? nameless : typed).toStdString(), engine,
                           taken.strength->value()};
        if (engine && !book_->text().trimmed().isEmpty())
            chosen.of(side).book = toPath(typedPath(book_->text(), ".bin"));
    }
    return chosen;
}

void PlayDialog::remember(const PlayTerms& terms)
{
    settings_.setValue(keyOf("book"), book_->text());
    settings_.setValue(keyOf("clocks"), QString::fromStdString(timeControlText(terms.control)));
    for (const Side side : {Side::White, Side::Black}) {
        const Contestant& player = terms.of(side);
        settings_.setValue(keyOf("Engine", side), QString::fromStdString(player.engine ? player.name : ""));
        settings_.setValue(keyOf("Name", side), seat(side).name->text());
        settings_.setValue(keyOf("Strength", side), player.strength);
    }
}

void PlayDialog::accept()
{
    const PlayTerms agreed = terms();
    const Start::Kind kind = start().kind;
    const NodeId node = kind == Start::Kind::Resume ? shown_.tree.mainLine().back() : node_;
    const Game blank = newGame(*start().rules, dealtStart(*start().rules, QRandomGenerator::global()->generate64()));
    Result<Game> game =
        kind == Start::Kind::New ? gameToPlay(blank, rootNode, agreed) : gameToPlay(shown_, node, agreed);
    for (const Contestant& player : agreed.players) {
        if (std::error_code error; !player.book.empty() && !is_regular_file(player.book, error))
            game = failure("there is no book {}", player.book.string());
    }
    if (!game) {
        message_->setText(tr("Cannot play: %1.").arg(QString::fromStdString(game.error().message)));
        setTextRole(message_, TextRole::Error);
        return;
    }
    if (kind != Start::Kind::Resume)
        remember(agreed);
    QDialog::accept();
    emit chosen(kind == Start::Kind::Resume ? std::nullopt : std::optional(*game), agreed);
}

} // namespace kifolio::ui
