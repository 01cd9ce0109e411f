/*
 * Every walk between the flags crosses the equator, the cells equally far from both, so a route is
 * the shortest walk through one of those. The shortest come first; a later one must keep clear of
 * them, and is preferred if walls part its stretch of the equator from theirs.
 */
#include "map/routes.h"

#include <string.h>

#include "base/text.h"

enum { ROUTES_WANTED = 3 };

typedef struct {
    int32_t cell;
    int32_t length;
    int32_t off_centre; /* squared, from the point between the flags */
} Crossing;

typedef struct {
    Map *map;
    Flood *flood; /* from the routes so far */
    Crossing *crossings;
    int crossing_count;
    uint8_t *fresh; /* by cell: on a stretch of the equator that no route uses */
    int32_t *walked, *scratch;
    int walked_count;
} Finder;

static int32_t length_through(const Map *map, Side side, int cell)
{
    return map->from_flag[side][cell] + map->to_flag[side_other(side)][cell];
}

static int compare_crossings(const void *left, const void *right)
{
    const Crossing *a = left, *b = right;
    if (a->length != b->length)
        return a->length - b->length;
    return a->off_centre != b->off_centre ? a->off_centre - b->off_centre : a->cell - b->cell;
}

static void find_equator(Finder *finder)
{
    const Map *map = finder->map;
    Cell centre = area_centre((Area){map->flags[SIDE_RED], map->flags[SIDE_BLUE]});
    size_t capacity = 0;
    for (int cell = 0; cell < map_cell_count(map); cell++) {
        int32_t length = length_through(map, SIDE_RED, cell);
        int32_t lead = map->from_flag[SIDE_RED][cell] - map->to_flag[SIDE_BLUE][cell];
        if (length >= MAP_NO_WAY || abs(lead) > LENGTH_DIAGONAL)
            continue;
        finder->crossings = xgrow(finder->crossings, &capacity, (size_t)finder->crossing_count + 1,
                                  sizeof(Crossing));
        finder->crossings[finder->crossing_count++] =
            (Crossing){cell, length, cell_distance2(map_cell(map, cell), centre)};
        finder->fresh[cell] = true;
    }
    qsort(finder->crossings, (size_t)finder->crossing_count, sizeof(Crossing), compare_crossings);
}

/* Of equal steps this takes the one that keeps nearest the straight line to the flag. */
static int descend(const Map *map, const Flood *flood, Side flag, int index)
{
    FloodWay way = flag == SIDE_RED ? FLOOD_FROM : FLOOD_TO;
    const int32_t *field = flag == SIDE_RED ? map->from_flag[flag] : map->to_flag[flag];
    Cell cell = map_cell(map, index), best = NO_CELL, goal = map->flags[flag];
    for (uint32_t steps = flood_descents(flood, field, way, index); steps;) {
        Cell next = cell_step(cell, (Direction)bits_take(&steps));
        if (!cell_is_set(best) || cell_distance2(next, goal) < cell_distance2(best, goal))
            best = next;
    }
    return cell_is_set(best) ? map_index(map, best) : -1;
}

int routes_trace(const Map *map, const Flood *flood, Cell via, int32_t *cells)
{
    int count = 0, start = map_index(map, via);
    for (int cell = start; cell >= 0; cell = descend(map, flood, SIDE_RED, cell))
        cells[count++] = cell;
    for (int cell = descend(map, flood, SIDE_BLUE, start); cell >= 0 && count < map_cell_count(map);
         cell = descend(map, flood, SIDE_BLUE, cell))
        cells[count++] = cell;
    return count;
}

/* In a dead end or a bay, the ways to the two flags set out together. */
static bool leads_through(const Finder *finder, int cell)
{
    enum { STEPS = 3 };
    int ends[SIDE_COUNT] = {cell, cell};
    for (int step = 0; step < STEPS; step++) {
        for (Side side = SIDE_RED; side < SIDE_COUNT; side++)
            if ((ends[side] = descend(finder->map, finder->flood, side, ends[side])) < 0)
                return true;
        if (ends[SIDE_RED] == ends[SIDE_BLUE])
            return false;
    }
    return !cell_within(map_cell(finder->map, ends[SIDE_RED]),
                        map_cell(finder->map, ends[SIDE_BLUE]), 1);
}

static void use_stretch(Finder *finder, int start)
{
    int count = 0;
    finder->scratch[count++] = start;
    finder->fresh[start] = false;
    while (count) {
        int cell = finder->scratch[--count];
        for (uint32_t links = finder->map->exits[cell] | finder->map->entries[cell]; links;) {
            int next = cell + finder->flood->offsets[bits_take(&links)];
            if (finder->fresh[next])
                finder->scratch[count++] = next;
            finder->fresh[next] = false;
        }
    }
}

static int32_t shortest_length(const Map *map, Side side)
{
    return map->to_flag[side_other(side)][map_index(map, map->flags[side])];
}

/* How far a route must keep from the others, in cells; further if no wall is between. */
static int clearance(const Map *map, bool walled)
{
    int cells = shortest_length(map, SIDE_RED) / LENGTH_STRAIGHT;
    return walled ? max_int(3, cells / 10) : max_int(4, cells / 6);
}

static void add_route(Finder *finder, Cell via)
{
    Map *map = finder->map;
    map->routes[map->route_count] = (MapRoute){.via = {via, via}, .twin = map->route_count};
    map->route_count++;
    use_stretch(finder, map_index(map, via));
    int count = routes_trace(map, finder->flood, via, finder->scratch);
    finder->walked =
        xrealloc(finder->walked, (size_t)finder->walked_count + (size_t)count, sizeof(int32_t));
    memcpy(finder->walked + finder->walked_count, finder->scratch, (size_t)count * sizeof(int32_t));
    finder->walked_count += count;

    flood_start(finder->flood, FLOOD_FROM, finder->walked[0]);
    for (int i = 1; i < finder->walked_count; i++)
        flood_add_source(finder->flood, finder->walked[i]);
    while (finder->flood->band < clearance(map, false) && flood_advance(finder->flood))
        continue;
}

static bool is_new_route(const Finder *finder, int cell, bool walled)
{
    return (finder->fresh[cell] || !walled) &&
           finder->flood->length[cell] >= clearance(finder->map, walled) * LENGTH_STRAIGHT &&
           leads_through(finder, cell);
}

/* On a turned map, blue's counterpart of a route is mostly another route: both are wanted. */
static void add_with_twin(Finder *finder, int cell, bool walled)
{
    Map *map = finder->map;
    int first = map->route_count;
    Cell via = map_cell(map, cell), opposite = map_mirror(map, via);
    int twin = map_index(map, opposite);
    add_route(finder, via);
    if (map->symmetry != SYMMETRY_TURN || length_through(map, SIDE_RED, twin) >= MAP_NO_WAY ||
        !is_new_route(finder, twin, walled && finder->fresh[twin])) {
        map->routes[first].via[SIDE_BLUE] = opposite;
    } else if (map->route_count == MAP_MAX_ROUTES) {
        map->route_count--;
    } else {
        add_route(finder, opposite);
        map->routes[first].twin = first + 1;
        map->routes[first + 1].twin = first;
    }
}

static void add_routes(Finder *finder, bool walled, int most)
{
    int32_t longest = finder->crossings[0].length / 4 * 7 + 4 * LENGTH_STRAIGHT;
    for (int i = 1; i < finder->crossing_count && finder->map->route_count < most; i++)
        if (finder->crossings[i].length <= longest &&
            is_new_route(finder, finder->crossings[i].cell, walled))
            add_with_twin(finder, finder->crossings[i].cell, walled);
}

/* Where arrows keep blue off a route, blue gets its own shortest way instead. */
static void measure_route(const Map *map, MapRoute *route)
{
    if (length_through(map, SIDE_BLUE, map_index(map, route->via[SIDE_BLUE])) >= MAP_NO_WAY)
        route->via[SIDE_BLUE] = map->flags[SIDE_RED];
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++)
        route->length[side] = length_through(map, side, map_index(map, route->via[side]));
}

static void sort_routes(Map *map)
{
    for (int i = 1; i < map->route_count; i++)
        for (MapRoute *route = &map->routes[i];
             route > map->routes && route[0].length[SIDE_RED] < route[-1].length[SIDE_RED];
             route--) {
            MapRoute moved = route[0];
            route[0] = route[-1];
            route[-1] = moved;
            int at = (int)(route - map->routes);
            for (MapRoute *any = map->routes; any < map->routes + map->route_count; any++)
                any->twin = any->twin == at ? at - 1 : any->twin == at - 1 ? at : any->twin;
        }
}

static void name_routes(Map *map)
{
    static const char *const names[2][MAP_MAX_ROUTES][MAP_MAX_ROUTES] = {
        {{"main"},
         {"north", "south"},
         {"north", "central", "south"},
         {"far north", "north", "south", "far south"}},
        {{"main"},
         {"west", "east"},
         {"west", "central", "east"},
         {"far west", "west", "east", "far east"}},
    };
    Cell red = map->flags[SIDE_RED], blue = map->flags[SIDE_BLUE];
    bool upright = abs(red.y - blue.y) > abs(red.x - blue.x);
    for (int i = 0; i < map->route_count; i++) {
        int rank = 0;
        for (int k = 0; k < map->route_count; k++) {
            Cell own = map->routes[i].via[SIDE_RED], other = map->routes[k].via[SIDE_RED];
            int order = upright ? other.x - own.x : other.y - own.y;
            rank += order < 0 || (order == 0 && k < i);
        }
        text_format(map->routes[i].name, MAP_NAME_SIZE, "%s route",
                    names[upright][map->route_count - 1][rank]);
    }
}

/* The most central crossing that leads somewhere, and not too far round. */
static Cell find_middle(const Finder *finder)
{
    const Crossing *best = finder->crossings;
    for (const Crossing *next = best; next < finder->crossings + finder->crossing_count; next++)
        if (next->length <= finder->crossings[0].length / 2 * 3 &&
            next->off_centre < best->off_centre && leads_through(finder, next->cell))
            best = next;
    return map_cell(finder->map, best->cell);
}

void routes_find(Map *map, Flood *flood)
{
    size_t cells = (size_t)map_cell_count(map);
    Finder finder = {.map = map,
                     .flood = flood,
                     .fresh = xcalloc(cells, 1),
                     .scratch = xcalloc(cells, sizeof(int32_t))};
    find_equator(&finder);
    add_with_twin(&finder, finder.crossings[0].cell, true);
    add_routes(&finder, true, MAP_MAX_ROUTES);
    add_routes(&finder, false, ROUTES_WANTED);
    for (int i = 0; i < map->route_count; i++)
        measure_route(map, &map->routes[i]);
    sort_routes(map);
    name_routes(map);
    map->middle = find_middle(&finder);
    free(finder.crossings);
    free(finder.fresh);
    free(finder.walked);
    free(finder.scratch);
}
