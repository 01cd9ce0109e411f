/* One line of sight is tested for all cells at once, by shifting a set of bits along it. */
#include "map/sight.h"

#include <string.h>

typedef struct {
    const Map *map;
    uint64_t *clear; /* a bit for each cell that is no wall, with a margin of zeros at both ends */
    int margin;      /* in bits */
} Glass;

static Glass glass_of(const Map *map)
{
    int margin = (SIGHT_RANGE + 1) * (map->width + 1);
    size_t words = (size_t)map->sight_words + 2 * ((size_t)margin / 64 + 2);
    Glass glass = {map, xcalloc(words, sizeof(uint64_t)), margin};
    for (int i = 0, bit = margin; i < map_cell_count(map); i++, bit++)
        glass.clear[bit / 64] |= (uint64_t)(map->tiles[i] != TILE_WALL) << bit % 64;
    return glass;
}

static uint64_t bits_at(const uint64_t *words, unsigned bit)
{
    const uint64_t *word = &words[bit / 64];
    return word[0] >> bit % 64 | word[1] << 1 << (63 - bit % 64);
}

/* Keeps the cells from which at least one of two offsets is clear. */
static void need_either(const Glass *glass, uint64_t *plane, Cell one, Cell other)
{
    unsigned a = (unsigned)(glass->margin + map_index(glass->map, one));
    unsigned b = (unsigned)(glass->margin + map_index(glass->map, other));
    for (int i = 0, words = glass->map->sight_words; i < words; i++)
        plane[i] &= bits_at(glass->clear + i, a) | bits_at(glass->clear + i, b);
}

static void trace(const Glass *glass, uint64_t *plane, int dx, int dy)
{
    int run = abs(dx), sign = dx < 0 ? -1 : 1;
    memset(plane, 0xFF, (size_t)glass->map->sight_words * sizeof *plane);
    need_either(glass, plane, cell_at(0, 0), cell_at(0, 0));
    for (int x = 0, y = 0; x < run || y < dy;) {
        /* Negative: the line leaves this cell by its side. Zero: by its corner. */
        int lean = (2 * x + 1) * dy - (2 * y + 1) * run;
        if (lean == 0)
            need_either(glass, plane, cell_at(sign * (x + 1), y), cell_at(sign * x, y + 1));
        x += lean <= 0;
        y += lean >= 0;
        need_either(glass, plane, cell_at(sign * x, y), cell_at(sign * x, y));
    }
}

void sight_build(Map *map)
{
    map->sight_words = (map_cell_count(map) + 63) / 64;
    map->sight = xcalloc(sight_plane(map, 1, SIGHT_RANGE), sizeof *map->sight);
    Glass glass = glass_of(map);
    for (int dy = 0; dy <= SIGHT_RANGE; dy++)
        for (int dx = dy ? -SIGHT_RANGE : 0; dx <= SIGHT_RANGE; dx++)
            if (cell_within(cell_at(0, 0), cell_at(dx, dy), SIGHT_RANGE))
                trace(&glass, map->sight + sight_plane(map, dx, dy), dx, dy);
    free(glass.clear);
}
