/* The bytes of a recording, which may be gzipped, within the limits on what they unpack to. */
#ifndef MATCH_RECORD_SOURCE_H
#define MATCH_RECORD_SOURCE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* "-" is stdin. Gzip data that is cut short gives what came before the cut. */
bool source_read(const char *path, Buffer *bytes, Error *error);

#endif
