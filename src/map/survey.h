/* Works out from a drawn map all that a match needs: walks, zones, routes, places and sight. */
#ifndef MAP_SURVEY_H
#define MAP_SURVEY_H

#include "map/check.h"

/* Reports whatever prevents a match, and then returns false. Call it once on a linked map. */
bool survey_map(Map *map, Findings *findings);

/* The same, failing with the first reason. */
bool survey_or_fail(Map *map, Error *error);

#endif
