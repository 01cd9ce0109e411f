/* Any bytes from a guest's terminal: through the key reader, readline, the commands and drawing. */
#include <stdio.h>

#include <readline/history.h>

#include "tui/rig.h"

static const char grid[] = "################\n#r............b#\n#R.....~~.....B#\n"
                           "#..............#\n################\n";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { BYTES_A_FRAME = 24 };
    static Phrasebook *book; /* read once, which is most of the time that a run would take */
    Error error;
    if (!book) {
        columns_set_locale();
        prompt_open(true);
        book = phrasebook_load(NULL, &error);
    }
    Rig *rig = rig_new(map_from_text("small", grid, strlen(grid), &error));
    rig->console->book = book;
    rig->console->book_sought = true;
    for (size_t at = 0; at < size; at += BYTES_A_FRAME) {
        rig_send(rig, (const char *)data + at,
                 size - at < BYTES_A_FRAME ? size - at : BYTES_A_FRAME);
        if (strchr(rig_draw(rig, 1 + data[at] % 100, 1 + data[at] % 31), '\033'))
            abort();
    }
    rig->console->book = NULL;
    rig_free(rig);
    clear_history();
    return 0;
}
