#include "match/record/source.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

/* Beyond this much, a file is measured before it is kept, so that a refusal costs little memory. */
enum { KEPT_ON_TRUST = 48 << 20, CHUNK = 1 << 16 };

/* Returns how much there was, stopping once that is over `limit`. */
static size_t read_through(gzFile file, size_t keep, size_t limit, Buffer *bytes)
{
    char chunk[CHUNK];
    size_t total = 0;
    for (int got; total <= limit && (got = gzread(file, chunk, sizeof chunk)) > 0;) {
        total += (size_t)got;
        if (total <= keep)
            buffer_add(bytes, chunk, (size_t)got);
    }
    return total;
}

static bool check_read(gzFile file, const char *path, Error *error)
{
    int code = Z_OK;
    gzerror(file, &code);
    if (code == Z_ERRNO)
        return error_from_errno(error, path, "read");
    if (code != Z_OK && code != Z_BUF_ERROR)
        return error_set(
            error, "%s: the gzip data is damaged; 'zcat' saves what precedes the fault", path);
    return true;
}

bool source_read(const char *path, size_t limit, Buffer *bytes, Error *error)
{
    gzFile file = strcmp(path, "-") == 0 ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rbe");
    if (!file)
        return error_from_errno(error, path, "open");
    size_t keep = gzrewind(file) == 0 ? KEPT_ON_TRUST : limit;
    size_t total = read_through(file, keep, limit, bytes);
    if (total > keep && total <= limit) {
        buffer_clear(bytes);
        gzrewind(file);
        total = read_through(file, limit, limit, bytes);
    }
    bool ok = check_read(file, path, error);
    if (ok && total > limit)
        ok = error_set(error, "%s: it holds more than %zu MB, the limit for a recording", path,
                       limit >> 20);
    gzclose(file);
    return ok;
}
