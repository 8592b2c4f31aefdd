/* The interface between kifolio-engine and a chess engine in a shared library. It is C99.
 *
 * The library exports kifolioPlugin(). The host makes one call into it at a time, though not always from the same
 * thread. Texts are UTF-8. What the host passes is valid until the call returns. A move is written "e2e4" or "e7e8q";
 * castling is the king onto its own rook, "e1h1", in orthodox chess too. */
#ifndef KIFOLIO_PLUGIN_H
#define KIFOLIO_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Any change to these structures raises it. A host refuses a version that it does not know. */
#define KIFOLIO_PLUGIN_VERSION 1

enum KifolioOptionType { KifolioNumber, KifolioSwitch, KifolioText };

struct KifolioOption {
    const char* name;
    int32_t type;        /* A KifolioOptionType. */
    const char* initial; /* A switch is "true" or "false". */
    int32_t least, most; /* The range of a number. */
};

struct KifolioRequest {
    const char* fen;          /* Where the game began. Each side has one king. */
    const char* const* moves; /* The legal moves that were played since. */
    int32_t moveCount;
    const char* const* candidates; /* The legal moves to choose among: one at least. */
    int32_t candidateCount;
    int32_t lines; /* How many of the best to report. */
    /* In each of these, 0 is no limit. */
    int32_t depth;
    uint64_t nodes;
    int64_t targetMilliseconds; /* A fair share of the clock. The hard limit comes through shouldStop. */
};

struct KifolioLine {
    int32_t place; /* 1 for the best line. */
    int32_t depth, selectiveDepth;
    int32_t centipawns; /* For the side to move. */
    int32_t mateIn;     /* Moves, negative when being mated; 0 if centipawns holds the score. */
    uint64_t nodes, tableHits;
    const char* moves; /* Separated by blanks. */
};

/* Any thread may call these until the search returns. */
struct KifolioHost {
    void* context;
    /* Ask every millisecond or so, and return soon after it is not 0. */
    int32_t (*shouldStop)(void* context);
    void (*report)(void* context, const struct KifolioLine* line);
};

/* Only version, name and search are required; the rest may be null. */
struct KifolioPlugin {
    int32_t version; /* KIFOLIO_PLUGIN_VERSION. It is the first field in every version. */
    const char* name;
    const char* author;
    const struct KifolioOption* options;
    int32_t optionCount;

    /* Makes the state that the other functions are given; null is a failure. */
    void* (*create)(void);
    void (*destroy)(void* engine);
    /* The value suits the option's type and range. Returns null, or a complaint that lasts until the next call. */
    const char* (*setOption)(void* engine, const char* name, const char* value);
    void (*newGame)(void* engine);
    /* Returns the index of the chosen candidate. */
    int32_t (*search)(void* engine, const struct KifolioRequest* request, const struct KifolioHost* host);
};

__attribute__((visibility("default"))) const struct KifolioPlugin* kifolioPlugin(void);

#ifdef __cplusplus
}
#endif

#endif
