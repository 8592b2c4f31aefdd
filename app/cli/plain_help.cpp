#include "app/cli/plain_help.h"

#include <algorithm>

namespace kifolio::cli {
namespace {

/// CLI11 writes "UINT", "INT:INT in [1 - 99]" and "TEXT:{white,black}".
std::string plainTypeName(std::string name)
{
    if (const std::size_t open = name.find_first_of("[{"); open != std::string::npos) {
        name = name.substr(open + 1, name.size() - open - 2);
        std::ranges::replace(name, ',', '|');
        const std::size_t dash = name.find(" - ");
        return dash == std::string::npos ? name : name.replace(dash, 3, "..");
    }
    name = name.substr(0, name.find(':'));
    return name == "INT" || name == "UINT" || name == "FLOAT" ? "N" : name;
}

} // namespace

std::string PlainHelp::make_option_opts(const CLI::Option* option) const
{
    if (option->get_type_size() == 0 || option->get_positional())
        return {};
    std::string text = ' ' + plainTypeName(option->get_type_name());
    if (!option->get_default_str().empty())
        text += " (" + option->get_default_str() + ')';
    return option->get_required() ? text + " (required)" : text;
}

} // namespace kifolio::cli
