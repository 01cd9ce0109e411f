/* The lobby's slash commands, which are taken before the match sees a line. */
#ifndef NET_LOBBY_COMMANDS_H
#define NET_LOBBY_COMMANDS_H

#include "net/lobby/state.h"

/* False if the line is not one of them. */
bool lobby_command_enter(Member *member, const char *line);

/* Adds them to help and completion. */
void lobby_commands_list(View *view);

#endif
