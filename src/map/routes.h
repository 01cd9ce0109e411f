/* Finds and names the distinct ways between the flags. */
#ifndef MAP_ROUTES_H
#define MAP_ROUTES_H

#include "map/flood.h"

/* Sets `routes` and `middle` on a map whose flags can reach each other. */
void routes_find(Map *map, Flood *flood);

/* Fills `cells`, which has room for the whole map, with red's walk in no order; says how many. */
int routes_trace(const Map *map, const Flood *flood, Cell via, int32_t *cells);

#endif
