/* Finds and names the distinct ways between the flags. */
#ifndef MAP_ROUTES_H
#define MAP_ROUTES_H

#include "map/flood.h"

/* Sets `routes` and `middle` on a map whose flags can reach each other. */
void routes_find(Map *map, Flood *flood);

#endif
