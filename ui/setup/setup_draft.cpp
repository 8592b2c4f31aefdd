#include "ui/setup/setup_draft.h"

#include "core/variants/definitions.h"
#include "core/variants/piece_moves.h"

#include <algorithm>
#include <set>

namespace kifolio::ui {
namespace {

/// The initial position with each piece once, and no pawns.
Setup paletteOf(const Rules& rules)
{
    const Setup initial = rules.initialSetup();
    Setup palette{.turn = initial.turn};
    std::set<Piece> seen;
    for (const PlacedPiece& man : initial.men) {
        if (!rules.kindOf(man.piece.type).isPawn && seen.insert(man.piece).second)
            palette.men.push_back(man);
    }
    return palette;
}

} // namespace

void SetupDraft::reset(const Rules& rules, Setup setup)
{
    gamesRules_ = &rules;
    changeRules(rules, std::move(setup));
}

void SetupDraft::changeRules(const Rules& rules, Setup setup)
{
    rules_ = &rules;
    setup_ = std::move(setup);
    clearing_.clear();
    emit changed();
}

QString SetupDraft::fault() const
{
    const Result<> checked = rules_->checkPossible(setup_);
    return checked ? QString() : QString::fromStdString(checked.error().message);
}

std::optional<PieceType> SetupDraft::pawn() const
{
    const auto kinds = rules_->pieces();
    const auto found = std::ranges::find_if(kinds, &PieceKind::isPawn);
    return found == kinds.end() ? std::nullopt : std::optional(static_cast<PieceType>(found - kinds.begin()));
}

void SetupDraft::take(Setup setup)
{
    const SetupChoices choices = rules_->choicesFor(setup);
    // A right to gate is none of the choices; the rules tell which of them still stand.
    std::vector<Square> gates;
    if (const auto position =
            lookOf(*rules_).hasHands ? rules_->positionFrom(setup).value_or(nullptr) : std::unique_ptr<Position>())
        gates = position->setup().unmoved;
    std::erase_if(setup.unmoved, [&](Square square) {
        return !std::ranges::binary_search(gates, square) &&
               std::ranges::none_of(choices.rights, [&](const auto& right) { return right.piece == square; });
    });
    if (setup.enPassant && (!choices.enPassant || std::ranges::count(*choices.enPassant, *setup.enPassant) == 0))
        setup.enPassant.reset();
    setup_ = std::move(setup);
    emit changed();
    emit edited();
}

void SetupDraft::set(Setup setup)
{
    if (setup == setup_)
        return;
    clearing_.clear();
    take(std::move(setup));
}

void SetupDraft::place(Square square, std::optional<Piece> piece)
{
    Setup setup = setup_;
    setup.place({square, piece});
    set(std::move(setup));
}

void SetupDraft::carry(Square from, Square to, bool leavesCopy)
{
    Setup setup = setup_;
    if (!leavesCopy)
        setup.place({from, std::nullopt});
    setup.place({to, setup_.at(from)});
    set(std::move(setup));
}

void SetupDraft::promoteOrDemote(Square square, bool backwards)
{
    auto piece = setup_.at(square);
    if (!piece || rules_->kindOf(piece->type).isRoyal)
        return;
    const auto kinds = rules_->pieces();
    const std::string& letter = rules_->kindOf(piece->type).letter;
    const auto reverse =
        std::ranges::find(kinds, letter.starts_with('+') ? letter.substr(1) : '+' + letter, &PieceKind::letter);
    if (reverse != kinds.end())
        return place(square, Piece{piece->side, static_cast<PieceType>(reverse - kinds.begin())});

    const std::size_t count = kinds.size();
    do {
        piece->type =
            static_cast<PieceType>((static_cast<std::size_t>(piece->type) + (backwards ? 1 : count - 1)) % count);
    } while (rules_->kindOf(piece->type).isRoyal || !standsOnBoard(*rules_, piece->type));
    place(square, piece);
}

void SetupDraft::hold(Piece piece)
{
    const auto type = heldFormOf(*rules_, piece.type);
    if (!type)
        return;
    Setup setup = setup_;
    const Piece held{piece.side, *type};
    setup.hands.insert(std::ranges::lower_bound(setup.hands, held), held);
    set(std::move(setup));
}

void SetupDraft::release(Piece piece)
{
    Setup setup = setup_;
    if (const auto held = std::ranges::find(setup.hands, piece); held != setup.hands.end())
        setup.hands.erase(held);
    set(std::move(setup));
}

void SetupDraft::setTurn(Side side)
{
    Setup setup = setup_;
    setup.turn = side;
    set(std::move(setup));
}

void SetupDraft::setRight(Square piece, bool held)
{
    Setup setup = setup_;
    std::erase(setup.unmoved, piece);
    if (held)
        setup.unmoved.insert(std::ranges::lower_bound(setup.unmoved, piece), piece);
    set(std::move(setup));
}

void SetupDraft::setEnPassant(std::optional<Square> square)
{
    Setup setup = setup_;
    setup.enPassant = square;
    set(std::move(setup));
}

void SetupDraft::clear()
{
    if (clearing_.empty()) {
        const Setup initial = rules_->initialSetup();
        for (const Setup& stage : {Setup{.turn = initial.turn}, paletteOf(*rules_), initial, setup_}) {
            // Every press must show something new, and the last one exactly what was there.
            if (!clearing_.empty() && clearing_.back().men == stage.men)
                clearing_.back() = stage;
            else if (!clearing_.empty() || stage.men != setup_.men)
                clearing_.push_back(stage);
        }
    }
    if (clearing_.empty())
        return;
    Setup next = std::move(clearing_.front());
    clearing_.erase(clearing_.begin());
    take(std::move(next));
}

} // namespace kifolio::ui
