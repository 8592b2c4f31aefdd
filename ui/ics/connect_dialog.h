#pragma once

#include "ui/ics/connection.h"

#include <QDialog>

class QSettings;

namespace kifolio::ui {

/// The library that the server's games go to, and whether watched ones do.
[[nodiscard]] QString serverLibrary(const QSettings& settings);
[[nodiscard]] bool keepsWatchedGames(const QSettings& settings);

/// Asks where to connect and as whom. It remembers all but the password.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    ConnectDialog(QSettings& settings, QWidget* parent);

signals:
    void chosen(const kifolio::ui::ServerAddress& address, const kifolio::ics::Login& login);
};

} // namespace kifolio::ui
