/*
 * The names that people and bots use in place of coordinates. Map.places lists them all, in the
 * order of PlaceKind, and no two share a name. "Our base" depends on the speaker, so is not here.
 */
#ifndef MAP_PLACES_H
#define MAP_PLACES_H

#include "base/buffer.h"
#include "map/map.h"

enum { PLACES_MAX_DRAWN = 1024, PLACE_MAX_NAMES = 8, SECTORS_MAX_ACROSS = 26 };
enum { PLACES_MAX_SUGGESTED = 8 };

typedef enum {
    PLACE_DRAWN,  /* from the file's [places] */
    PLACE_ZONE,   /* "red base" and "blue base" are the flags' cells; "middle" is Map.middle */
    PLACE_ROUTE,  /* "north route": one cell, halfway along it */
    PLACE_SECTOR, /* "C2"; it may hold no floor */
} PlaceKind;

typedef struct Place {
    char *names[PLACE_MAX_NAMES]; /* its own, then its aliases */
    int name_count;
    PlaceKind kind;
    Area area;
    int line; /* in the map's file, if drawn */
} Place;

/* By name or alias, ignoring case. NULL if there is none. */
const Place *places_find(const Map *map, const char *name);

/* Fills `names` with at most `most` names nearest to a mistaken one, best first; says how many. */
int places_suggest(const Map *map, const char *mistaken, const char **names, int most);

typedef struct {
    const Place *place; /* never NULL */
    bool inside;        /* "at the bridge", "in C2"; otherwise "near the bridge" */
} Whereabouts;

/* The best name for a cell: a drawn place at or near it, else a base or the middle, else a sector.
 */
Whereabouts places_describe(const Map *map, Cell cell);

/* Sector columns are lettered from A and rows numbered from 1. The last of each may be smaller. */
typedef struct {
    int width, height; /* of one sector, in cells */
    int columns, rows;
} Sectors;

Sectors places_sectors(const Map *map);
const Place *places_sector_at(const Map *map, Cell cell);

/* ---- For those that make maps ---- */

static inline int places_area_size(Area area)
{
    return (area.to.x - area.from.x + 1) * (area.to.y - area.from.y + 1);
}

/* As in a map file, without the line end. */
void places_write(const Place *place, Buffer *text);

/* Appends a place with one name. The result is valid until the next is added. */
Place *places_add(Map *map, PlaceKind kind, const char *name, Area area);

/* Adds the zones, routes and sectors, but for those whose name a drawn place has taken. */
void places_add_automatic(Map *map);
void places_free(Map *map);

#endif
