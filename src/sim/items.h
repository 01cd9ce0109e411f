/* What picking an item up does. Every body knows this, so bots may read it too. */
#ifndef SIM_ITEMS_H
#define SIM_ITEMS_H

#include <stdbool.h>

#include "base/units.h"
#include "sim/body.h"

/* A body leaves lying what would give it nothing. */
bool item_is_useful(const Body *body, ItemKind kind);
void item_give(Body *body, ItemKind kind);
Tick item_reappears_after(ItemKind kind);

#endif
