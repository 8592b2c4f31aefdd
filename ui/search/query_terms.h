#pragma once

#include "core/query/parser.h"
#include "ui/collection/display_text.h"

namespace kifolio::ui {

constexpr const char* withoutDuplicates = "not is:duplicate";

/// The terms that stand side by side in a query.
[[nodiscard]] inline QStringList queryTerms(const QString& query)
{
    QStringList terms;
    for (const std::string& part : queryParts(query.toStdString()))
        terms += fromUtf8(part);
    return terms;
}

} // namespace kifolio::ui
