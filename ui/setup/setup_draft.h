#pragma once

#include "core/rules/rules.h"

#include <QObject>

namespace kifolio::ui {

/// A position that is being set up. It may be impossible, but never has a right that its men rule out.
class SetupDraft : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts afresh, and sends only `changed`. Nothing else may be called before.
    void reset(const Rules& rules, Setup setup);
    /// Like reset, for a position that needs other rules than its game has, as Fischer castling does in chess.
    void changeRules(const Rules& rules, Setup setup);
    [[nodiscard]] const Rules& gamesRules() const { return *gamesRules_; }

    [[nodiscard]] const Rules& rules() const { return *rules_; }
    [[nodiscard]] const Setup& setup() const { return setup_; }
    /// Why no game could reach the position; empty if nothing is wrong.
    [[nodiscard]] QString fault() const;
    /// Nothing in a game without pawns.
    [[nodiscard]] std::optional<PieceType> pawn() const;

    void set(Setup setup);
    void place(Square square, std::optional<Piece> piece);
    /// The content of `from`, be it a piece or nothing, replaces that of `to`.
    void carry(Square from, Square to, bool leavesCopy);
    /// A piece with a promoted form is turned over. Otherwise a pawn becomes the strongest piece, and any other but a
    /// king the next weaker; or the other way round.
    void promoteOrDemote(Square square, bool backwards);
    /// Adds the piece to its side's hand, in the form in which a hand holds it.
    void hold(Piece piece);
    void release(Piece piece);
    void setTurn(Side side);
    void setRight(Square piece, bool held);
    void setEnPassant(std::optional<Square> square);
    /// Goes on through the empty board, the piece palette, the initial position and what was there before.
    void clear();

signals:
    void changed();
    /// The user has changed it. It follows `changed`.
    void edited();

private:
    void take(Setup setup);

    const Rules* rules_ = nullptr;
    const Rules* gamesRules_ = nullptr;
    Setup setup_;
    std::vector<Setup> clearing_; ///< What the next clears lead to, while nothing else is done.
};

} // namespace kifolio::ui
