/* UTF-8, independent of the locale, and the one filter that makes people's text safe to show. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_INVALID = -1, UTF8_MAX_BYTES = 4 };

/* Reads one character and moves `*text` past it. A bad byte gives UTF8_INVALID and is skipped. */
int32_t utf8_next(const char **text);

/* Writes one character, with no terminator, and returns its length. */
size_t utf8_encode(int32_t code, char out[UTF8_MAX_BYTES]);

/*
 * Copies `text` as one harmless line: tabs and line ends become spaces; other controls, direction
 * overrides and bad bytes become '?'. Never cuts a character in two. `out` may be `text`.
 */
void utf8_clean(char *out, size_t size, const char *text);

#endif
