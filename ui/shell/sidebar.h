#pragma once

#include <QListWidget>

namespace kifolio::ui {

class Places;

/// The libraries, recent files and saved searches, each one click away.
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    explicit Sidebar(Places& places, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {184, 400}; }

    /// How many cards wait for review.
    void setDue(int cards);

signals:
    void openRequested(const QString& path);
    void bookRequested(const QString& path);
    void searchRequested(const QString& query);
    void newLibraryRequested();
    void reviewRequested();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Kind : std::uint8_t { Heading, Path, Book, Search, NewLibrary, Due };

    void refill();
    void add(Kind kind, const QString& text, const QString& iconName = {}, const QString& value = {});
    void choose(const QListWidgetItem* item);
    void forget(const QListWidgetItem* item);

    Places& places_;
    std::optional<int> due_; ///< Nothing until something has been trained.
};

} // namespace kifolio::ui
