#include "lab/tournament.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/clock.h"
#include "lab/ledger.h"
#include "lab/pool.h"
#include "lab/progress.h"

static void log_start(const Ledger *ledger, int64_t size, FILE *log)
{
    if (ledger->schedule->experiment->title)
        fprintf(log, "%s\n", ledger->schedule->experiment->title);
    if (ledger->rows > 0)
        fprintf(log, "%s already holds %" PRId64 " of the %" PRId64 " matches.\n", ledger->path,
                ledger->rows, size);
}

static void log_end(const Ledger *ledger, const Progress *progress, FILE *log)
{
    char took[32];
    int64_t played = ledger->rows - progress->first;
    progress_duration(took, sizeof took, clock_steady_ms() - progress->started_ms);
    fprintf(log, "Played %" PRId64 " match%s in %s.", played, played == 1 ? "" : "es", took);
    if (ledger->is_file)
        fprintf(log, " Next: banneret report %s", ledger->path);
    fputc('\n', log);
}

static bool play_rest(Ledger *ledger, const TournamentOptions *options, Error *error)
{
    int64_t size = schedule_shard_size(ledger->schedule, ledger->shard);
    FILE *log = options->log;
    Progress progress = {0};
    if (log) {
        log_start(ledger, size, log);
        progress = progress_start(log, ledger->rows, size, clock_steady_ms());
    }
    Pool *pool = pool_start(ledger->schedule, ledger->shard, ledger->rows, options->jobs, error);
    if (!pool)
        return false;
    bool ok = true, rows_on_screen = isatty(ledger->fd);
    while (ok && ledger->rows < size) {
        Outcome outcome = pool_next(pool);
        ok = ledger_add(ledger, &outcome, error);
        if (log && !rows_on_screen)
            progress_update(&progress, ledger->rows, clock_steady_ms());
    }
    pool_stop(pool);
    progress_end(&progress);
    if (ok && log)
        log_end(ledger, &progress, log);
    return ok;
}

bool tournament_run(const Schedule *schedule, const TournamentOptions *options, Error *error)
{
    Ledger ledger;
    if (!ledger_open(&ledger, options->out, schedule, options->shard, error))
        return false;
    if (play_rest(&ledger, options, error))
        return ledger_close(&ledger, error);
    ledger_close(&ledger, &(Error){""});
    return false;
}
