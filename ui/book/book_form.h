#pragma once

#include "core/formats/output_file.h"
#include "ui/commands/form_parts.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace kifolio::ui {

enum class BookPath : std::uint8_t { Existing, Target };

/// Gives nothing if it is cancelled.
[[nodiscard]] QString chooseBook(QWidget* parent, const QString& title);
/// The field for a book's file, with a Browse button.
[[nodiscard]] QLayout* makeBookRow(QLineEdit& path, QWidget& dialog, BookPath kind);
/// A number from 0 up, which shows `forZero` in place of 0 if that is given.
[[nodiscard]] QSpinBox* makeNumberField(const char* name, int most, int value, const QString& suffix,
                                        const QString& forZero = {});

/// A file to write. If it exists, the user has to tick a box before it is replaced.
class TargetField : public QWidget {
    Q_OBJECT

public:
    TargetField(const QString& suggestion, QWidget& dialog);

    [[nodiscard]] QString path() const;
    [[nodiscard]] IfExists ifExists() const;
    /// Why it cannot be written; empty if it can be tried.
    [[nodiscard]] QString objection() const;

private:
    void showWhetherItExists();

    QString ending_;
    QLineEdit* path_;
    QCheckBox* replace_;
};

/// A few fields and a button. It shows itself, and deletes itself when closed.
class BookForm : public QDialog {
    Q_OBJECT

public:
    /// Does the work, or returns why not.
    using Apply = std::function<QString()>;

    BookForm(const QString& title, const QString& verb, QWidget* parent);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    void addNote(const QString& text);
    void ask(Apply apply);
    void accept() override;

private:
    QFormLayout* form_;
    QLabel* objection_;
    Apply apply_;
};

} // namespace kifolio::ui
