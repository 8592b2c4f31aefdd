#pragma once

#include <CLI/CLI.hpp>

namespace kifolio::cli {

/// Help that says what an option takes as a manual would: "N", "1..99" or "white|black".
class PlainHelp : public CLI::Formatter {
public:
    std::string make_option_opts(const CLI::Option* option) const override;
};

} // namespace kifolio::cli
