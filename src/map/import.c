#include "map/import.h"

#include "map/furnish.h"
#include "map/siting.h"
#include "map/survey.h"

static bool is_bare(const Map *map)
{
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++)
        if (cell_is_set(map->flags[side]) || map->spawn_count[side])
            return false;
    return !map->item_count && !map->place_count && !map->has_arrows;
}

Map *map_import(Map *terrain, Error *error)
{
    const char *fault = NULL;
    if (!is_bare(terrain))
        fault = "this is a Banneret map already; import takes a Moving AI map, a Pacman layout, or "
                "a grid of only # . and ~";
    else if (!siting_place_flags(terrain))
        fault = "there is no room for two flags and two spawn points; join more cells of floor";
    if (fault) {
        error_at(error, terrain->file, terrain->row_lines[0], "%s", fault);
        map_free(terrain);
        return NULL;
    }
    Rng rng = rng_stream(0, 0);
    furnish_map(terrain, &rng);
    return survey_or_free(terrain, error);
}
