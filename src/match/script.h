/* Lines to be entered at set match times, one "SECONDS TEXT" a line. Immutable once read. */
#ifndef MATCH_SCRIPT_H
#define MATCH_SCRIPT_H

#include <stddef.h>

#include "base/error.h"
#include "base/textfile.h"
#include "base/units.h"

enum { SCRIPT_MAX_LINES = 200000, SCRIPT_MAX_SECONDS = 1000000 };

typedef struct {
    Tick tick; /* entered before the world plays on from this time */
    int line;
    char *text;
} ScriptLine;

typedef struct Script {
    char *name;
    ScriptLine *lines;
    size_t count, capacity;
} Script;

Script *script_load(const char *name_or_file, Error *error);
Script *script_read(TextFile *file, Error *error);
void script_free(Script *script);

#endif
