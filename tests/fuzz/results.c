/* Result CSVs, through merging to each form of the report. */
#include <stdlib.h>

#include "lab/report/present.h"
#include "lab/report/rematch.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    Results results;
    FILE *stream = fmemopen((void *)data, size, "r");
    if (!stream)
        return 0;
    results_init(&results);
    if (results_read(&results, stream, "fuzz", &error) && results.count > 0) {
        Report report;
        Rematch rematch;
        FILE *sink = fopen("/dev/null", "w");
        report_init(&report, &results);
        present_text(&report, (TextStyle){.full = true}, sink);
        present_json(&report, sink);
        if (rematch_init(&rematch, &results, 1, &error)) {
            free(rematch_command(&rematch));
            rematch_free(&rematch);
        }
        report_free(&report);
        fclose(sink);
    }
    results_free(&results);
    fclose(stream);
    return 0;
}
