#include "lab/ledger.h"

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

static void make_header(Ledger *ledger)
{
    const Experiment *experiment = ledger->schedule->experiment;
    buffer_clear(&ledger->line);
    buffer_add_text(&ledger->line, "match,seed,map,a,b,a_side,a_score,b_score,winner,duration,"
                                   "a_messages,b_messages,hash,");
    for (int i = 0; i < experiment->axis_count; i++)
        add_field(&ledger->line, experiment->axes[i].key);
    buffer_add_text(&ledger->line, "total,run\n");
}

/* What is known of a row before its match is played. */
static Fixture start_row(Ledger *ledger, int64_t place)
{
    Fixture fixture = schedule_fixture(ledger->schedule, ledger->shard, place);
    buffer_clear(&ledger->line);
    buffer_printf(&ledger->line, "%" PRId64 ",%" PRIu64 ",", fixture.number, fixture.seed);
    add_field(&ledger->line, fixture.map_name);
    add_field(&ledger->line, fixture.lineup->a);
    add_field(&ledger->line, fixture.lineup->b);
    add_field(&ledger->line, side_name(fixture.a_side));
    return fixture;
}

static void make_row(Ledger *ledger, int64_t place, const Outcome *outcome)
{
    Fixture fixture = start_row(ledger, place);
    Side a = fixture.a_side, b = side_other(a);
    const char *winner = ledger_winner(outcome->score[a] - outcome->score[b]);
    buffer_printf(&ledger->line, "%d,%d,%s,%d.%d,%" PRIu32 ",%" PRIu32 ",%016" PRIx64 ",",
                  outcome->score[a], outcome->score[b], winner,
                  outcome->duration / TICKS_PER_SECOND, outcome->duration % TICKS_PER_SECOND,
                  outcome->messages[a], outcome->messages[b], outcome->hash);
    for (int i = 0; i < ledger->schedule->experiment->axis_count; i++)
        add_field(&ledger->line, fixture.lineup->values[i]);
    buffer_printf(&ledger->line, "%" PRId64 ",%s\n", ledger->schedule->total, ledger->run);
}

/* ---- Taking up an earlier run ---- */

enum { MAX_ROW_BYTES = 1 << 16 };

static bool refuse(const Ledger *ledger, int64_t line, const char *cause, Error *error)
{
    return error_at(error, ledger->path, (int)line,
                    "%s, so the file is left as it is; give another --out, or remove the file to "
                    "start afresh",
                    cause);
}

/* A line cut short need only agree as far as it goes. */
static bool starts_as_expected(const Ledger *ledger, const char *line)
{
    return strncmp(line, ledger->line.data, strnlen(line, ledger->line.length)) == 0;
}

static bool is_next_row(Ledger *ledger, const char *line, bool whole)
{
    if (ledger->rows == schedule_shard_size(ledger->schedule, ledger->shard))
        return false;
    char ending[LEDGER_RUN_LENGTH + 3];
    text_format(ending, sizeof ending, ",%s\n", ledger->run);
    start_row(ledger, ledger->rows);
    return starts_as_expected(ledger, line) && (!whole || text_ends(line, ending));
}

/* Another build of the same version may play differently, which only playing can show. */
static bool plays_the_same(Ledger *ledger, const char *last_row)
{
    Pitch pitch = {0};
    Fixture fixture = schedule_fixture(ledger->schedule, ledger->shard, ledger->rows - 1);
    Outcome outcome = pitch_play(&pitch, ledger->schedule, &fixture);
    pitch_clear(&pitch);
    make_row(ledger, ledger->rows - 1, &outcome);
    return strcmp(last_row, ledger->line.data) == 0;
}

static bool count_rows(Ledger *ledger, FILE *stream, char *line, Buffer *last, Error *error)
{
    make_header(ledger);
    while (fgets(line, MAX_ROW_BYTES, stream)) {
        bool whole = text_ends(line, "\n"), is_header = ledger->length == 0;
        if (is_header && (!*line || !starts_as_expected(ledger, line)))
            return refuse(ledger, 1, "this is not the header that this run writes", error);
        if (!is_header && !is_next_row(ledger, line, whole))
            return refuse(ledger, ledger->rows + 2,
                          "this row is not of this run and shard, or has been changed", error);
        if (!whole)
            return feof(stream) || refuse(ledger, ledger->rows + 2, "the row is damaged", error);
        ledger->length += (off_t)strlen(line);
        ledger->rows += !is_header;
        buffer_clear(last);
        buffer_add_text(last, line);
    }
    return !ferror(stream) || error_from_errno(error, ledger->path, "read");
}

static bool take_up(Ledger *ledger, Error *error)
{
    /* Some cluster file systems have no locks; only a lock that is held is a reason to stop. */
    if (flock(ledger->fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return error_set(error, "%s: another tournament is writing this file; give another --out",
                         ledger->path);
    FILE *stream = fopen(ledger->path, "re");
    if (!stream)
        return error_from_errno(error, ledger->path, "read");
    char *line = xmalloc(MAX_ROW_BYTES);
    Buffer last = {0};
    bool ok = count_rows(ledger, stream, line, &last, error);
    if (ok && ledger->rows > 0 && !plays_the_same(ledger, last.data))
        ok = refuse(ledger, ledger->rows + 1, "this match now plays differently", error);
    if (ok && lseek(ledger->fd, 0, SEEK_END) > ledger->length &&
        ftruncate(ledger->fd, ledger->length) != 0)
        ok = error_from_errno(error, ledger->path, "write");
    buffer_free(&last);
    free(line);
    fclose(stream);
    return ok;
}

/* ---- Writing ---- */

static bool write_line(Ledger *ledger, Error *error)
{
    for (size_t done = 0; done < ledger->line.length;) {
        ssize_t wrote = write(ledger->fd, ledger->line.data + done, ledger->line.length - done);
        if (wrote < 0 && errno != EINTR) {
            error_from_errno(error, ledger->path, "write");
            if (ledger->is_file && ftruncate(ledger->fd, ledger->length) == 0)
                error_set(error, "%s; the same command will go on from here", error->text);
            return false;
        }
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    ledger->length += (off_t)ledger->line.length;
    return true;
}

static bool open_output(Ledger *ledger, Error *error)
{
    if (strcmp(ledger->path, "-") == 0) {
        ledger->path = "standard output";
        ledger->fd = dup(STDOUT_FILENO);
    } else {
        struct stat status;
        ledger->fd = open(ledger->path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
        ledger->is_file =
            ledger->fd >= 0 && fstat(ledger->fd, &status) == 0 && S_ISREG(status.st_mode);
    }
    return ledger->fd >= 0 || error_from_errno(error, ledger->path, "write");
}

bool ledger_open(Ledger *ledger, const char *path, const Schedule *schedule, Shard shard,
                 Error *error)
{
    *ledger = (Ledger){.schedule = schedule, .shard = shard, .path = path};
    text_format(ledger->run, sizeof ledger->run, "r%016" PRIx64, schedule_fingerprint(schedule));
    if (!open_output(ledger, error))
        return false;
    bool ok = !ledger->is_file || take_up(ledger, error);
    if (ok && ledger->length == 0) {
        make_header(ledger);
        ok = write_line(ledger, error);
    }
    if (!ok)
        ledger_close(ledger, &(Error){""});
    return ok;
}

bool ledger_add(Ledger *ledger, const Outcome *outcome, Error *error)
{
    make_row(ledger, ledger->rows, outcome);
    if (!write_line(ledger, error))
        return false;
    ledger->rows++;
    return true;
}

bool ledger_close(Ledger *ledger, Error *error)
{
    bool synced = !ledger->is_file || fsync(ledger->fd) == 0;
    bool ok = (close(ledger->fd) == 0 && synced) || error_from_errno(error, ledger->path, "write");
    buffer_free(&ledger->line);
    return ok;
}
