// A plugin with the fault that FAULT names.
#include "plugins/kifolio_plugin.h"

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <thread>

namespace {

constexpr std::string_view fault = FAULT;

std::int32_t search(void* /*engine*/, const KifolioRequest* request, const KifolioHost* /*host*/)
{
    std::puts("bestmove a1a1");
    std::fflush(stdout);
    if (fault == "crash" && request->moveCount >= 2)
        std::_Exit(3);
    if (fault == "slow")
        std::this_thread::sleep_for(std::chrono::milliseconds(250));
    return fault == "cheat" ? request->candidateCount : 0;
}

} // namespace

const KifolioPlugin* kifolioPlugin()
{
    static const KifolioPlugin plugin{
        .version = fault == "future" ? 99 : KIFOLIO_PLUGIN_VERSION, .name = FAULT, .search = search};
    return &plugin;
}
