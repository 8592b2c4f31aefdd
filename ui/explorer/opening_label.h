#pragma once

#include "core/formats/opening_names.h"
#include "ui/collection/job_slot.h"
#include "ui/theme/elided_label.h"

class QSettings;

namespace kifolio::ui {

class GameCursor;

/// The name of the last named opening position on the way to the cursor. Its action, explorer.openings, lets the user
/// pick the file of names; until then pgn-extract's is used if it is installed, and else the known openings.
class OpeningLabel : public ElidedLabel {
    Q_OBJECT

public:
    OpeningLabel(GameCursor& cursor, QSettings& settings, QWidget* parent = nullptr);

    /// The file is remembered if it can be read.
    void useFile(const QString& file);
    /// What to show where no opening is named.
    void setFallback(const QString& text);

private:
    void load(const QString& file, bool remember);
    void showName();

    GameCursor& cursor_;
    QSettings& settings_;
    QString fallback_ = tr("Moves played here");
    std::optional<OpeningNames> names_;
    JobSlot loading_;
};

} // namespace kifolio::ui
