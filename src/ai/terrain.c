#include "ai/terrain.h"

#include "map/sight.h"

enum {
    GUARD_RADIUS = 4,
    GUARD_SPACING = 2,
    WATCH_SPACING = 5,
    MAX_CANDIDATES = 1024,
    RALLY_MOST = 40 * LENGTH_STRAIGHT,
    RALLY_NOT_RIFLE = 6 * LENGTH_STRAIGHT,
    STAGING_LENGTH = 14 * LENGTH_STRAIGHT,
};

typedef struct {
    Cell cells[MAX_CANDIDATES];
    int worth[MAX_CANDIDATES];
    int count;
} Candidates;

static int cells_seen_in(const Map *map, Cell from, Zone zone)
{
    int count = 0;
    for (int dy = -SIGHT_RANGE; dy <= SIGHT_RANGE; dy++) {
        for (int dx = -SIGHT_RANGE; dx <= SIGHT_RANGE; dx++) {
            Cell cell = cell_at(from.x + dx, from.y + dy);
            count += map_sees(map, from, cell) && map->zones[map_index(map, cell)] == zone;
        }
    }
    return count;
}

static void offer(Candidates *candidates, Cell cell, int worth)
{
    if (candidates->count == MAX_CANDIDATES)
        return;
    candidates->cells[candidates->count] = cell;
    candidates->worth[candidates->count++] = worth;
}

static bool is_apart(const Posts *posts, Cell cell, int spacing)
{
    for (int i = 0; i < posts->count; i++)
        if (cell_distance2(posts->cells[i], cell) < spacing * spacing)
            return false;
    return true;
}

static Posts pick_posts(const Candidates *candidates, int spacing, Cell fallback)
{
    Posts posts = {.cells = {fallback}};
    while (posts.count < POST_COUNT) {
        int best = -1;
        for (int i = 0; i < candidates->count; i++)
            if (is_apart(&posts, candidates->cells[i], spacing) &&
                (best < 0 || candidates->worth[i] > candidates->worth[best]))
                best = i;
        if (best < 0)
            break;
        posts.cells[posts.count++] = candidates->cells[best];
    }
    posts.count = max_int(posts.count, 1);
    return posts;
}

static Posts find_guard_posts(const Map *map, Side side)
{
    Candidates candidates = {.count = 0};
    Cell flag = map->flags[side];
    Zone base = side == SIDE_RED ? ZONE_RED_BASE : ZONE_BLUE_BASE;
    for (int dy = -GUARD_RADIUS; dy <= GUARD_RADIUS; dy++) {
        for (int dx = -GUARD_RADIUS; dx <= GUARD_RADIUS; dx++) {
            Cell cell = cell_at(flag.x + dx, flag.y + dy);
            if (cell_same(cell, flag) || !map_sees(map, flag, cell))
                continue;
            int index = map_index(map, cell);
            int walk = map->to_flag[side][index] / LENGTH_STRAIGHT;
            if (walk <= GUARD_RADIUS && map->zones[index] == base)
                offer(&candidates, cell, cells_seen_in(map, cell, base) * (12 - walk));
        }
    }
    return pick_posts(&candidates, GUARD_SPACING, flag);
}

/* A post far from every route would see much and meet nobody. */
static bool is_busy_middle(const Map *map, Side side, int index)
{
    int32_t longest = map->routes[map->route_count - 1].length[side];
    return map->zones[index] == ZONE_MIDDLE &&
           map->from_flag[side][index] + map->to_flag[side_other(side)][index] <=
               longest + 4 * LENGTH_STRAIGHT;
}

static Posts find_watch_posts(const Map *map, Side side)
{
    int total = 0, met = 0;
    for (int index = 0; index < map_cell_count(map); index++)
        total += is_busy_middle(map, side, index);
    Candidates candidates = {.count = 0};
    int stride = total / MAX_CANDIDATES + 1;
    for (int index = 0; index < map_cell_count(map); index++) {
        if (!is_busy_middle(map, side, index) || met++ % stride)
            continue;
        Cell cell = map_cell(map, index);
        bool our_half = map->to_flag[side][index] <= map->to_flag[side_other(side)][index];
        offer(&candidates, cell, 2 * cells_seen_in(map, cell, ZONE_MIDDLE) + our_half);
    }
    return pick_posts(&candidates, WATCH_SPACING, map->middle);
}

static bool is_hidden_from(const Terrain *terrain, Side defenders, Cell cell)
{
    const Map *map = terrain->map;
    const Posts *posts = &terrain->guard[defenders];
    for (int i = 0; i < posts->count; i++)
        if (map_sees(map, cell, posts->cells[i]))
            return false;
    return map->to_flag[defenders][map_index(map, cell)] >= STAGING_LENGTH;
}

/* Walks from `from` to `to`, keeping the last hidden cell. */
static Cell last_hidden(const Terrain *terrain, Side defenders, Cell from, Cell to, Cell hidden)
{
    for (uint32_t steps; (steps = navigator_steps(terrain->navigator, from, to));) {
        from = cell_step(from, (Direction)bits_take(&steps));
        if (is_hidden_from(terrain, defenders, from))
            hidden = from;
    }
    return hidden;
}

static Approach find_approach(const Terrain *terrain, Side side, const MapRoute *route)
{
    const Cell *flags = terrain->map->flags;
    Side them = side_other(side);
    Cell via = route->via[side];
    Cell staging = last_hidden(terrain, them, flags[side], via, flags[side]);
    staging = last_hidden(terrain, them, via, flags[them], staging);
    return (Approach){via, staging, route->length[side]};
}

/*
 * A weapon in our half, near the shortest route and about a third of the way along it, so that
 * those who wait arm themselves and stand in the enemy's way. Failing that, where the enemy would
 * stage.
 */
static Cell find_rally(const Terrain *terrain, Side side)
{
    const Map *map = terrain->map;
    Side them = side_other(side);
    Cell best = terrain->approaches[them][0].staging;
    int32_t least = RALLY_MOST, shortest = map->routes[0].length[side];
    for (int i = 0; i < map->item_count; i++) {
        const MapItem *item = &map->items[i];
        int32_t out = map->from_flag[side][map_index(map, item->cell)];
        int32_t onward = map->to_flag[them][map_index(map, item->cell)];
        if (item->kind < ITEM_SHOTGUN || out > onward || onward == MAP_NO_WAY)
            continue;
        int32_t price = out + onward - shortest + abs(out - shortest / 3) +
                        (item->kind == ITEM_RIFLE ? 0 : RALLY_NOT_RIFLE);
        if (price < least) {
            least = price;
            best = item->cell;
        }
    }
    return best;
}

static Posts mirror_posts(const Map *map, Posts posts)
{
    for (int i = 0; i < posts.count; i++)
        posts.cells[i] = map_mirror(map, posts.cells[i]);
    return posts;
}

void terrain_survey(Terrain *terrain, const Map *map, Navigator *navigator)
{
    *terrain = (Terrain){.map = map, .navigator = navigator};
    bool mirrored = map->symmetry != SYMMETRY_NONE;
    terrain->guard[SIDE_RED] = find_guard_posts(map, SIDE_RED);
    terrain->watch[SIDE_RED] = find_watch_posts(map, SIDE_RED);
    terrain->guard[SIDE_BLUE] =
        mirrored ? mirror_posts(map, terrain->guard[SIDE_RED]) : find_guard_posts(map, SIDE_BLUE);
    terrain->watch[SIDE_BLUE] =
        mirrored ? mirror_posts(map, terrain->watch[SIDE_RED]) : find_watch_posts(map, SIDE_BLUE);
    for (int i = 0; i < map->route_count; i++) {
        Approach red = find_approach(terrain, SIDE_RED, &map->routes[i]);
        terrain->approaches[SIDE_RED][i] = red;
        terrain->approaches[SIDE_BLUE][i] =
            mirrored
                ? (Approach){map_mirror(map, red.via), map_mirror(map, red.staging), red.length}
                : find_approach(terrain, SIDE_BLUE, &map->routes[i]);
    }
    terrain->rally[SIDE_RED] = find_rally(terrain, SIDE_RED);
    terrain->rally[SIDE_BLUE] =
        mirrored ? map_mirror(map, terrain->rally[SIDE_RED]) : find_rally(terrain, SIDE_BLUE);
}
