#pragma once

#include "ui/document/game_document.h"

#include <QDialog>

class QLabel;
class QVBoxLayout;

namespace kifolio::ui {

class GameCursor;

/// A dialog that makes one change to the game that was shown when it opened. A refusal appears in it, and it stays.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    void accept() override;
    /// Esc also ends a comment and keeps it, so here it asks before typed text is dropped.
    void reject() override;

protected:
    FormDialog(const GameCursor& cursor, const QString& title, QWidget* parent);

    /// Makes the change.
    [[nodiscard]] virtual Result<> apply() = 0;
    /// Edits the document under the dialog's title.
    [[nodiscard]] Result<> change(const std::function<Result<>(GameEditor&)>& make);
    /// For text that is in no field, such as a table's cell.
    void markTyped() { isTyped_ = true; }

    [[nodiscard]] QVBoxLayout& body() const { return *body_; }
    [[nodiscard]] GameDocument& document() const { return *document_; }
    [[nodiscard]] NodeId node() const { return node_; }

private:
    std::shared_ptr<GameDocument> document_;
    NodeId node_;
    QVBoxLayout* body_;
    QLabel* error_;
    bool isTyped_ = false;
};

} // namespace kifolio::ui
