#pragma once

#include "core/fairy/definition.h"

namespace kifolio::fairy {

/// A known variant with some changes, written on one line: "like = shogi; board = 5x5; start = ...". The keys are
/// like, board, start and "lion trade", as in a definition, and holdings: how many of the kinds of piece can be
/// dropped.
///
/// On another board or with other holdings it has XBoard's name, "5x5+5_shogi".
[[nodiscard]] Result<Variant> amendedVariant(std::string_view changes, const FindDefinition& find);

/// How many kinds of piece its hands can hold.
[[nodiscard]] int holdingsOf(const Variant& variant);

/// For the mistake in a definition that we wrote ourselves, whose lines mean nothing to the reader.
[[nodiscard]] Error withoutPlace(const Error& error);

} // namespace kifolio::fairy
