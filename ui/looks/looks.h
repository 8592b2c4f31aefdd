#pragma once

#include "ui/looks/shipped_themes.h"
#include "ui/theme/fonts.h"

#include <QObject>

class QAction;
class QMenu;
class QSettings;

namespace kifolio::ui {

/// Applies and keeps the user's board themes and fonts. The ids of its actions are looks.board and looks.fonts, which
/// open its dialog, looks.theme. with a theme's name, and looks.themes for the menu of those.
class Looks : public QObject {
    Q_OBJECT

public:
    /// The checkable action is the window's switch for figurines.
    Looks(QSettings& settings, QAction& figurines, QWidget& window);

    /// The shipped ones, then the user's.
    [[nodiscard]] QList<NamedTheme> themes() const { return shippedThemes() + own_; }
    /// The name of the theme in use; empty once it has been changed.
    [[nodiscard]] QString currentName() const;
    [[nodiscard]] static bool isShipped(const QString& name);

    void use(const BoardTheme& board);
    void recall(const QString& name);
    /// Keeps the present look under this name, which must not be empty or a shipped one.
    void saveAs(const QString& name);
    void remove(const QString& name);
    void chooseFont(FontRole role, const std::optional<FontChoice>& choice);

signals:
    void boardChanged();
    void themesChanged();

private:
    void fillMenu();
    void openDialog(int page);

    QSettings& settings_;
    QAction& figurines_;
    QWidget& window_;
    QMenu* menu_;
    QAction* separator_;
    QList<QAction*> choices_;
    QList<NamedTheme> own_;
    QString recalled_; ///< Tells equal themes apart.
};

} // namespace kifolio::ui
