/* A visitor's Feed in the lobby, and what the lobby says to them. */
#ifndef NET_LOBBY_MEMBER_H
#define NET_LOBBY_MEMBER_H

#include "net/lobby/state.h"

/* Seats the visitor where they dropped out, or else in the demo's stands. */
Member *member_admit(Lobby *lobby, const Visitor *visitor);

void member_tell(Member *member, const char *format, ...) PRINTF_LIKE(2, 3);
void member_tell_seat(Member *member);
void member_tell_code(Member *member);
void member_refuse(Member *member, const Error *error);

#endif
