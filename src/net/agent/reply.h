/* An outside agent's answer, turned into lines that a person in its seat could have typed. */
#ifndef NET_AGENT_REPLY_H
#define NET_AGENT_REPLY_H

#include <stddef.h>

#include "proto/feed.h"

enum { AGENT_PROTOCOL = 1, AGENT_MAX_LINES = 32 };

typedef struct {
    char lines[AGENT_MAX_LINES][LINE_SIZE];
    int line_count;
    Tick wait; /* until it wants its next view */
} AgentReply;

/* A reply that is wrong anywhere is refused whole. */
bool agent_reply_read(const char *text, size_t length, bool has_body, AgentReply *reply,
                      Error *error);

#endif
