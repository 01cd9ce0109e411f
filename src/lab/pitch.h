/* Where one thread plays its fixtures. It keeps its arena and game while the map stays the same. */
#ifndef LAB_PITCH_H
#define LAB_PITCH_H

#include "lab/schedule.h"

/* Start from {0}. */
typedef struct {
    Arena *arena;
    Game *game;
} Pitch;

typedef struct {
    int score[SIDE_COUNT];
    uint32_t messages[SIDE_COUNT];
    Tick duration;
    uint64_t hash;
} Outcome;

Outcome pitch_play(Pitch *pitch, const Schedule *schedule, const Fixture *fixture);
void pitch_clear(Pitch *pitch);

#endif
