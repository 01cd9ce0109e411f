/* Going back in a match: a packed copy of it is kept for each second. */
#ifndef MATCH_REWIND_H
#define MATCH_REWIND_H

#include "match/match.h"

enum { REWIND_MOST_SECONDS = 900 };

typedef struct Rewinder Rewinder;

Rewinder *rewinder_new(void);
void rewinder_free(Rewinder *rewinder);

/* Call it at the start and after each tick. */
void rewind_save(Match *match);

/* Call these before a line changes the game, and before it changes the settings. */
void rewind_note_input(Match *match);
void rewind_note_settings(Match *match);

/* Goes back to that time, or as near to it as is kept. What was entered since is taken back. */
void rewind_to(Match *match, Tick target);

#endif
