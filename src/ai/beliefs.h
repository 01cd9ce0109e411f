/* What one bot, or a team's command post, believes: each item with its time and its source. */
#ifndef AI_BELIEFS_H
#define AI_BELIEFS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/cell.h"
#include "base/units.h"

typedef enum { SOURCE_NONE, SOURCE_SIGHT, SOURCE_TEAMMATE, SOURCE_PERSON } Source;

typedef struct {
    Cell cell; /* unset: not known */
    Tick when;
    uint8_t source; /* Source */
} Sighting;

typedef struct {
    Sighting at;
    uint8_t state; /* FlagState: public, like the score. Where it is and who has it are not */
    BodyId carrier;
    Tick changed;
} FlagBelief;

typedef struct {
    Sighting bodies[BODY_MAX];
    uint8_t roles[TEAM_MAX]; /* Role of each teammate; ROLE_COUNT if not known */
    FlagBelief flags[SIDE_COUNT];
    Sighting alarm; /* the latest report of enemies that names nobody */
    BodySet dead;   /* deaths and respawns are public too */
} Beliefs;

#endif
