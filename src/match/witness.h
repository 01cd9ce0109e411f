/* Turns what happens in the game into events and chat. */
#ifndef MATCH_WITNESS_H
#define MATCH_WITNESS_H

#include "match/chat.h"
#include "proto/remark.h"

/* A GameWatcher's function; the context is the Match. */
void witness_notify(void *context, const GameEvent *event);

/* Puts the remark into words, in `text` of SPEECH_SIZE, as a line for chat_say. */
Saying witness_words(Match *match, const Remark *remark, ChatKind kind, char *text);

/* The referee's last word. */
void witness_result(Match *match);

#endif
