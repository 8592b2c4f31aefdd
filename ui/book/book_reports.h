#pragma once

class QString;
class QWidget;

namespace kifolio::ui {

class BookSession;
class Browser;

/// Shows the session's book as a tree, which follows its changes.
void showBookTree(Browser& browser, const BookSession& session, QWidget* parent);

/// Shows how the session's book differs from the one in this file.
void showComparison(Browser& browser, const BookSession& session, const QString& path, QWidget* parent);

} // namespace kifolio::ui
