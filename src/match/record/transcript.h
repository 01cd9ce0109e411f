/* What was said in a recording: as chat lines for the screen, or written out as text or CSV. */
#ifndef MATCH_RECORD_TRANSCRIPT_H
#define MATCH_RECORD_TRANSCRIPT_H

#include <stdio.h>

#include "match/record/recording.h"
#include "proto/feed.h"

/*
 * The entry as a line of chat, if it is one that reached that side's commander (SIDE_NONE: the
 * director, who gets all).
 */
bool transcript_line(const Recording *recording, int index, Side commander, ChatLine *line);

typedef struct {
    bool csv;
    bool routine; /* the updates between bots too; a CSV always has them */
    Side commander;
} TranscriptOptions;

/* Fails on a damaged line. The caller checks `out` for errors. */
bool transcript_write(const Recording *recording, const TranscriptOptions *options, FILE *out,
                      Error *error);

#endif
