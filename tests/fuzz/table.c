/* A role table that is accepted holds only real roles, within its bounds. */
#include <stdlib.h>

#include "match/settings/role_table.h"
#include "proto/role.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    TextFile file;
    if (!textfile_from_bytes(&file, "fuzz", data, size, &error))
        return 0;
    TableFile table;
    if (role_table_read(&file, &table, &error))
        for (int row = 0; row < table.roles.rows; row++)
            for (int column = 0; column < table.roles.columns; column++)
                if (table.roles.roles[row][column] > ROLE_RUNNER)
                    abort();
    textfile_close(&file);
    return 0;
}
