/* Writes a file whole or not at all, so that a failed write never damages what was there. */
#ifndef BASE_OUTFILE_H
#define BASE_OUTFILE_H

#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"

typedef struct {
    FILE *stream;
    char *path;
    char *temporary; /* NULL when writing straight to stdout, a pipe or a device */
} OutFile;

/* NULL or "-" is stdout. Follow with exactly one of commit and abandon. */
bool outfile_open(OutFile *file, const char *path, Error *error);
bool outfile_commit(OutFile *file, Error *error);
void outfile_abandon(OutFile *file);

bool outfile_write_text(const char *path, const char *text, Error *error);

/* Whether `path`, which may be NULL, is the existing file `input` under any name. */
bool outfile_would_replace(const char *path, const char *input);

#endif
