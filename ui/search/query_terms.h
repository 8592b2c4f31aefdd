#pragma once

#include <QStringList>

namespace kifolio::ui {

constexpr const char* withoutDuplicates = "not is:duplicate";

/// The terms that stand side by side in a query.
[[nodiscard]] QStringList queryTerms(const QString& query);

/// What the user reads for each of them: an opening's name, "a position", or else the term itself.
[[nodiscard]] QStringList termLabels(const QStringList& terms);

struct WordedTerm {
    QString meaning;
    QString term;
};

/// The terms that plain words such as "since 2015", "over 2600" or "no duplicates" may stand for.
[[nodiscard]] QList<WordedTerm> termsForWords(const QString& words);

/// The same terms, with each pair of words such as "since 2015" replaced by the term that it stands for.
[[nodiscard]] QStringList withPhrasesRead(QStringList terms);

/// The query with or without the term that leaves duplicates out.
[[nodiscard]] QString leavingOutDuplicates(const QString& query, bool leavesOut);

} // namespace kifolio::ui
