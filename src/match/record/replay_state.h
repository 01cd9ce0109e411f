/* The inside of a replay, shared by its feed and its commands. */
#ifndef MATCH_RECORD_REPLAY_STATE_H
#define MATCH_RECORD_REPLAY_STATE_H

#include "match/record/replay.h"

typedef struct {
    Feed feed;
    const Recording *recording;
    struct Map *map;
    ViewTimeline timeline;
    int shown;     /* the last entry that has been played */
    int next_chat; /* the first that the screen has not been given */
    Side commander;
    int speed; /* in thousandths */
    bool paused, closed;
    bool clock_runs; /* `last_ms` is the time of an advance while playing */
    int64_t last_ms;
    int64_t owed; /* of a tick not yet played, in ms times speed */
    uint32_t revision, chat_revision;
    char sought[LINE_SIZE];
    ChatLine notice; /* waiting for the screen, if it has text */
} Replay;

/* Goes to just after that entry. */
void replay_go_to(Replay *replay, int index);
void replay_go_to_time(Replay *replay, Tick at);

/* Has the screen forget its chat, and gives it the latest lines again. */
void replay_restart_chat(Replay *replay);

void replay_list_commands(View *view);

#endif
