/* Times the brains of the foraging task, as the study that set the task did. */
#ifndef LAB_FORAGE_TIMING_H
#define LAB_FORAGE_TIMING_H

#include <stdbool.h>

#include "base/error.h"

enum { FORAGE_SAMPLES = 10000, FORAGE_DROPPED_SAMPLES = 6 };

/* Nanoseconds for all the copies to decide once, with one reading of the clock. */
typedef struct {
    double minimum, mean, median, maximum;
    double per_decision; /* the mean, for each copy */
    int gold;
} ForageTiming;

/* `brain` is "fsm", "bt" or a file. The first FORAGE_DROPPED_SAMPLES of `samples` are dropped. */
bool forage_time(const char *brain, int copies, int samples, ForageTiming *timing, Error *error);

#endif
