#include "lab/forage/timing.h"

#include <stdlib.h>

#include "base/clock.h"
#include "lab/forage/forage.h"

static int compare_times(const void *a, const void *b)
{
    int64_t first = *(const int64_t *)a, second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

static void summarise(int64_t *times, int count, ForageTiming *timing)
{
    int64_t sum = 0;
    for (int i = 0; i < count; i++)
        sum += times[i];
    qsort(times, count, sizeof *times, compare_times);
    int64_t middle_two = times[(count - 1) / 2] + times[count / 2];
    timing->minimum = (double)times[0];
    timing->mean = (double)sum / count;
    timing->median = (double)middle_two / 2;
    timing->maximum = (double)times[count - 1];
}

static void sample(Forage *forage, int samples, ForageTiming *timing)
{
    int64_t *times = xcalloc(samples, sizeof *times);
    for (int i = 0; i < samples; i++) {
        int64_t start = clock_ns(CLOCK_MONOTONIC);
        forage_decide(forage);
        times[i] = clock_ns(CLOCK_MONOTONIC) - start;
        forage_advance(forage);
    }
    summarise(times + FORAGE_DROPPED_SAMPLES, samples - FORAGE_DROPPED_SAMPLES, timing);
    timing->per_decision = timing->mean / forage->agent_count;
    timing->gold = forage->gathered;
    free(times);
}

bool forage_time(const char *brain, int copies, int samples, ForageTiming *timing, Error *error)
{
    Brain *loaded = forage_load_brain(brain, error);
    Map *map = loaded ? map_load("maze", error) : NULL;
    if (!map) {
        brain_free(loaded);
        return false;
    }
    Forage *forage = forage_new(map, loaded, copies, 1);
    sample(forage, max_int(samples, FORAGE_DROPPED_SAMPLES + 1), timing);
    forage_free(forage);
    map_free(map);
    brain_free(loaded);
    return true;
}
