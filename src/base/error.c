#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

bool error_set(Error *error, const char *format, ...)
{
    char raw[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    utf8_clean(error->text, sizeof error->text, raw);
    return false;
}

bool error_at(Error *error, const char *file, int line, const char *format, ...)
{
    char cause[sizeof error->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%d: %s", file, line, cause);
}

bool error_from_errno(Error *error, const char *path, const char *action)
{
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}
