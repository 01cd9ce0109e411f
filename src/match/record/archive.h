/* The folder where live matches are recorded by default, and its cap. */
#ifndef MATCH_RECORD_ARCHIVE_H
#define MATCH_RECORD_ARCHIVE_H

#include "base/error.h"

enum { ARCHIVE_MAX_FILES = 200, ARCHIVE_MAX_BYTES = 100 << 20 };

/* Makes room, creates an empty file named for the time, and returns its path for the caller. */
char *archive_new_file(Error *error);

/* The same in another folder, such as a server's. */
char *archive_new_file_in(const char *folder, Error *error);

/* The path of the latest recording, for the caller. */
char *archive_latest(Error *error);

#endif
