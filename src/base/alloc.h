/* Checked allocation. Inputs are bounded by stated limits, so running out of memory is fatal. */
#ifndef BASE_ALLOC_H
#define BASE_ALLOC_H

#include <stddef.h>

#define ARRAY_LEN(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))

/* Readline has an xmalloc and an xrealloc of its own, and would call these if they were exported.
 */
#pragma GCC visibility push(hidden)
void *xmalloc(size_t size);
void *xcalloc(size_t count, size_t size);
void *xrealloc(void *block, size_t count, size_t size);
#pragma GCC visibility pop

char *xstrdup(const char *text);
char *xstrndup(const char *text, size_t length);
char *xasprintf(const char *format, ...) PRINTF_LIKE(1, 2);

/* Returns `items` with room for at least `wanted` of them, updating `capacity`. */
void *xgrow(void *items, size_t *capacity, size_t wanted, size_t size);

#endif
