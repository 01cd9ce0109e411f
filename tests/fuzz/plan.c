/* Plan files, as far as they go before anything that they name is loaded. */
#include "lab/experiment.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    TextFile file;
    if (!textfile_from_bytes(&file, "fuzz", data, size, &error))
        return 0;
    Experiment experiment;
    experiment_init(&experiment);
    experiment_read(&experiment, &file, &error);
    experiment_free(&experiment);
    textfile_close(&file);
    return 0;
}
