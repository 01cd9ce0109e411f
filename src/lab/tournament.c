#include "lab/tournament.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "lab/logbook.h"
#include "lab/pool.h"
#include "lab/progress.h"

static void log_start(const Logbook *logbook, int64_t size, FILE *log)
{
    if (logbook->schedule->experiment->title)
        fprintf(log, "%s\n", logbook->schedule->experiment->title);
    if (logbook->rows > 0)
        fprintf(log, "%s already holds %" PRId64 " of the %" PRId64 " matches.\n", logbook->path,
                logbook->rows, size);
}

static void log_end(const Logbook *logbook, const Progress *progress, FILE *log)
{
    char took[32];
    int64_t played = logbook->rows - progress->first;
    progress_duration(took, sizeof took, clock_steady_ms() - progress->started_ms);
    fprintf(log, "Played %" PRId64 " match%s in %s.", played, played == 1 ? "" : "es", took);
    if (logbook->is_file)
        fprintf(log, " Next: banneret report %s", logbook->path);
    fputc('\n', log);
}

static bool play_rest(Logbook *logbook, const TournamentOptions *options, Error *error)
{
    int64_t size = schedule_shard_size(logbook->schedule, logbook->shard);
    FILE *log = options->log;
    Progress progress = {0};
    if (log) {
        log_start(logbook, size, log);
        progress = progress_start(log, logbook->rows, size, clock_steady_ms());
    }
    Pool *pool = pool_start(logbook->schedule, logbook->shard, logbook->rows, options->jobs, error);
    if (!pool)
        return false;
    bool ok = true, rows_on_screen = isatty(logbook->fd);
    while (ok && logbook->rows < size) {
        Outcome outcome = pool_next(pool);
        ok = logbook_add(logbook, &outcome, error);
        if (log && !rows_on_screen)
            progress_update(&progress, logbook->rows, clock_steady_ms());
    }
    pool_stop(pool);
    progress_end(&progress);
    if (ok && log)
        log_end(logbook, &progress, log);
    return ok;
}

bool tournament_run(const Schedule *schedule, const TournamentOptions *options, Error *error)
{
    Logbook logbook;
    if (!logbook_open(&logbook, options->out, schedule, options->shard, error))
        return false;
    if (play_rest(&logbook, options, error))
        return logbook_close(&logbook, error);
    logbook_close(&logbook, &(Error){""});
    return false;
}
