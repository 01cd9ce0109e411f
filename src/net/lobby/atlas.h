/* The maps that visitors may choose from. All are loaded at the start: a visitor opens no file. */
#ifndef NET_LOBBY_ATLAS_H
#define NET_LOBBY_ATLAS_H

#include "map/map.h"
#include "match/game.h"
#include "net/config.h"

typedef struct {
    char name[MAP_NAME_SIZE]; /* one word */
    Map *map;
    Arena *arena;
} AtlasEntry;

/* Start from {0}. */
typedef struct {
    AtlasEntry entries[CONFIG_MAX_LIST];
    int count;
} Atlas;

/* The maps that the host offers, or the bundled ones if the list is empty. */
bool atlas_load(Atlas *atlas, const ConfigList *offered, Error *error);
void atlas_free(Atlas *atlas);

/* NULL if there is none of that name. */
Arena *atlas_find(const Atlas *atlas, const char *name);

/* "crossing, duel, keep" */
void atlas_list(const Atlas *atlas, char *out, size_t size);

#endif
