#include "base/outfile.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void release(OutFile *file)
{
    free(file->path);
    free(file->temporary);
    *file = (OutFile){0};
}

/* The new file goes beside the real one, behind any symbolic link, and keeps its permissions. */
static void open_temporary(OutFile *file, const struct stat *old)
{
    char *real = realpath(file->path, NULL);
    if (real) {
        free(file->path);
        file->path = real;
    }
    if (old && access(file->path, W_OK) != 0)
        return;
    file->temporary = xasprintf("%s.%ld.part", file->path, (long)getpid());
    unlink(file->temporary);
    file->stream = fopen(file->temporary, "wxe");
    if (file->stream && old)
        fchmod(fileno(file->stream), old->st_mode & 0777);
}

bool outfile_open(OutFile *file, const char *path, Error *error)
{
    if (!path || strcmp(path, "-") == 0) {
        *file = (OutFile){.stream = stdout, .path = xstrdup("standard output")};
        return true;
    }
    *file = (OutFile){.path = xstrdup(path)};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        file->stream = fopen(path, "we");
    else
        open_temporary(file, exists ? &old : NULL);
    if (file->stream)
        return true;
    error_from_errno(error, path, "write");
    release(file);
    return false;
}

bool outfile_commit(OutFile *file, Error *error)
{
    bool ok = fflush(file->stream) == 0 && !ferror(file->stream);
    if (ok && file->temporary)
        ok = fsync(fileno(file->stream)) == 0 && rename(file->temporary, file->path) == 0;
    if (!ok)
        error_from_errno(error, file->path, "write");
    outfile_abandon(file);
    return ok;
}

void outfile_abandon(OutFile *file)
{
    if (file->stream != stdout)
        fclose(file->stream);
    if (file->temporary)
        unlink(file->temporary);
    release(file);
}

bool outfile_write_text(const char *path, const char *text, Error *error)
{
    OutFile file;
    if (!outfile_open(&file, path, error))
        return false;
    fputs(text, file.stream);
    return outfile_commit(&file, error);
}

bool outfile_would_replace(const char *path, const char *input)
{
    struct stat a, b;
    return path && stat(path, &a) == 0 && stat(input, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}
