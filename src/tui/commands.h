/* The slash commands that the console answers itself, as they change only what is shown. */
#ifndef TUI_COMMANDS_H
#define TUI_COMMANDS_H

#include "tui/console.h"

/* Answers a line if it is such a command, and otherwise sends it to the feed. */
void commands_enter(Console *console, const TypedLine *line);

/* Every command that may be entered now, the feed's first. NULL past the last. */
const ViewCommand *commands_at(const Console *console, int index);

/* By its name, which ends at the first space; or NULL. */
const ViewCommand *commands_find(const Console *console, const char *name);

#endif
