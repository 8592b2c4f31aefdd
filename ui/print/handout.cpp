#include "ui/print/handout.h"

#include "core/formats/go_values.h"
#include "ui/document/game_text.h"
#include "ui/notation/game_facts.h"
#include "ui/print/passage.h"

#include <QRegularExpression>

namespace kifolio::ui {
namespace {

QString stated(const GameInfo& info, Header header)
{
    return knownValue(info.header(header));
}

void addJoined(Blocks& out, Paragraph::Style style, QStringList parts, TextRun::Face face = TextRun::Face::Roman)
{
    parts.removeAll(QString());
    parts.removeDuplicates();
    if (!parts.isEmpty())
        out.emplace_back(Paragraph{style, {{parts.join(" · "), face}}});
}

QString labelled(const QString& pattern, const QString& value)
{
    return value.isEmpty() || value == "0" ? QString() : pattern.arg(value);
}

/// The players, or else the record's own title. It may be empty.
QString handoutTitle(const GameInfo& info)
{
    const QString white = playerText(info, Side::White);
    const QString black = playerText(info, Side::Black);
    const auto isSide = [&](const QString& name, Side side) {
        return name.compare(sideText(info.rules, side), Qt::CaseInsensitive) == 0;
    };
    // Problem files have "Black" and "White" for players.
    if (isSide(white, Side::White) && isSide(black, Side::Black))
        return stated(info, Header::Title);
    if (sidesInOrder(info.rules).front() == Side::Black)
        return HandoutText::tr("%1 (B) – %2 (W)").arg(black, white);
    return HandoutText::tr("%1 – %2").arg(white, black);
}

/// XBoard keeps the engines' first scores in this tag.
QString annotatorOf(const GameInfo& info)
{
    static const QRegularExpression scores(R"(^(\d+\.+ [-+]?\d+\.\d+ ?)+$)");
    return stated(info, Header::Annotator).remove(scores);
}

void writeHeading(const GameInfo& info, const QString& otherTitle, const QString& result, Blocks& out)
{
    using Style = Paragraph::Style;
    const QString title = handoutTitle(info);
    const QString ownTitle = stated(info, Header::Title);
    const QString round = stated(info, Header::Round);
    addJoined(out, Style::Title, {title.isEmpty() ? otherTitle : title}, TextRun::Face::Bold);
    addJoined(out, Style::Subtitle,
              {ownTitle == title ? QString() : ownTitle, stated(info, Header::Event),
               round.isEmpty() || !round.front().isDigit() ? round : HandoutText::tr("Round\u00A0%1").arg(round),
               stated(info, Header::Site), stated(info, Header::Date)},
              TextRun::Face::Italic);
    const auto strengthOf = [&](Side side) {
        return labelled(sideText(info.rules, side) + "\u00A0%1",
                        stated(info, side == Side::White ? Header::WhiteStrength : Header::BlackStrength));
    };
    const auto [first, second] = sidesInOrder(info.rules);
    addJoined(
        out, Style::Subtitle,
        {strengthOf(first), strengthOf(second),
         (stated(info, Header::Opening) + ' ' + stated(info, Header::Eco)).trimmed(),
         labelled(HandoutText::tr("Handicap\u00A0%1"), stated(info, Header::Handicap)),
         labelled(HandoutText::tr("Komi\u00A0%1"), QString::fromStdString(komiText(komiOf(info).value_or(Komi{})))),
         result, labelled(HandoutText::tr("Notes by %1"), annotatorOf(info))});
}

void writeProse(const QStringList& texts, Blocks& out)
{
    for (const QString& text : texts)
        out.emplace_back(Paragraph{.runs = {{text}}});
}

void writeEnding(const Game& game, const QString& result, Blocks& out)
{
    if (game.info.isDamaged()) {
        addJoined(out, Paragraph::Style::Prose, {HandoutText::tr("The rest of this record cannot be read.")},
                  TextRun::Face::Italic);
    }
    if (result.isEmpty())
        return;
    auto* last = out.empty() ? nullptr : std::get_if<Paragraph>(&out.back());
    if (last && last->style == Paragraph::Style::Moves)
        last->runs.push_back({' ' + QString(result).replace(u'–', "\u2060–\u2060"), TextRun::Face::Bold});
    else
        addJoined(out, Paragraph::Style::Caption, {result}, TextRun::Face::Bold);
}

std::unique_ptr<PassageWriter> writerFor(const Game& game, const HandoutOptions& options)
{
    return isPlayedOnLines(*game.info.rules) ? figureWriter(game, options) : notationWriter(game, options);
}

/// The places in the main line that have a diagram and go on.
std::vector<std::size_t> questionsIn(const Game& game)
{
    const std::vector<NodeId> line = game.tree.mainLine();
    std::vector<std::size_t> questions;
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        // Many SGF editors put FG on the root, where it only opens the first figure.
        if (index == 0 ? startsFromComposition(game) : isMarkedAsDiagram(game.tree.annotations(line[index])))
            questions.push_back(index);
    }
    return questions;
}

/// Keeps an answer's first lines with its heading and its diagram. A long answer may go on in the next column.
void attachWords(std::span<Block> answer)
{
    constexpr qsizetype mostLetters = 600;
    qsizetype letters = 0;
    for (Block& block : answer) {
        if (auto* paragraph = std::get_if<Paragraph>(&block)) {
            letters += paragraph->text().size();
            paragraph->isAttached = letters <= mostLetters;
        } else {
            letters = 0;
        }
    }
}

Side sideToAnswer(const Game& game, std::span<const NodeId> answer, Side otherwise)
{
    const auto first = std::ranges::find_if(answer, [&](NodeId node) { return game.tree.step(node).move.has_value(); });
    return first == answer.end() ? otherwise : game.tree.step(*first).move->side;
}

} // namespace

bool startsFromComposition(const Game& game)
{
    const std::vector<PlacedPiece> men = positionAt(game, rootNode)->setup().men;
    const auto has = [&](Side side) {
        return std::ranges::any_of(men, [side](const PlacedPiece& man) { return man.piece.side == side; });
    };
    // Old Chinese games start with two stones of each side, and Chess960 with as many men as chess.
    constexpr std::size_t openingStones = 4;
    const Setup usual = game.info.rules->initialSetup();
    const bool isShuffled = game.info.rules->variant() != game.info.rules->family() &&
                            std::ranges::equal(men, usual.men, {}, &PlacedPiece::square, &PlacedPiece::square);
    if (hidesChildMoves(game.info))
        return true;
    return men != usual.men && !isShuffled && has(Side::White) && has(Side::Black) &&
           (!usual.men.empty() || men.size() > openingStones);
}

Blocks Handout::add(const Game& game)
{
    Blocks out;
    if (++games_ > 1 && options_.startsGamesOnNewPages)
        out.emplace_back(PageBreak{});
    const auto questions = options_.isForStudents && game.info.rules ? questionsIn(game) : std::vector<std::size_t>();
    if (!questions.empty()) {
        writeHeading(game.info, {}, {}, out);
        writeExercises(game, questions, out);
        return out;
    }
    // Figures end with the last one's variations, which is no place for the result.
    const bool hasFigures = game.info.rules && isPlayedOnLines(*game.info.rules);
    const QString result = resultOf(game.info);
    writeHeading(game.info, games_ > 1 ? HandoutText::tr("Game %1").arg(games_) : QString(),
                 hasFigures ? result : QString(), out);
    if (options_.comments)
        writeProse(paragraphsOf(QString::fromUtf8(game.info.tag("GC")), true), out);
    if (game.info.rules)
        writerFor(game, options_)->write({game.tree.mainLine()}, out);
    writeEnding(game, hasFigures ? QString() : result, out);
    return out;
}

void Handout::writeExercises(const Game& game, std::span<const std::size_t> questions, Blocks& out)
{
    const std::vector<NodeId> mainLine = game.tree.mainLine();
    const std::span<const NodeId> line = mainLine;
    const auto writer = writerFor(game, options_);
    writer->write({line.first(questions.front() + 1), true}, out);
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const bool isLast = index + 1 == questions.size();
        const NodeId node = line[questions[index]];
        const auto answer = line.first(isLast ? line.size() : questions[index + 1] + 1).subspan(questions[index] + 1);
        const QString name = HandoutText::tr("Exercise\u00A0%1").arg(++exercises_);
        const Diagram whole = writer->positionDiagram(node);
        Diagram posed = whole;
        // Arrows and rings would give the answer away. Labels are what a question refers to.
        posed.marks.clear();
        posed.markup.arrows.clear();
        out.emplace_back(Picture{posed});
        out.emplace_back(Paragraph{Paragraph::Style::Caption,
                                   {{name, TextRun::Face::Bold},
                                    {"  " + toPlayText(game.info.rules, sideToAnswer(game, answer, whole.setup.turn)),
                                     TextRun::Face::Italic}}});
        for (const QString& text :
             options_.comments ? paragraphsAt(game, node, Comment::Place::AfterMove) : QStringList())
            out.emplace_back(Paragraph{Paragraph::Style::Note, {{text}}});

        const QString title = handoutTitle(game.info);
        answers_.emplace_back(
            Paragraph{Paragraph::Style::Label,
                      {{name, TextRun::Face::Bold}, {title.isEmpty() ? title : "  " + title, TextRun::Face::Italic}}});
        if (!whole.marks.empty() || !whole.markup.arrows.empty())
            answers_.emplace_back(Picture{whole, true});
        const std::size_t start = answers_.size();
        writer->write({answer, !isLast}, answers_);
        attachWords(std::span(answers_).subspan(start));
    }
    writeEnding(game, resultOf(game.info), answers_);
}

Blocks Handout::finish()
{
    if (!answers_.empty()) {
        answers_.insert(
            answers_.begin(),
            {PageBreak{}, Paragraph{Paragraph::Style::Section, {{HandoutText::tr("Answers"), TextRun::Face::Bold}}}});
    }
    return std::exchange(answers_, {});
}

} // namespace kifolio::ui
