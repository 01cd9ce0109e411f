#include "map/map.h"

#include "map/mapfile.h"
#include "map/places.h"
#include "map/survey.h"

const DataKind map_files = {"map", "maps", ".map"};

/* Closes the file. */
static Map *read_playable(TextFile *file, Error *error)
{
    Map *map = mapfile_read(file, error);
    textfile_close(file);
    if (map && !survey_or_fail(map, error)) {
        map_free(map);
        return NULL;
    }
    return map;
}

Map *map_load(const char *name_or_file, Error *error)
{
    char *path = paths_find(&map_files, name_or_file, NULL, error);
    TextFile file;
    Map *map = path && textfile_open(&file, path, error) ? read_playable(&file, error) : NULL;
    free(path);
    return map;
}

Map *map_from_text(const char *name, const char *text, size_t length, Error *error)
{
    TextFile file;
    return textfile_from_bytes(&file, name, text, length, error) ? read_playable(&file, error)
                                                                 : NULL;
}

void map_free(Map *map)
{
    if (!map)
        return;
    places_free(map);
    free(map->sight);
    free(map->file);
    free(map->row_lines);
    free(map->tiles);
    free(map->exits);
    free(map->entries);
    free(map->zones);
    free(map->item_at);
    for (int side = 0; side < SIDE_COUNT; side++) {
        free(map->to_flag[side]);
        free(map->from_flag[side]);
    }
    free(map);
}
