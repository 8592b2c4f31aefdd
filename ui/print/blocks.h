#pragma once

#include "ui/print/diagram.h"

#include <QCoreApplication>
#include <QStringList>

#include <variant>

// What a handout says, before it is cut into lines and pages.
namespace kifolio::ui {

struct HandoutText {
    Q_DECLARE_TR_FUNCTIONS(Handout)
};

/// Plain text in one face.
struct TextRun {
    enum class Face : std::uint8_t { Roman, Bold, Italic };
    QString text;
    Face face = Face::Roman;
};

struct Paragraph {
    enum class Style : std::uint8_t {
        Section,
        Title,
        Subtitle,
        Label, ///< A small heading.
        Moves,
        Prose,
        Caption, ///< This and a note stay with the diagram above them.
        Note,
    };
    Style style = Style::Prose;
    std::vector<TextRun> runs;
    int indent = 0;          ///< In levels.
    bool isAttached = false; ///< It stays whole, and in one column with what is above it.

    [[nodiscard]] QString text() const;
};

struct Picture {
    Diagram diagram;
    bool isMinor = false;    ///< A side line's, which is smaller.
    bool isAttached = false; ///< It stays in one column with the moves that lead to it.
};

struct PageBreak {};

using Block = std::variant<Paragraph, Picture, PageBreak>;
using Blocks = std::vector<Block>;

/// The words of a node's comments in one place, a paragraph each. Lines that only the file's width broke are joined.
[[nodiscard]] QStringList paragraphsAt(const Game& game, NodeId node, Comment::Place place);
[[nodiscard]] QStringList paragraphsOf(const QString& text, bool keepsLines);

} // namespace kifolio::ui
