/* A recording's `frame` line: from Views, and back to one. */
#ifndef MATCH_RECORD_FRAME_H
#define MATCH_RECORD_FRAME_H

#include <jansson.h>

#include "map/map.h"
#include "proto/view.h"

/* `last_cells`, kept by the caller between frames, gives the dead the cell where they fell. */
json_t *frame_from_views(const View *truth, const View *const commanders[SIDE_COUNT],
                         Cell last_cells[BODY_MAX]);

/*
 * Fills the state of play in a zeroed View: as that side's commander saw it, or the truth for
 * SIDE_NONE. Whatever the line holds, every cell given is on the map.
 */
void frame_to_view(const json_t *frame, const Map *map, Side commander, View *view);

#endif
