// libFuzzer's entry points. $KIFOLIO_FUZZ names the target, and $KIFOLIO_FUZZ_SEEDS a folder to write its seeds to.
#include "tests/fuzz/targets.h"

#include <fstream>

namespace {

kifolio::fuzz::Target chosenTarget()
{
    const char* name = std::getenv("KIFOLIO_FUZZ");
    const std::vector<kifolio::fuzz::Target> targets = kifolio::fuzz::allTargets();
    for (const kifolio::fuzz::Target& target : targets) {
        if (name && target.name == name)
            return target;
    }
    for (const kifolio::fuzz::Target& target : targets)
        fmt::print("{}\n", target.name);
    std::exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
}

void (*runTarget)(std::string_view) = nullptr;

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/)
{
    const kifolio::fuzz::Target target = chosenTarget();
    runTarget = target.run;
    if (const char* folder = std::getenv("KIFOLIO_FUZZ_SEEDS")) {
        for (std::size_t i = 0; i < target.seeds.size(); ++i)
            std::ofstream(fmt::format("{}/seed-{}", folder, i), std::ios::binary) << target.seeds[i];
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    runTarget({reinterpret_cast<const char*>(data), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
