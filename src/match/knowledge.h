/* Putting beliefs together: what a commander has been told, or what a whole team knows. */
#ifndef MATCH_KNOWLEDGE_H
#define MATCH_KNOWLEDGE_H

#include "ai/beliefs.h"
#include "proto/remark.h"

/* What a side's bots have told their people in words. Their radio traffic is the game's to keep. */
typedef struct {
    Beliefs told;
    BodySet unconfirmed; /* bots whose latest word about an order was lost on the way */
} Knowledge;

void knowledge_init(Knowledge *knowledge);
void knowledge_hear(Knowledge *knowledge, const Remark *remark, Tick now);

/* Takes from `more` whatever is later, and of two as late, the one that was seen. */
void knowledge_merge(Beliefs *beliefs, const Beliefs *more);

#endif
