/* What the plain console prints: each thing once, when it happens or changes, and never a redraw.
 */
#ifndef TUI_PRINTER_H
#define TUI_PRINTER_H

#include "tui/console.h"

/* What has been printed so far. Start from {0}. */
typedef struct {
    uint64_t serial;
    uint32_t map_revision, page;
    bool inspecting, paused;
    BodyId inspected;
    char banner[2 * VIEW_TEXT_SIZE], notice[2 * VIEW_TEXT_SIZE];
} Printer;

/* Prints what is new, and tells the feed which chat that was. */
void printer_catch_up(Printer *printer, Console *console);
/* On a page, the map is bare. */
void printer_print_map(Console *console);

#endif
