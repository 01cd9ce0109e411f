/* Bounded strings and strict numbers. Nothing here depends on the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/alloc.h"

/* These always terminate, never cut a UTF-8 character in two, and say whether everything fitted. */
bool text_copy(char *out, size_t size, const char *text);
bool text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
bool text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

static inline char text_lower(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

/* Comparisons that ignore ASCII letter case. */
bool text_same(const char *a, const char *b);
bool text_starts(const char *text, const char *prefix);
bool text_ends(const char *text, const char *suffix);

/* The index of `word` among `words`, ignoring case, or -1. */
int text_index(const char *word, const char *const *words, int count);

/* Cuts white space (no-break spaces too) from both ends, in place, and returns the new start. */
char *text_trim(char *text);

/* Cuts the next blank-separated word from `*rest`, in place. NULL when none is left. */
char *text_next_word(char **rest);

/* Each takes the whole string or fails. */
bool text_to_int(const char *text, int64_t least, int64_t most, int64_t *out);
bool text_to_u64(const char *text, uint64_t *out);
bool text_to_bool(const char *text, bool *out); /* on/off, yes/no, true/false, 1/0 */

/* A decimal number in thousandths, rounded up in size so that a tiny value is not read as zero. */
bool text_to_milli(const char *text, int64_t *out);

#endif
