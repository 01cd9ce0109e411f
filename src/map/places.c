#include "map/places.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"

enum { NEAR_CELLS = 3, SMALL_SECTOR_COLUMNS = 8, SMALL_SECTOR_ROWS = 5 };

static const char *const zone_names[] = {"red base", "blue base", "middle"};

const Place *places_find(const Map *map, const char *name)
{
    for (const Place *place = map->places; place && place < map->places + map->place_count; place++)
        if (text_index(name, (const char *const *)place->names, place->name_count) >= 0)
            return place;
    return NULL;
}

/* Sectors, being short, would be nearest to every short mistake; they need a digit to be meant. */
static Nearest nearest_name(const Place *place, const char *mistaken)
{
    Nearest nearest = {.word = mistaken};
    if (place->kind != PLACE_SECTOR || strpbrk(mistaken, "0123456789"))
        for (int i = 0; i < place->name_count; i++)
            nearest_offer(&nearest, place->names[i]);
    if (nearest.best && strlen(mistaken) > 2 && strcasestr(nearest.best, mistaken))
        nearest.distance = min_int(nearest.distance, 1);
    return nearest;
}

int places_suggest(const Map *map, const char *mistaken, const char **names, int most)
{
    int count = 0, distances[PLACES_MAX_SUGGESTED];
    most = min_int(most, PLACES_MAX_SUGGESTED);
    for (int i = 0; i < map->place_count; i++) {
        Nearest nearest = nearest_name(&map->places[i], mistaken);
        int at = count;
        while (at > 0 && nearest.distance < distances[at - 1])
            at--;
        if (!nearest.best || at == most)
            continue;
        count = min_int(count + 1, most);
        for (int later = count - 1; later > at; later--) {
            names[later] = names[later - 1];
            distances[later] = distances[later - 1];
        }
        names[at] = nearest.best;
        distances[at] = nearest.distance;
    }
    return count;
}

static int divide_up(int a, int b)
{
    return (a + b - 1) / b;
}

Sectors places_sectors(const Map *map)
{
    int width = clamp_int(divide_up(map->width, SMALL_SECTOR_COLUMNS), 3, 8);
    int height = clamp_int(divide_up(map->height, SMALL_SECTOR_ROWS), 2, 6);
    width = max_int(width, divide_up(map->width, SECTORS_MAX_ACROSS));
    height = max_int(height, divide_up(map->height, SECTORS_MAX_ACROSS));
    return (Sectors){width, height, divide_up(map->width, width), divide_up(map->height, height)};
}

static void name_sector(char *out, size_t size, int column, int row)
{
    text_format(out, size, "%c%d", 'A' + column, row + 1);
}

const Place *places_sector_at(const Map *map, Cell cell)
{
    Sectors sectors = places_sectors(map);
    char name[8];
    name_sector(name, sizeof name, clamp_int(cell.x / sectors.width, 0, sectors.columns - 1),
                clamp_int(cell.y / sectors.height, 0, sectors.rows - 1));
    return places_find(map, name);
}

static Cell nearest_corner_or_edge(Area area, Cell cell)
{
    return cell_at(clamp_int(cell.x, area.from.x, area.to.x),
                   clamp_int(cell.y, area.from.y, area.to.y));
}

/* The nearest one within NEAR_CELLS; of several that hold the cell, the smallest. */
static Whereabouts describe_by_drawn(const Map *map, Cell cell)
{
    const Place *best = NULL;
    int least = NEAR_CELLS * NEAR_CELLS + 1;
    for (int i = 0; i < map->place_count && map->places[i].kind == PLACE_DRAWN; i++) {
        const Place *place = &map->places[i];
        int distance = cell_distance2(cell, nearest_corner_or_edge(place->area, cell));
        if (distance < least || (best && distance == least &&
                                 places_area_size(place->area) < places_area_size(best->area))) {
            best = place;
            least = distance;
        }
    }
    return (Whereabouts){best, least == 0};
}

static Cell zone_anchor(const Map *map, Zone zone)
{
    return zone == ZONE_MIDDLE ? map->middle : map->flags[zone];
}

/* A zone is a third of the map, so its name only helps close to its anchor. */
static const Place *zone_within(const Map *map, Cell cell, int cells)
{
    Zone zone = map_holds(map, cell) ? map->zones[map_index(map, cell)] : ZONE_NONE;
    if (zone == ZONE_NONE || !cell_within(cell, zone_anchor(map, zone), cells))
        return NULL;
    return places_find(map, zone_names[zone]);
}

Whereabouts places_describe(const Map *map, Cell cell)
{
    Whereabouts drawn = describe_by_drawn(map, cell);
    if (drawn.inside)
        return drawn;
    const Place *zone = zone_within(map, cell, drawn.place ? NEAR_CELLS : 2 * NEAR_CELLS);
    if (zone)
        return (Whereabouts){zone, true};
    return drawn.place ? drawn : (Whereabouts){places_sector_at(map, cell), true};
}

void places_write(const Place *place, Buffer *text)
{
    for (int i = 0; i < place->name_count; i++)
        buffer_printf(text, "%s%s", i ? ", " : "", place->names[i]);
    buffer_printf(text, " = %d,%d", place->area.from.x, place->area.from.y);
    if (!cell_same(place->area.from, place->area.to))
        buffer_printf(text, " %d,%d", place->area.to.x, place->area.to.y);
}

Place *places_add(Map *map, PlaceKind kind, const char *name, Area area)
{
    size_t count = (size_t)map->place_count++;
    if ((count & (count - 1)) == 0)
        map->places = xrealloc(map->places, count ? 2 * count : 1, sizeof(Place));
    map->places[count] =
        (Place){.names = {xstrdup(name)}, .name_count = 1, .kind = kind, .area = area};
    return &map->places[count];
}

static void add_unless_drawn(Map *map, PlaceKind kind, const char *name, Area area)
{
    if (!places_find(map, name))
        places_add(map, kind, name, area);
}

static void add_route(Map *map, const MapRoute *route)
{
    static const char *const aliases[][2] = {
        {"north route", "top route"},      {"south route", "bottom route"},
        {"west route", "left route"},      {"east route", "right route"},
        {"central route", "middle route"},
    };
    if (places_find(map, route->name))
        return;
    Place *place = places_add(map, PLACE_ROUTE, route->name, area_of(route->via[SIDE_RED]));
    for (int i = 0; i < ARRAY_LEN(aliases); i++)
        if (text_same(route->name, aliases[i][0]) && !places_find(map, aliases[i][1]))
            place->names[place->name_count++] = xstrdup(aliases[i][1]);
}

void places_add_automatic(Map *map)
{
    for (Zone zone = ZONE_RED_BASE; zone < ZONE_NONE; zone++)
        add_unless_drawn(map, PLACE_ZONE, zone_names[zone], area_of(zone_anchor(map, zone)));
    for (int i = 0; i < map->route_count; i++)
        add_route(map, &map->routes[i]);
    Sectors sectors = places_sectors(map);
    for (int i = 0; i < sectors.rows * sectors.columns; i++) {
        int column = i % sectors.columns, row = i / sectors.columns;
        Cell from = cell_at(column * sectors.width, row * sectors.height);
        Cell to = cell_at(min_int(from.x + sectors.width, map->width) - 1,
                          min_int(from.y + sectors.height, map->height) - 1);
        char name[8];
        name_sector(name, sizeof name, column, row);
        add_unless_drawn(map, PLACE_SECTOR, name, (Area){from, to});
    }
}

void places_free(Map *map)
{
    for (int i = 0; i < map->place_count; i++)
        for (int k = 0; k < map->places[i].name_count; k++)
            free(map->places[i].names[k]);
    free(map->places);
}
