/* Cuts one body's percept out of the world. */
#ifndef SIM_PERCEIVE_H
#define SIM_PERCEIVE_H

#include "sim/percept.h"
#include "sim/world.h"

/* `item` is the one of the map's items that the body looks for, or -1. */
void perceive(const World *world, const Map *map, BodyId id, int item, Percept *percept);

/* Only what is announced to all: the percept of someone without a body. */
void perceive_announcements(const World *world, Percept *percept);

#endif
