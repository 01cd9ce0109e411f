/* The chat that a console has received, in bounded memory. Routine updates are forgotten first. */
#ifndef TUI_CHATLOG_H
#define TUI_CHATLOG_H

#include <stdbool.h>
#include <stdint.h>

#include "proto/feed.h"

enum { CHATLOG_MAX_SPOKEN = 2000, CHATLOG_MAX_ROUTINE = 1000 };

typedef struct {
    uint64_t serial; /* counts from 1, and is never used again */
    uint32_t id;
    Tick tick;
    uint8_t kind, side;
    bool to_everyone;
    const char *from, *to, *text, *wire;
} ChatEntry;

/* Start from {0}. */
typedef struct {
    ChatEntry *entries[CHATLOG_MAX_SPOKEN + CHATLOG_MAX_ROUTINE + 1]; /* oldest first */
    int count, routine_count;
    uint64_t last_serial;
    uint64_t routine_total; /* forgotten ones too */
} ChatLog;

void chatlog_add(ChatLog *log, const ChatLine *line);
void chatlog_clear(ChatLog *log);

/* The index of the first entry whose serial is at least this; `count` if there is none. */
int chatlog_find(const ChatLog *log, uint64_t serial);

#endif
