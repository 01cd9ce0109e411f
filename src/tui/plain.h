/* The console as lines of text on stdin and stdout, for pipes and screen readers. */
#ifndef TUI_PLAIN_H
#define TUI_PLAIN_H

#include "tui/console.h"
#include "tui/tui.h"

TuiOutcome plain_run(Console *console, Feed *feed, Error *error);

#endif
