/* Chooses among the layouts of an imported map by letting the bots play on them. */
#ifndef CLI_PLAYTEST_H
#define CLI_PLAYTEST_H

#include "map/map.h"

/*
 * Equal walks do not make a map fair: cover and sight lines count as much. This returns the first
 * layout on which the default team is even with itself and scores, or else the best that it tried.
 */
Map *playtest_import(const Map *terrain, Error *error);

#endif
