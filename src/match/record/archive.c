#include "match/record/archive.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/paths.h"

enum { MOST_IN_A_SECOND = 1000 };

/* Only files named as we name them count, so a recording that was renamed is kept for good. */
static int is_ours(const struct dirent *entry)
{
    return fnmatch("[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]T[0-9][0-9][0-9][0-9][0-9][0-9]Z-"
                   "[0-9][0-9][0-9].jsonl.gz",
                   entry->d_name, 0) == 0;
}

static char *find_folder(Error *error)
{
    char *folder = paths_user(USER_STATE, "recordings");
    if (!folder)
        error_set(error, "there is no folder for recordings; set HOME or XDG_STATE_HOME");
    return folder;
}

static void make_room(const char *folder)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_ours, alphasort);
    off_t bytes = 0;
    for (int i = count - 1; i >= 0; i--) {
        char *path = xasprintf("%s/%s", folder, entries[i]->d_name);
        struct stat status;
        bytes += stat(path, &status) == 0 ? status.st_size : 0;
        if (count - i >= ARCHIVE_MAX_FILES || bytes > ARCHIVE_MAX_BYTES)
            unlink(path);
        free(path);
        free(entries[i]);
    }
    free(entries);
}

static char *create_file(const char *folder, Error *error)
{
    char stamp[32];
    struct tm parts;
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H%M%SZ", gmtime_r(&now, &parts));
    for (int serial = 0; serial < MOST_IN_A_SECOND; serial++) {
        char *path = xasprintf("%s/%s-%03d.jsonl.gz", folder, stamp, serial);
        int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
        if (fd >= 0) {
            close(fd);
            return path;
        }
        free(path);
        if (errno != EEXIST)
            break;
    }
    error_from_errno(error, folder, "start a recording");
    return NULL;
}

char *archive_new_file_in(const char *folder, Error *error)
{
    if (!paths_make_folder(folder, error))
        return NULL;
    make_room(folder);
    return create_file(folder, error);
}

char *archive_new_file(Error *error)
{
    char *folder = find_folder(error);
    char *path = folder ? archive_new_file_in(folder, error) : NULL;
    free(folder);
    return path;
}

char *archive_latest(Error *error)
{
    char *folder = find_folder(error);
    if (!folder)
        return NULL;
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_ours, alphasort);
    char *path = count > 0 ? xasprintf("%s/%s", folder, entries[count - 1]->d_name) : NULL;
    if (!path)
        error_set(error, "%s holds no recording; play a match first, or name a file", folder);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    free(folder);
    return path;
}
