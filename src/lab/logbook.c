#include "lab/logbook.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/csv.h"
#include "base/text.h"

/* ---- The text of each line ---- */

static void add_field(Buffer *line, const char *text)
{
    csv_add_text(line, text);
    buffer_add_text(line, ",");
}

static void make_header(Logbook *logbook)
{
    const Experiment *experiment = logbook->schedule->experiment;
    buffer_clear(&logbook->line);
    buffer_add_text(&logbook->line, "match,seed,map,a,b,a_side,a_score,b_score,winner,duration,"
                                    "a_messages,b_messages,hash,");
    for (int i = 0; i < experiment->axis_count; i++)
        add_field(&logbook->line, experiment->axes[i].key);
    buffer_add_text(&logbook->line, "total,run\n");
}

/* What is known of a row before its match is played. */
static Fixture start_row(Logbook *logbook, int64_t place)
{
    Fixture fixture = schedule_fixture(logbook->schedule, logbook->shard, place);
    buffer_clear(&logbook->line);
    buffer_printf(&logbook->line, "%" PRId64 ",%" PRIu64 ",", fixture.number, fixture.seed);
    add_field(&logbook->line, fixture.map_name);
    add_field(&logbook->line, fixture.lineup->a);
    add_field(&logbook->line, fixture.lineup->b);
    add_field(&logbook->line, side_name(fixture.a_side));
    return fixture;
}

static void make_row(Logbook *logbook, int64_t place, const Outcome *outcome)
{
    Fixture fixture = start_row(logbook, place);
    Side a = fixture.a_side, b = side_other(a);
    const char *winner = logbook_winner(outcome->score[a] - outcome->score[b]);
    buffer_printf(&logbook->line, "%d,%d,%s,%d.%d,%" PRIu32 ",%" PRIu32 ",%016" PRIx64 ",",
                  outcome->score[a], outcome->score[b], winner,
                  outcome->duration / TICKS_PER_SECOND, outcome->duration % TICKS_PER_SECOND,
                  outcome->messages[a], outcome->messages[b], outcome->hash);
    for (int i = 0; i < logbook->schedule->experiment->axis_count; i++)
        add_field(&logbook->line, fixture.lineup->values[i]);
    buffer_printf(&logbook->line, "%" PRId64 ",%s\n", logbook->schedule->total, logbook->run);
}

/* ---- Taking up an earlier run ---- */

enum { MAX_ROW_BYTES = 1 << 16 };

static bool refuse(const Logbook *logbook, int64_t line, const char *cause, Error *error)
{
    return error_at(error, logbook->path, (int)line,
                    "%s, so the file is left as it is; give another --out, or remove the file to "
                    "start afresh",
                    cause);
}

/* A line cut short need only agree as far as it goes. */
static bool starts_as_expected(const Logbook *logbook, const char *line)
{
    return strncmp(line, logbook->line.data, strnlen(line, logbook->line.length)) == 0;
}

static bool is_next_row(Logbook *logbook, const char *line, bool whole)
{
    if (logbook->rows == schedule_shard_size(logbook->schedule, logbook->shard))
        return false;
    char ending[LOGBOOK_RUN_LENGTH + 3];
    text_format(ending, sizeof ending, ",%s\n", logbook->run);
    start_row(logbook, logbook->rows);
    return starts_as_expected(logbook, line) && (!whole || text_ends(line, ending));
}

/* Another build of the same version may play differently, which only playing can show. */
static bool plays_the_same(Logbook *logbook, const char *last_row)
{
    Pitch pitch = {0};
    Fixture fixture = schedule_fixture(logbook->schedule, logbook->shard, logbook->rows - 1);
    Outcome outcome = pitch_play(&pitch, logbook->schedule, &fixture);
    pitch_clear(&pitch);
    make_row(logbook, logbook->rows - 1, &outcome);
    return strcmp(last_row, logbook->line.data) == 0;
}

static bool count_rows(Logbook *logbook, FILE *stream, char *line, Buffer *last, Error *error)
{
    make_header(logbook);
    while (fgets(line, MAX_ROW_BYTES, stream)) {
        bool whole = text_ends(line, "\n"), is_header = logbook->length == 0;
        if (is_header && (!*line || !starts_as_expected(logbook, line)))
            return refuse(logbook, 1, "this is not the header that this run writes", error);
        if (!is_header && !is_next_row(logbook, line, whole))
            return refuse(logbook, logbook->rows + 2,
                          "this row was edited, or played with other teams, maps, settings, "
                          "--seed, --matches or --shard",
                          error);
        if (!whole)
            return feof(stream) || refuse(logbook, logbook->rows + 2, "the row is damaged", error);
        logbook->length += (off_t)strlen(line);
        logbook->rows += !is_header;
        buffer_clear(last);
        buffer_add_text(last, line);
    }
    return !ferror(stream) || error_from_errno(error, logbook->path, "read");
}

static bool take_up(Logbook *logbook, Error *error)
{
    /* Some cluster file systems have no locks; only a lock that is held is a reason to stop. */
    if (flock(logbook->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return error_set(error, "%s: another tournament is writing this file; give another --out",
                         logbook->path);
    FILE *stream = fopen(logbook->path, "re");
    if (!stream)
        return error_from_errno(error, logbook->path, "read");
    char *line = xmalloc(MAX_ROW_BYTES);
    Buffer last = {0};
    bool ok = count_rows(logbook, stream, line, &last, error);
    if (ok && logbook->rows > 0 && !plays_the_same(logbook, last.data))
        ok = refuse(logbook, logbook->rows + 1, "this match now plays differently", error);
    if (ok && lseek(logbook->fd, 0, SEEK_END) > logbook->length &&
        ftruncate(logbook->fd, logbook->length) != 0)
        ok = error_from_errno(error, logbook->path, "write");
    buffer_free(&last);
    free(line);
    fclose(stream);
    return ok;
}

/* ---- Writing ---- */

static bool write_line(Logbook *logbook, Error *error)
{
    for (size_t done = 0; done < logbook->line.length;) {
        ssize_t wrote = write(logbook->fd, logbook->line.data + done, logbook->line.length - done);
        if (wrote < 0 && errno != EINTR) {
            error_from_errno(error, logbook->path, "write");
            if (logbook->is_file && ftruncate(logbook->fd, logbook->length) == 0)
                error_set(error, "%s; the same command will go on from here", error->text);
            return false;
        }
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    logbook->length += (off_t)logbook->line.length;
    return true;
}

static bool open_output(Logbook *logbook, Error *error)
{
    if (strcmp(logbook->path, "-") == 0 || strcmp(logbook->path, "/dev/stdout") == 0) {
        logbook->path = "standard output";
        logbook->fd = dup(STDOUT_FILENO);
    } else {
        struct stat status;
        logbook->fd = open(logbook->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
        logbook->is_file =
            logbook->fd >= 0 && fstat(logbook->fd, &status) == 0 && S_ISREG(status.st_mode);
    }
    return logbook->fd >= 0 || error_from_errno(error, logbook->path, "write");
}

bool logbook_open(Logbook *logbook, const char *path, const Schedule *schedule, Shard shard,
                  Error *error)
{
    *logbook = (Logbook){.schedule = schedule, .shard = shard, .path = path};
    text_format(logbook->run, sizeof logbook->run, "r%016" PRIx64, schedule_fingerprint(schedule));
    if (!open_output(logbook, error))
        return false;
    bool ok = !logbook->is_file || take_up(logbook, error);
    if (ok && logbook->length == 0) {
        make_header(logbook);
        ok = write_line(logbook, error);
    }
    if (!ok)
        logbook_close(logbook, &(Error){""});
    return ok;
}

bool logbook_add(Logbook *logbook, const Outcome *outcome, Error *error)
{
    make_row(logbook, logbook->rows, outcome);
    if (!write_line(logbook, error))
        return false;
    logbook->rows++;
    return true;
}

bool logbook_close(Logbook *logbook, Error *error)
{
    bool synced = !logbook->is_file || fsync(logbook->fd) == 0;
    bool ok =
        (close(logbook->fd) == 0 && synced) || error_from_errno(error, logbook->path, "write");
    buffer_free(&logbook->line);
    return ok;
}
