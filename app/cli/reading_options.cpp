#include "app/cli/reading_options.h"

#include "core/text/decode.h"
#include "core/variants/registry.h"

namespace kifolio::cli {

void addReadingOptions(CLI::App& options, Reading& reading)
{
    options
        .add_option("--encoding", reading.encoding,
                    "How to read text that is not UTF-8, such as windows-1251; detected if left out")
        ->check([](const std::string& name) { return isKnownEncoding(name) ? "" : "there is no encoding " + name; });
    options
        .add_option("--read-as", reading.variant,
                    "The variant of PGN games that name none, such as xiangqi; or legality-off, for games of "
                    "unknown variants and with illegal moves")
        ->check([](const std::string& name) { return findRules(name) ? "" : "there is no variant " + name; });
}

} // namespace kifolio::cli
