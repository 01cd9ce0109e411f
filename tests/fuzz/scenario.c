/* Moving AI scenarios: every trip that is read lies on the map. */
#include "map/scenario.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const Map map = {.width = 7, .height = 3};
    Error error;
    TextFile file;
    if (!textfile_from_bytes(&file, "fuzz", data, size, &error))
        return 0;
    Scenario scenario = {0};
    scenario_read(&scenario, &file, &map, &error);
    for (size_t i = 0; i < scenario.count; i++)
        if (!map_holds(&map, scenario.trips[i].from) || !map_holds(&map, scenario.trips[i].to))
            abort();
    free(scenario.trips);
    textfile_close(&file);
    return 0;
}
