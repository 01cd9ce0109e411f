#include "cli/match_options.h"

bool match_options_load(const MatchOptions *options, Map **map, Settings **settings, Error *error)
{
    *settings =
        settings_from(options->red, options->blue, options->sets.items, options->sets.count, error);
    *map = *settings ? map_load(options->map ? options->map : SETTINGS_DEFAULT_MAP, error) : NULL;
    if (*map && !settings_check_map(*settings, *map, error)) {
        map_free(*map);
        *map = NULL;
    }
    if (!*map) {
        settings_free(*settings);
        *settings = NULL;
        return false;
    }
    if (options->seed >= 0)
        settings_set_seed(*settings, (uint64_t)options->seed);
    return true;
}
