/*
 * Where a recording's lines go: a file, gzipped or not, or stdout. A new file grows in place, so
 * that a crash leaves what was flushed. A file that was there is replaced only by a whole one.
 */
#ifndef MATCH_RECORD_SINK_H
#define MATCH_RECORD_SINK_H

#include <jansson.h>
#include <stdbool.h>

#include "base/error.h"

typedef struct Sink Sink;

Sink *sink_open(const char *path, Error *error);

/* These do nothing once a write has failed. */
void sink_write(Sink *sink, const json_t *line);
void sink_write_text(Sink *sink, const char *line);
void sink_flush(Sink *sink);

bool sink_check(const Sink *sink, Error *error);

/* Each frees the sink. Abandoning keeps a file that was there. */
bool sink_close(Sink *sink, Error *error);
void sink_abandon(Sink *sink);

#endif
