/* Takes a person out of a recording that others have a part in. */
#ifndef MATCH_RECORD_ERASE_H
#define MATCH_RECORD_ERASE_H

#include <stdbool.h>

#include "base/error.h"

/*
 * Rewrites the file without the lines that `name` entered or those that they caused, and with
 * `alias` wherever else the name stands. Both are letters and digits. A failure changes nothing.
 * A file that is too damaged to be read is deleted.
 */
bool erase_person(const char *path, const char *name, const char *alias, Error *error);

#endif
