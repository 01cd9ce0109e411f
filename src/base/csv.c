#include "base/csv.h"

#include <stdbool.h>
#include <string.h>

/* Apostrophes are looked past, so that guarding can be undone without doubt. */
static bool needs_guard(const char *text)
{
    text += strspn(text, "' \n");
    return *text && strchr("=+-@\t\r", *text);
}

void csv_add_text(Buffer *row, const char *text)
{
    bool quoted = strpbrk(text, ",;\"\t\r\n");
    if (quoted)
        buffer_add_text(row, "\"");
    buffer_add_text(row, needs_guard(text) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            buffer_add_text(row, "\"");
        buffer_add(row, text, 1);
    }
    if (quoted)
        buffer_add_text(row, "\"");
}

const char *csv_unguard(const char *field)
{
    return field + (*field == '\'' && needs_guard(field));
}
