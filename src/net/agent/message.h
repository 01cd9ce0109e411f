/* The lines that an outside agent is sent. They hold only what its seat knows. The caller frees
 * each. */
#ifndef NET_AGENT_MESSAGE_H
#define NET_AGENT_MESSAGE_H

#include "map/map.h"
#include "net/agent/agents.h"

char *agent_message_hello(const View *view, const Map *map, AgentPace pace, int timeout_ms);

/* Takes the chat that waits at the seat. */
char *agent_message_view(const View *view, const Map *map, Feed *seat);

char *agent_message_end(const Summary *summary);

#endif
