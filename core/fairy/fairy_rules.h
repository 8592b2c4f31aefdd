#pragma once

#include "core/fairy/variant.h"
#include "core/rules/rules.h"

namespace kifolio::fairy {

/// The rules of one definition.
class FairyRules final : public Rules {
public:
    explicit FairyRules(Variant variant);

    [[nodiscard]] const Variant& definition() const { return variant_; }

    [[nodiscard]] Setup initialSetup() const override { return start_; }
    [[nodiscard]] Result<ExactPosition> parseSetup(std::string_view text) const override;
    [[nodiscard]] std::string setupText(const Setup& setup) const override;
    [[nodiscard]] Result<std::unique_ptr<Position>> positionFrom(const Setup& setup) const override;
    [[nodiscard]] Result<> checkPossible(const Setup& setup) const override;
    [[nodiscard]] SetupChoices choicesFor(const Setup& setup) const override;

private:
    Variant variant_;
    Setup start_;
};

} // namespace kifolio::fairy
