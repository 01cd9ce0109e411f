/* A room's matches, from one to the next, with their recordings. Who sits where is seating.h's. */
#ifndef NET_LOBBY_ROOM_H
#define NET_LOBBY_ROOM_H

#include "net/lobby/state.h"

/* Starts its first match. The first room that a lobby opens is the demo. NULL on failure. */
Room *room_open(Lobby *lobby, const MatchConfig *config, Error *error);

/* Every seat in the old match is gone after these. */
void room_start_another(Room *room);
void room_close(Room *room);

static inline Room *room_demo(const Lobby *lobby)
{
    return TAILQ_FIRST(&lobby->rooms);
}

static inline bool room_is_demo(const Room *room)
{
    return room->number == 1;
}

/* By its number, its invitation code or "demo"; NULL if there is none. */
Room *room_find(const Lobby *lobby, const char *word);

/* "the demo", "ada2's match" */
void room_name(const Room *room, char *out, size_t size);

#endif
