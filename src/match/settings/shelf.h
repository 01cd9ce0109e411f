/* Keeps every brain that a Settings and its copies have loaded, as old games may point to them. */
#ifndef MATCH_SETTINGS_SHELF_H
#define MATCH_SETTINGS_SHELF_H

#include "ai/plan.h"

typedef struct BrainShelf BrainShelf;

BrainShelf *shelf_new(void);
BrainShelf *shelf_share(BrainShelf *shelf);
void shelf_release(BrainShelf *shelf);

/* Reads the brain afresh. */
const struct Brain *shelf_load(BrainShelf *shelf, const char *name, const char *beside,
                               Error *error);

/* The latest brain read by that name, or NULL. */
const struct Brain *shelf_find(const BrainShelf *shelf, const char *name);

#endif
