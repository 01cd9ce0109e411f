/* Maps for the map tests: from text, and random ones. */
#ifndef TESTS_MAP_FIXTURES_H
#define TESTS_MAP_FIXTURES_H

#include "base/rng.h"
#include "map/grid.h"
#include "support/unit.h"

static inline Map *fixture_map(const char *text)
{
    Error error;
    Map *map = map_from_text("test.map", text, strlen(text), &error);
    if (!map)
        fail_msg("%s", error.text);
    return map;
}

/* Linked terrain with each cell drawn at random from `symbols`. */
static inline Map *fixture_terrain(Rng *rng, int width, int height, const char *symbols)
{
    Error error;
    Map *map = grid_new("random", width, height);
    for (int cell = 0; cell < map_cell_count(map); cell++)
        grid_put(map, map_cell(map, cell), symbols[rng_below(rng, (int)strlen(symbols))], &error);
    grid_link(map);
    return map;
}

static inline Cell fixture_cell(Rng *rng, const Map *map)
{
    return map_cell(map, rng_below(rng, map_cell_count(map)));
}

#endif
