/* What one decision costs a state machine and a behaviour tree, as their copies grow in number. */
#include "base/text.h"
#include "lab/bench/bench.h"
#include "lab/forage/timing.h"

bool bench_forage(const Benchmark *benchmark, int repeats, json_t *figures, Error *error)
{
    static const char *const brains[] = {"fsm", "bt"};
    static const int copies[] = {1, 4, 16, 32, 1024};
    (void)benchmark;
    for (int brain = 0; brain < ARRAY_LEN(brains); brain++) {
        for (int i = 0; i < ARRAY_LEN(copies); i++) {
            ForageTiming timing;
            char name[32];
            if (!forage_time(brains[brain], copies[i], repeats + FORAGE_DROPPED_SAMPLES, &timing,
                             error))
                return false;
            text_format(name, sizeof name, "%s_%d_decision_ns", brains[brain], copies[i]);
            bench_put(figures, name, timing.per_decision);
        }
    }
    return true;
}
