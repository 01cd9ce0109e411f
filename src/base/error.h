/* Why something failed, in words for the user. A function that can fail takes an Error last. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/alloc.h"

typedef struct {
    char text[1024];
} Error;

/*
 * These return false, so that a caller can write `return error_set(...)`. Control characters are
 * replaced, as messages quote people's files. An argument may be `error->text` itself.
 */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* "FILE:LINE: what is wrong; what would be right". */
bool error_at(Error *error, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);

/* "PATH: cannot ACTION: " and the reason in errno. */
bool error_from_errno(Error *error, const char *path, const char *action);

#endif
