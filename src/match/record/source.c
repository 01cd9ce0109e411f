#include "match/record/source.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum {
    MOST_BYTES = 256 << 20,
    MOST_LINES = 2000000,
    LONGEST_LINE = 8 << 20,
    /* Beyond this much a file is measured before it is kept, so a refusal costs little memory. */
    KEPT_ON_TRUST = 64 << 20,
    CHUNK = 1 << 16,
};

typedef struct {
    size_t bytes, line_start;
    int line;
} Extent;

static void measure(Extent *extent, const char *chunk, size_t length)
{
    const char *end = chunk + length;
    for (const char *at = chunk; (at = memchr(at, '\n', (size_t)(end - at))); at++) {
        extent->line++;
        extent->line_start = extent->bytes + (size_t)(at - chunk) + 1;
    }
    extent->bytes += length;
}

static bool check_limits(const Extent *extent, size_t most, const char *path, Error *error)
{
    if (extent->bytes - extent->line_start > LONGEST_LINE)
        return error_at(error, path, extent->line, "the line is longer than %d MB, the limit",
                        LONGEST_LINE >> 20);
    if (extent->line > MOST_LINES)
        return error_set(error, "%s: it has more than %d lines, the limit for a recording", path,
                         MOST_LINES);
    return extent->bytes <= most ||
           error_set(error, "%s: it holds more than %zu MB, the limit for a recording%s", path,
                     most >> 20, most < MOST_BYTES ? " from a pipe; give it as a file" : "");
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

/* Leaves `bytes` empty if there are more than `keep`. */
static bool read_through(gzFile file, const char *path, size_t keep, Buffer *bytes, Error *error)
{
    size_t most = gzrewind(file) == 0 ? MOST_BYTES : KEPT_ON_TRUST;
    char chunk[CHUNK];
    Extent extent = {.line = 1};
    for (int got; (got = gzread(file, chunk, sizeof chunk)) > 0;) {
        measure(&extent, chunk, (size_t)got);
        if (!check_limits(&extent, most, path, error))
            return false;
        if (extent.bytes <= keep)
            buffer_add(bytes, chunk, (size_t)got);
        else
            buffer_clear(bytes);
    }
    return check_read(file, path, error);
}

bool source_read(const char *path, Buffer *bytes, Error *error)
{
    gzFile file = strcmp(path, "-") == 0 ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rbe");
    if (!file)
        return error_from_errno(error, path, "open");
    bool ok = read_through(file, path, KEPT_ON_TRUST, bytes, error) &&
              (bytes->length || read_through(file, path, MOST_BYTES, bytes, error));
    gzclose(file);
    return ok;
}
