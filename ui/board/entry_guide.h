#pragma once

#include "core/rules/move.h"

#include <QObject>

namespace kifolio::ui {

/// A square that a guide has marked for the lifted piece.
struct Highlight {
    /// Red captures, magenta offers a promotion, blue takes the first piece offered, and from cyan the move goes on.
    enum class Colour : std::uint8_t { Yellow, Red, Magenta, Blue, Cyan, Green, White, Black, Clear };
    Square square;
    Colour colour = Colour::Yellow;
    bool isLegal = true; ///< Otherwise it is only drawn.
};

/// Lets someone who knows the game better than its rules do, such as an engine, watch a move being entered and say
/// where the piece may go. A board has one.
class EntryGuide : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Until the piece is put down, only the legal ones of these squares take it. Ignored while nothing is lifted.
    /// An answer to `hovered` lasts until the pointer leaves that square.
    void highlight(std::vector<Highlight> marks);
    /// The pieces to promote to, the likeliest first.
    void offer(std::vector<PieceType> pieces);

    // The rest is for the board.

    [[nodiscard]] bool isWatched() const;
    [[nodiscard]] bool hasAnswered() const { return marks_.has_value(); }
    /// The marks to draw.
    [[nodiscard]] std::vector<Highlight> shownMarks() const;
    /// The colour of a square that takes the piece.
    [[nodiscard]] std::optional<Highlight::Colour> legalColourAt(Square square) const;
    [[nodiscard]] const std::vector<PieceType>& offeredPieces() const { return offered_; }
    /// Forgets the marks and the offer.
    void restart(bool isLifting);
    void pointAt(std::optional<Square> square);

signals:
    void lifted(kifolio::Square square);
    void put(kifolio::Square square);
    /// The pointer has come onto a red or a magenta square.
    void hovered(kifolio::Square square);
    /// There are other marks, or there is another offer.
    void answered();

private:
    bool isLifting_ = false;
    std::optional<Square> hovered_;
    std::optional<std::vector<Highlight>> marks_;
    std::optional<std::vector<Highlight>> hoverMarks_;
    std::vector<PieceType> offered_;
};

} // namespace kifolio::ui
