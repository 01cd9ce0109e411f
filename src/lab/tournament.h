/* Plays a shard of a schedule into its CSV file, going on from whatever the file holds. */
#ifndef LAB_TOURNAMENT_H
#define LAB_TOURNAMENT_H

#include <stdio.h>

#include "lab/schedule.h"

typedef struct {
    Shard shard;
    int jobs;
    const char *out;
    FILE *log; /* for progress; or NULL */
} TournamentOptions;

bool tournament_run(const Schedule *schedule, const TournamentOptions *options, Error *error);

#endif
