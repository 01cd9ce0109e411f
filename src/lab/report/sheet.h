/*
 * Reads a CSV file of any length record by record, as we or a spreadsheet wrote it: with commas,
 * semicolons or tabs, in any encoding that the shared text reader takes. Blank records are skipped,
 * and so are titles and notes above the header, which is the first with SHEET_MIN_FIELDS filled.
 */
#ifndef LAB_REPORT_SHEET_H
#define LAB_REPORT_SHEET_H

#include <stdio.h>

#include "base/error.h"

enum { SHEET_MIN_FIELDS = 6, SHEET_MAX_FIELDS = 256 };

typedef struct {
    char *fields[SHEET_MAX_FIELDS]; /* trimmed; the handler may change them in place */
    int count;
    int line;
    bool unended; /* the file stops with no line end, so the record may have been cut short */
} SheetRecord;

/* On failure a handler sets only the cause; the reader adds the file and line. */
typedef bool SheetHandler(void *context, SheetRecord *record, Error *error);

bool sheet_read(FILE *stream, const char *name, SheetHandler *handler, void *context, Error *error);

#endif
