/* Chooses which of the bots' own remarks are said, so that they never bury people's words. */
#ifndef MATCH_NEWS_H
#define MATCH_NEWS_H

#include "match/match.h"
#include "proto/remark.h"

enum { NEWS_TOPICS = REMARK_KIND_COUNT + SIDE_COUNT * (FLAG_DROPPED + 1) };

/* One side's recent talk, as each level of verbosity would have heard it. */
typedef struct {
    Tick free_at[VERBOSITY_COUNT];
    Tick said[VERBOSITY_COUNT][NEWS_TOPICS];
} NewsDesk;

void news_init(NewsDesk *desk);

/* Bit v of the result: it is said at Verbosity v. */
unsigned news_admit(NewsDesk *desk, const Remark *remark, Tick now);

#endif
