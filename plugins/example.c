/* The smallest plugin: it plays any legal move. Copy it, and build it with
 *
 *     cc -shared -fPIC example.c -o mine.so
 */
#include "kifolio_plugin.h"

#include <stdlib.h>

static int32_t search(void* engine, const struct KifolioRequest* request, const struct KifolioHost* host)
{
    (void)engine;
    const int32_t choice = rand() % request->candidateCount;
    const struct KifolioLine line = {.place = 1, .depth = 1, .nodes = 1, .moves = request->candidates[choice]};
    host->report(host->context, &line);
    return choice;
}

const struct KifolioPlugin* kifolioPlugin(void)
{
    static const struct KifolioPlugin plugin = {
        .version = KIFOLIO_PLUGIN_VERSION,
        .name = "Random Mover",
        .search = search,
    };
    return &plugin;
}
