/* Makes a playable map from bare terrain, keeping its rows and columns. */
#ifndef MAP_IMPORT_H
#define MAP_IMPORT_H

#include "map/map.h"

/* Takes over a map from map_open. The same terrain always gives the same map. */
Map *map_import(Map *terrain, Error *error);

#endif
