/* A map while it is being drawn: its symbols, and the steps that they allow. */
#ifndef MAP_GRID_H
#define MAP_GRID_H

#include "map/map.h"

/* Sets only the cause. */
bool grid_size_allowed(int64_t width, int64_t height, Error *error);

/* Solid wall, with nothing on it. `file` also gives the map a name until it has a better one. */
Map *grid_new(const char *file, int width, int height);

bool grid_knows_symbol(char symbol);

/* Draws a known symbol on a cell that holds no flag, spawn point or item. Sets only the cause. */
bool grid_put(Map *map, Cell cell, char symbol, Error *error);

/* The symbol of every cell, by map_index, for the caller to free. */
char *grid_symbols(const Map *map);

/* Works out `exits` and `entries` from the tiles. */
void grid_link(Map *map);

/* The first symmetry that the tiles have, and the flags, spawn points and items too if drawn. */
Symmetry grid_symmetry(const Map *map);

/* The Directions of `steps` as they look in the map's mirror. */
uint8_t grid_mirror_steps(const Map *map, uint8_t steps);

#endif
