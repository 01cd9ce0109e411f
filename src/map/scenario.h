/* A Moving AI scenario file: pairs of cells to find the way between. */
#ifndef MAP_SCENARIO_H
#define MAP_SCENARIO_H

#include "base/textfile.h"
#include "map/map.h"

typedef struct {
    Cell from, to;
} Trip;

/* Start from {0}, and free `trips` whatever the outcome. */
typedef struct {
    Trip *trips;
    size_t count, capacity;
} Scenario;

/* Fails on a row that is meant for a map of another size. */
bool scenario_read(Scenario *scenario, TextFile *file, const Map *map, Error *error);

#endif
