/* Any bytes as the settings file. */
#include <stdint.h>

#include "tui/preferences.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TextFile file;
    Preferences preferences;
    Error error;
    if (!textfile_from_bytes(&file, "settings.ini", data, size, &error))
        return 0;
    if (preferences_read(&preferences, &file, NULL, &error))
        for (KeyAction action = 0; action < ACTION_COUNT; action++)
            bindings_names(&preferences.bindings, action, KEYS_PER_ACTION);
    textfile_close(&file);
    return 0;
}
