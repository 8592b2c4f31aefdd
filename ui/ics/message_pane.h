#pragma once

#include "core/ics/message.h"

#include <QPlainTextEdit>

namespace kifolio::ui {

/// The last lines of a console or a chat, as plain text in the colours of their kinds.
class MessagePane : public QPlainTextEdit {
    Q_OBJECT

public:
    static constexpr int mostLines = 5000;

    explicit MessagePane(QWidget* parent = nullptr);

    /// With `continues`, the text joins the last line.
    void add(ics::Message::Kind kind, const QString& text, bool continues = false);
    /// Selects the match before the last one, round and round. False if there is none.
    bool findEarlier(const QString& text);

signals:
    /// The word is empty if the click was on none.
    void menuRequested(const QString& word, QPoint globalPlace);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    bool isColouredDark_;
};

} // namespace kifolio::ui
