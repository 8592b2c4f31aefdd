#pragma once

#include "core/slice/slice_writer.h"
#include "ui/collection/browser.h"

#include <QDialog>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QRadioButton;
class QSpinBox;

namespace kifolio::ui {

/// Save Selected Games: asks which games go where, and leaves the writing to the collection's task.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    SaveDialog(Browser& browser, std::vector<db::GameId> selected, QWidget* parent);

    void accept() override;

signals:
    void libraryChosen(const QString& path);

private:
    enum class Destination : std::uint8_t { NewFile, ExistingFile, Library };
    enum class SplitKind : std::uint8_t { None, Tag, Games, Megabytes };

    [[nodiscard]] QLayout* makeScopeRow();
    [[nodiscard]] QLayout* makeDestinationRow();

    [[nodiscard]] QLayout* makeSplitRow();
    [[nodiscard]] Destination destination() const;
    [[nodiscard]] SplitKind splitKind() const;
    [[nodiscard]] SliceTarget target() const;
    /// Why the choices cannot be carried out; empty if they can.
    [[nodiscard]] QString objection() const;
    void changeEnding();
    void refresh();

    Browser& browser_;
    std::vector<db::GameId> selected_;
    QString fileEnding_;
    QFormLayout* form_;
    QRadioButton* onlySelected_;
    QButtonGroup* destinations_;
    QLineEdit* path_;
    QComboBox* split_;
    QComboBox* splitTag_;
    QSpinBox* splitSize_;
    QCheckBox* replace_;
    QCheckBox* skipDuplicates_;
    QLabel* hint_;
    QPushButton* save_ = nullptr;
    bool isWaiting_ = false; ///< Save has been pressed, and something is awaited.
};

} // namespace kifolio::ui
