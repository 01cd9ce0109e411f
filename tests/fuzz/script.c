/* Any bytes as a script: it is refused, or its times never go back. */
#include <stdint.h>
#include <stdlib.h>

#include "match/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TextFile file;
    Error error;
    if (!textfile_from_bytes(&file, "fuzz", data, size, &error))
        return 0;
    Script *script = script_read(&file, &error);
    for (size_t i = 1; script && i < script->count; i++)
        if (script->lines[i].tick < script->lines[i - 1].tick)
            abort();
    script_free(script);
    textfile_close(&file);
    return 0;
}
