/* The server's log on stderr: "TIME EVENT key=value...", one line an event. */
#ifndef NET_LOG_H
#define NET_LOG_H

#include "base/alloc.h"

typedef struct {
    long lost; /* lines that stderr was not ready for: a stuck reader must not stop the matches */
} Log;

void log_line(Log *log, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
