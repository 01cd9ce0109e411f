/* The known word nearest to a mistaken one, for "did you mean". */
#ifndef BASE_NEAREST_H
#define BASE_NEAREST_H

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. Reads 63 bytes of each. */
int nearest_distance(const char *a, const char *b);

/* Start with {.word = mistaken}, offer each known word, then read `best`. */
typedef struct {
    const char *word;
    const char *best;
    int distance;
} Nearest;

void nearest_offer(Nearest *nearest, const char *known);

/* The nearest of `words`; NULL only if there are none. */
const char *nearest_word(const char *word, const char *const *words, int count);

#endif
