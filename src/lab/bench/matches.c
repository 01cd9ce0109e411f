/* How fast matches play: one after another, and on two threads. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "lab/bench/bench.h"
#include "lab/tournament.h"

/* From its text, so that a generated map is timed as a file of it would be. */
static bool time_loading(Venue *venue, json_t *figures, Error *error)
{
    char *text = map_to_text(venue->map);
    double least = INFINITY;
    for (int i = 0; venue->map && i < BENCH_LOADS; i++) {
        arena_free(venue->arena);
        map_free(venue->map);
        double start = bench_cpu_ms();
        venue->map = map_from_text("bench", text, strlen(text), error);
        venue->arena = venue->map ? arena_new(venue->map) : NULL;
        least = fmin(least, bench_cpu_ms() - start);
    }
    bench_put(figures, "load_ms", least);
    free(text);
    return venue->map;
}

static void time_playing(const Venue *venue, int seeds, json_t *figures)
{
    GameSetup setup = *settings_setup(venue->settings);
    double total = 0, slowest = 0, seconds_played = 0;
    for (setup.seed = 1; setup.seed <= (uint64_t)seeds; setup.seed++) {
        double start = bench_cpu_ms();
        Game *game = game_new(venue->arena, &setup);
        game_play_out(game);
        seconds_played += (double)game_world(game)->tick / TICKS_PER_SECOND;
        game_free(game);
        double took = bench_cpu_ms() - start;
        total += took;
        slowest = fmax(slowest, took);
    }
    bench_put(figures, "mean_match_ms", total / seeds);
    bench_put(figures, "slowest_match_ms", slowest);
    bench_put(figures, "times_real_time", 1000 * seconds_played / total);
}

bool bench_matches(const Benchmark *benchmark, int repeats, json_t *figures, Error *error)
{
    Venue venue;
    bool ok = venue_open(&venue, benchmark, error) && time_loading(&venue, figures, error);
    if (ok)
        time_playing(&venue, repeats, figures);
    venue_close(&venue);
    return ok;
}

static bool time_jobs(const Schedule *schedule, int jobs, double *pace, Error *error)
{
    TournamentOptions options = {.shard = {0, 1}, .jobs = jobs, .out = "/dev/null"};
    int64_t start = clock_ns(CLOCK_MONOTONIC);
    bool ok = tournament_run(schedule, &options, error);
    *pace = (double)schedule->total * 1e9 / (double)(clock_ns(CLOCK_MONOTONIC) - start);
    return ok;
}

static bool describe(Experiment *experiment, const Benchmark *benchmark, Error *error)
{
    char seconds[16];
    text_format(seconds, sizeof seconds, "%d", benchmark->seconds);
    return choices_add(&experiment->a_teams, benchmark->team, 0, error) &&
           choices_add(&experiment->b_teams, benchmark->team, 0, error) &&
           choices_add(&experiment->maps, SETTINGS_DEFAULT_MAP, 0, error) &&
           experiment_set(experiment, "time_limit", seconds, 0, error) &&
           experiment_set(experiment, "score_limit", "0", 0, error);
}

bool bench_jobs(const Benchmark *benchmark, int repeats, json_t *figures, Error *error)
{
    Experiment experiment;
    experiment_init(&experiment);
    experiment.matches = repeats;
    Schedule *schedule =
        describe(&experiment, benchmark, error) ? schedule_new(&experiment, error) : NULL;
    double one, two;
    bool ok =
        schedule && time_jobs(schedule, 1, &one, error) && time_jobs(schedule, 2, &two, error);
    if (ok) {
        bench_put(figures, "one_job_matches_per_s", one);
        bench_put(figures, "two_jobs_matches_per_s", two);
        bench_put(figures, "speedup", two / one);
    }
    schedule_free(schedule);
    experiment_free(&experiment);
    return ok;
}
