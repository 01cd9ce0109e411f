/* What happened in the world during a tick. */
#ifndef SIM_EVENT_H
#define SIM_EVENT_H

#include <stdbool.h>

#include "base/cell.h"
#include "base/units.h"

typedef enum {
    SIM_SHOT,       /* body at other: cell, other_cell, weapon, hit */
    SIM_KILL,       /* body killed other, who fell at other_cell: weapon */
    SIM_SPAWN,      /* body, cell */
    SIM_PICKUP,     /* body, cell, item (an index in the map's items) */
    SIM_FLAG_TAKEN, /* these four: flag, body (NOBODY for a return by time), cell */
    SIM_FLAG_DROPPED,
    SIM_FLAG_RETURNED,
    SIM_FLAG_CAPTURED,
} SimEventKind;

typedef struct {
    SimEventKind kind;
    BodyId body, other;
    bool hit;
    Cell cell, other_cell;
    Weapon weapon;
    Side flag;
    int item;
} SimEvent;

enum { SIM_MAX_EVENTS = 6 * BODY_MAX };

typedef struct {
    SimEvent events[SIM_MAX_EVENTS];
    int count;
} SimEvents;

#endif
