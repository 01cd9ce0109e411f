/* Writes people's text as a CSV field that a spreadsheet shows and never runs. */
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/buffer.h"

/* Quotes where needed, and puts an apostrophe before text that would start a formula. */
void csv_add_text(Buffer *row, const char *text);

/* Undoes that apostrophe in a field read back. */
const char *csv_unguard(const char *field);

#endif
