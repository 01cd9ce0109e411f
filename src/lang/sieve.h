/* Rules out at a glance the names that a line cannot hold, even with a slip. */
#ifndef LANG_SIEVE_H
#define LANG_SIEVE_H

#include "lang/words.h"

enum { SIEVE_LONGEST = 48 };

/* The letters of each run of the line's words, by its length. */
typedef struct {
    uint64_t runs[SIEVE_LONGEST + 1][WORDS_MAX];
    uint8_t counts[SIEVE_LONGEST + 1];
    uint64_t letters; /* of the whole line */
    bool has_digit;   /* as every sector's name does */
} Sieve;

void sieve_init(Sieve *sieve, const Words *words);

/* False only if no run of the line is within one slip of the name, or of any word of it. */
bool sieve_passes(const Sieve *sieve, const char *name);

/* The same for words that are already split and run together. */
bool sieve_passes_run(const Sieve *sieve, Slice run);

#endif
