#include "ui/search/query_terms.h"

#include "core/query/parser.h"
#include "core/query/shape_terms.h"
#include "ui/collection/display_text.h"
#include "ui/search/known_openings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace kifolio::ui {
namespace {

struct TermText {
    Q_DECLARE_TR_FUNCTIONS(QueryTerms)
};

/// Terms that describe a board are too long to read.
QString termLabel(const QString& term, bool namesOpenings)
{
    if (const auto named = std::ranges::find(knownOpenings(), term, &KnownOpening::term);
        named != knownOpenings().end() && namesOpenings)
        return named->name;
    if (term == withoutDuplicates)
        return TermText::tr("no duplicates");
    if (term.startsWith("fen:"))
        return TermText::tr("a position");
    if (const QString field = term.section(':', 0, 0); isShapeField(field.toStdString()))
        return field == "corner" ? TermText::tr("a corner pattern")
               : field == "side" ? TermText::tr("a side pattern")
                                 : TermText::tr("a pattern");
    if (constexpr int longestReadable = 24; term.startsWith("material:") && term.size() > longestReadable)
        return TermText::tr("a set of pieces");
    return term.startsWith("pawns:") ? TermText::tr("a pawn structure") : term;
}

QList<WordedTerm> termsForYear(const QString& word, int year)
{
    const auto since = [](int first) {
        return WordedTerm{TermText::tr("Since %1").arg(first), QString("date:%1..").arg(first)};
    };
    const auto until = [](int last) {
        return WordedTerm{TermText::tr("Until %1").arg(last), QString("date:..%1").arg(last)};
    };
    const WordedTerm within{TermText::tr("In %1").arg(year), QString("date:%1").arg(year)};
    if (word.isEmpty())
        return {since(year), within};
    if (word == "since" || word == "from" || word == "after")
        return {since(word == "after" ? year + 1 : year)};
    return {word == "in" ? within : until(word == "before" ? year - 1 : year)};
}

} // namespace

QStringList queryTerms(const QString& query)
{
    QStringList terms;
    for (const std::string& part : queryParts(query.toStdString()))
        terms += fromUtf8(part);
    return terms;
}

QStringList termLabels(const QStringList& terms)
{
    const bool isOfChess = terms.filter("variant:").size() == terms.count("variant:chess");
    QStringList labels;
    for (const QString& term : terms)
        labels += termLabel(term, isOfChess);
    return labels;
}

QList<WordedTerm> termsForWords(const QString& words)
{
    static const QRegularExpression year(R"(^(?:(since|from|after|until|to|before|in) )?((?:1[5-9]|20)\d\d)$)");
    static const QRegularExpression rating(R"(^(?:over |above )?(2[1-9]\d\d)\+?$)");
    const QString plain = words.simplified().toLower();
    if (const QRegularExpressionMatch match = year.match(plain); match.hasMatch())
        return termsForYear(match.captured(1), match.captured(2).toInt());
    if (const QString least = plain == "strong" ? "2600" : rating.match(plain).captured(1); !least.isEmpty())
        return {{TermText::tr("Both rated %1 or more").arg(least), "elo:" + least + ".."}};
    for (const QString phrase : {"without duplicates", "no duplicates", "duplicates"}) {
        if (plain.size() >= 3 && phrase.startsWith(plain))
            return {{TermText::tr("No duplicates"), withoutDuplicates}};
    }
    return {};
}

QStringList withPhrasesRead(QStringList terms)
{
    for (qsizetype i = 0; i + 1 < terms.size(); ++i) {
        if (const QList<WordedTerm> meant = termsForWords(terms[i] + ' ' + terms[i + 1]); !meant.isEmpty()) {
            terms[i] = meant.front().term;
            terms.removeAt(i + 1);
        }
    }
    return terms;
}

QString leavingOutDuplicates(const QString& query, bool leavesOut)
{
    QStringList terms = queryTerms(query);
    terms.removeAll(withoutDuplicates);
    return (leavesOut ? terms << withoutDuplicates : terms).join(' ');
}

} // namespace kifolio::ui
