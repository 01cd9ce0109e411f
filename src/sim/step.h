/*
 * The phases of a tick, private to the simulation. Each phase treats both sides at once, and
 * settles a contest by lot or by rule, never by who is updated first.
 */
#ifndef SIM_STEP_H
#define SIM_STEP_H

#include "sim/world.h"

typedef struct {
    World *world;
    const Map *map;
    const Action *actions;
    SimEvents *events; /* or NULL */
} Step;

static inline void step_report(const Step *step, SimEvent event)
{
    if (step->events)
        step->events->events[step->events->count++] = event;
}

/* Resolves every shot, then every death. */
void combat_step(const Step *step);

void flags_drop(const Step *step, BodyId carrier);
void flags_step(const Step *step);

#endif
