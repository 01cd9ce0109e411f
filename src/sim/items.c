#include "sim/items.h"

#include "sim/weapons.h"

enum { HEALTH_PACK = 50 };

static bool has_room_for_ammo(const Body *body, Weapon weapon)
{
    return body->weapons >> weapon & 1 && body->ammo[weapon] < weapon_specs[weapon].max_ammo;
}

static void add_clip(Body *body, Weapon weapon)
{
    const WeaponSpec *spec = &weapon_specs[weapon];
    body->ammo[weapon] = (int16_t)min_int(body->ammo[weapon] + spec->clip, spec->max_ammo);
}

bool item_is_useful(const Body *body, ItemKind kind)
{
    if (kind == ITEM_HEALTH)
        return body->health < HEALTH_FULL;
    /* A spare is worth a clip only to one who is short, so weapons stay for those with none. */
    if (kind != ITEM_AMMO)
        return body->ammo[weapon_of_item(kind)] < weapon_specs[weapon_of_item(kind)].clip;
    for (Weapon weapon = WEAPON_SHOTGUN; weapon < WEAPON_COUNT; weapon++)
        if (has_room_for_ammo(body, weapon))
            return true;
    return false;
}

void item_give(Body *body, ItemKind kind)
{
    if (kind == ITEM_HEALTH) {
        body->health = (int16_t)min_int(body->health + HEALTH_PACK, HEALTH_FULL);
    } else if (kind == ITEM_AMMO) {
        for (Weapon weapon = WEAPON_SHOTGUN; weapon < WEAPON_COUNT; weapon++)
            if (has_room_for_ammo(body, weapon))
                add_clip(body, weapon);
    } else {
        body->weapons |= 1 << weapon_of_item(kind);
        add_clip(body, weapon_of_item(kind));
    }
}

Tick item_reappears_after(ItemKind kind)
{
    return (kind == ITEM_HEALTH ? 12 : kind == ITEM_AMMO ? 10 : 5) * TICKS_PER_SECOND;
}
