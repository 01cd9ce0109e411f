/* What a bot of the coordinated team remembers of its job and, as captain, of its team. */
#ifndef AI_TEAMWORK_H
#define AI_TEAMWORK_H

#include "base/cell.h"
#include "base/units.h"

typedef struct {
    BodyId focus;
    Tick focus_until;
} Teamwork;

#endif
