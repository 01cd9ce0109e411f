/* The four weapons. Every body knows this table, so bots may read it too. */
#ifndef SIM_WEAPONS_H
#define SIM_WEAPONS_H

#include <stdint.h>

#include "base/cell.h"
#include "base/units.h"
#include "sim/body.h"

enum { WEAPON_MAX_RANGE = 12 };

typedef struct {
    int damage;
    Tick reload;
    int clip; /* rounds in one pickup; 0 for a weapon that never runs out */
    int max_ammo;
    int range;                              /* cells */
    int good_range;                         /* the farthest at which it is at its best */
    uint8_t accuracy[WEAPON_MAX_RANGE + 1]; /* percent of the shooter's aim, by distance */
} WeaponSpec;

extern const WeaponSpec weapon_specs[WEAPON_COUNT];

static inline bool weapon_usable(const Body *body, Weapon weapon)
{
    return weapon == WEAPON_PISTOL || (body->weapons >> weapon & 1 && body->ammo[weapon] > 0);
}

static inline Weapon weapon_of_item(ItemKind kind)
{
    return (Weapon)(kind - ITEM_SHOTGUN + WEAPON_SHOTGUN);
}

/* The straight-line distance in whole cells, rounded up; WEAPON_MAX_RANGE + 1 if beyond it. */
static inline int weapon_distance(Cell from, Cell to)
{
    int distance = max_int(abs(from.x - to.x), abs(from.y - to.y));
    while (distance <= WEAPON_MAX_RANGE && !cell_within(from, to, distance))
        distance++;
    return min_int(distance, WEAPON_MAX_RANGE + 1);
}

static inline int weapon_accuracy(Weapon weapon, int distance)
{
    return distance > WEAPON_MAX_RANGE ? 0 : weapon_specs[weapon].accuracy[distance];
}

#endif
