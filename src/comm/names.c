/*
 * The table behind TcId. Words that only pass through in text share a few places, the least
 * recently used giving way. Their ids carry the place's generation, so a lapsed id never shows
 * another name.
 */
#include <string.h>

#include "internal.h"

bool tc_name_is_valid(const char *name)
{
    size_t length = name ? strlen(name) : 0;
    if (!length || length >= TC_NAME_SIZE || name[0] == ' ' || name[length - 1] == ' ')
        return false;
    for (const char *c = name; *c; c++)
        if (tci_is_control(*c) || strchr("#%:", *c))
            return false;
    return !tci_same(name, "all") && !tci_same(name, "-");
}

static bool is_kept(const TcNames *names, TcId id)
{
    return id >= 0 && id < TC_MAX_NAMES && names->kept[id][0];
}

static TcId passing_id(const TcNames *names, int place)
{
    return (TcId)(TC_MAX_NAMES + names->generation[place] * TC_MAX_PASSING_NAMES + place);
}

/* -1 unless the id is a passing one that has not lapsed. */
static int passing_place(const TcNames *names, TcId id)
{
    if (id < TC_MAX_NAMES)
        return -1;
    int place = (id - TC_MAX_NAMES) % TC_MAX_PASSING_NAMES;
    return names->passing[place][0] && passing_id(names, place) == id ? place : -1;
}

TcId tc_find(const TcNames *names, const char *name)
{
    if (!name || !*name)
        return TC_NOBODY;
    if (tci_same(name, "all"))
        return TC_ALL;
    for (int id = 0; id < TC_MAX_NAMES; id++)
        if (tci_same(names->kept[id], name))
            return (TcId)id;
    for (int place = 0; place < TC_MAX_PASSING_NAMES; place++)
        if (tci_same(names->passing[place], name))
            return passing_id(names, place);
    return TC_NOBODY;
}

const char *tc_name(const TcNames *names, TcId id)
{
    if (id == TC_NOBODY || id == TC_ALL)
        return id == TC_ALL ? "all" : "-";
    if (is_kept(names, id))
        return names->kept[id];
    int place = passing_place(names, id);
    return place >= 0 ? names->passing[place] : "?";
}

TcId tc_intern(TcNames *names, const char *name)
{
    if (!tc_name_is_valid(name))
        return TC_NOBODY;
    TcId known = tc_find(names, name);
    if (is_kept(names, known))
        return known;
    for (int id = 0; id < TC_MAX_NAMES; id++) {
        if (!names->kept[id][0]) {
            tci_copy(names->kept[id], TC_NAME_SIZE, name);
            return (TcId)id;
        }
    }
    return TC_NOBODY;
}

/* There always is one: members pin a place each, and there are more places than members. */
static int stalest_place(const TcNames *names)
{
    int stalest = 0;
    for (int place = 1; place < TC_MAX_PASSING_NAMES; place++)
        if (names->pins[stalest] ||
            (!names->pins[place] && names->last_use[place] < names->last_use[stalest]))
            stalest = place;
    return stalest;
}

TcId tc_mention(TcNames *names, const char *name)
{
    TcId id = tc_find(names, name);
    int place = passing_place(names, id);
    if (id == TC_NOBODY && tc_name_is_valid(name)) {
        place = stalest_place(names);
        tci_copy(names->passing[place], TC_NAME_SIZE, name);
        names->generation[place]++;
        id = passing_id(names, place);
    }
    if (place >= 0)
        names->last_use[place] = ++names->uses;
    return id;
}

bool tc_rename(TcNames *names, TcId id, const char *name)
{
    if (!is_kept(names, id) || !tc_name_is_valid(name))
        return false;
    TcId holder = tc_find(names, name);
    if (holder != id && is_kept(names, holder))
        return false;
    tci_copy(names->kept[id], TC_NAME_SIZE, name);
    return true;
}

void tc_forget(TcNames *names, TcId id)
{
    if (is_kept(names, id))
        names->kept[id][0] = '\0';
}

void tci_pin(TcNames *names, TcId id, int change)
{
    int place = passing_place(names, id);
    if (place >= 0)
        names->pins[place] += change;
}

/* A name has two ids if it was interned after it had been mentioned. */
bool tci_same_name(const TcNames *names, TcId a, TcId b)
{
    if (a == b)
        return true;
    if (passing_place(names, a) < 0 && passing_place(names, b) < 0)
        return false;
    return tci_same(tc_name(names, a), tc_name(names, b));
}
