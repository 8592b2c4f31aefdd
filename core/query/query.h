#pragma once

#include "core/query/facts.h"
#include "core/query/position_search.h"

#include <limits>

namespace kifolio {

struct TextTerm {
    enum class Field : std::uint8_t { Anywhere, Player, White, Black, Winner, Event, Site, Comment, Tag };
    Field field = Field::Anywhere;
    std::string text; ///< Folded.
    bool isWhole = false;
    std::string tagName; ///< In lower case, for Field::Tag.

    [[nodiscard]] bool accepts(std::string_view foldedValue) const
    {
        return isWhole ? foldedValue == text : foldedValue.find(text) != std::string_view::npos;
    }
};

/// A condition on GameFacts.
struct FactTerm {
    enum class Field : std::uint8_t {
        Date,
        Elo,
        WhiteElo,
        BlackElo,
        Eco,
        Plies,
        Pieces,
        Rank,
        Files,
        Ranks,
        Size,
        Result,
        Annotated,
        Damaged,
    };
    Field field = Field::Date;
    std::uint32_t low = 0;
    std::uint32_t high = std::numeric_limits<std::uint32_t>::max();

    [[nodiscard]] bool accepts(const GameFacts& facts) const
    {
        const auto spans = [this](std::uint32_t value) { return value - low <= high - low; };
        const auto spansKnown = [&](std::uint32_t value) { return (value != 0) & spans(value); };
        switch (field) {
        case Field::Date: return facts.date.year != 0 && spans(firstDay(facts.date)) && spans(lastDay(facts.date));
        case Field::Elo: return spansKnown(facts.whiteElo) && spansKnown(facts.blackElo);
        case Field::WhiteElo: return spansKnown(facts.whiteElo);
        case Field::BlackElo: return spansKnown(facts.blackElo);
        case Field::Eco: return spansKnown(facts.eco);
        case Field::Plies: return facts.hasLine && spans(facts.plies);
        case Field::Pieces: return facts.hasLine && spans(facts.finalMen);
        case Field::Rank:
            return spansKnown(static_cast<std::uint32_t>(facts.whiteRank)) &&
                   spansKnown(static_cast<std::uint32_t>(facts.blackRank));
        case Field::Files: return spansKnown(facts.board.files);
        case Field::Ranks: return spansKnown(facts.board.ranks);
        case Field::Size: return spansKnown(facts.board.files) && spansKnown(facts.board.ranks);
        case Field::Result: return spans(static_cast<std::uint32_t>(facts.result));
        case Field::Annotated: return facts.isAnnotated;
        case Field::Damaged: return facts.isDamaged;
        }
        return false;
    }
};

struct VariantTerm {
    std::string variant; ///< As in GameInfo.
};

struct DuplicateTerm {};

/// Holds if any of the searches finds its pattern.
struct PositionTerm {
    std::vector<std::shared_ptr<const PositionSearch>> searches;
    bool inVariations = false;
};

struct Query;

/// With no parts, All holds for every game.
struct Combination {
    enum class Kind : std::uint8_t { All, Any, None };
    Kind kind = Kind::All;
    std::vector<Query> parts;
};

/// A parsed query. The default one matches every game.
struct Query {
    std::variant<Combination, TextTerm, FactTerm, VariantTerm, DuplicateTerm, PositionTerm> node;
};

} // namespace kifolio
