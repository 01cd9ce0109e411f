#include "net/log.h"

#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "base/utf8.h"

enum { LOG_LINE_SIZE = 1536 };

static bool write_line(const Log *log, const char *text)
{
    char line[LOG_LINE_SIZE];
    struct tm parts;
    time_t now = time(NULL);
    size_t length = strftime(line, sizeof line, "%Y-%m-%dT%H:%M:%SZ ", gmtime_r(&now, &parts));
    utf8_clean(line + length, sizeof line - length, text);
    length = strlen(line);
    line[length++] = '\n';
    struct pollfd ready = {.fd = log->fd, .events = POLLOUT};
    return poll(&ready, 1, 0) == 1 && write(log->fd, line, length) == (ssize_t)length;
}

void log_line(Log *log, const char *format, ...)
{
    char text[LOG_LINE_SIZE];
    if (log->lost > 0 && text_format(text, sizeof text, "lost lines=%ld", log->lost) &&
        write_line(log, text))
        log->lost = 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log->lost += !write_line(log, text);
}
