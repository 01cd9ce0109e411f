/* Whatever wire text is accepted must print as text that reads back to the same line. */
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "proto/commands.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool reprint(TcNames *names, const char *text, char out[TC_WIRE_SIZE])
{
    TcLine line;
    TcError error;
    return tc_parse(names, &game_commands, text, &line, &error) == TC_OK &&
           tc_print(names, &game_commands, line.display_name, line.to, &line.command, out,
                    TC_WIRE_SIZE) < TC_WIRE_SIZE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TcNames names = {0};
    tc_intern(&names, "Ada");
    tc_intern(&names, "Ben");
    char *text = xstrndup((const char *)data, size), first[TC_WIRE_SIZE], second[TC_WIRE_SIZE];
    if (reprint(&names, text, first) &&
        (!reprint(&names, first, second) || strcmp(first, second) != 0))
        abort();
    free(text);
    return 0;
}
