#include "sim/weapons.h"

const WeaponSpec weapon_specs[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {10, 5, 0, 0, 8, 4, {100, 100, 100, 100, 100, 90, 80, 65, 50}},
    [WEAPON_SHOTGUN] = {40, 8, 8, 16, 5, 2, {100, 100, 100, 85, 60, 35}},
    [WEAPON_RIFLE] = {11, 3, 30, 60, 9, 6, {90, 90, 95, 100, 100, 100, 100, 85, 70, 55}},
    [WEAPON_RAILGUN] =
        {45, 15, 6, 12, 12, 10, {45, 45, 50, 60, 75, 90, 100, 100, 100, 100, 100, 90, 80}},
};
