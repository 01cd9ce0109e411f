#include "match/settings/role_table.h"

#include <string.h>

#include "base/keyfile.h"
#include "base/text.h"
#include "match/settings/keys.h"
#include "proto/role.h"

enum { MAX_LEAD = 1000 };

#define HEADER_EXAMPLE "write a header such as: - -2 -1 0 1 2 +"

/* Text copied from a typeset page has a minus sign or an en dash where the hyphen was. */
static char *with_plain_minus(char *word)
{
    if (!text_starts(word, "\u2212") && !text_starts(word, "\u2013"))
        return word;
    word[2] = '-';
    return word + 2;
}

static bool read_lead(const char *word, RoleTable *table, Error *error)
{
    int64_t lead;
    if (!text_to_int(word, -MAX_LEAD, MAX_LEAD, &lead))
        return error_set(error, "'%.40s' is not a score difference; " HEADER_EXAMPLE, word);
    if (table->columns == 1)
        table->least_lead = (int)lead - 1;
    if (lead != table->least_lead + table->columns)
        return error_set(error, "the score differences must rise by one; write %d, not %s",
                         table->least_lead + table->columns, word);
    if (++table->columns == TABLE_MAX_COLUMNS)
        return error_set(error, "too many columns; the limit is %d", TABLE_MAX_COLUMNS);
    return true;
}

static bool read_header(char *line, RoleTable *table, Error *error)
{
    if (strcmp(with_plain_minus(text_next_word(&line)), "-") != 0)
        return error_set(error, "the header does not start with '-'; " HEADER_EXAMPLE);
    table->columns = 1;
    char *word;
    while ((word = text_next_word(&line)) && strcmp(word, "+") != 0)
        if (!read_lead(with_plain_minus(word), table, error))
            return false;
    if (!word || *line)
        return error_set(error, "the header does not end with '+'; " HEADER_EXAMPLE);
    if (++table->columns == 2)
        return error_set(error, "the header has no score difference; " HEADER_EXAMPLE);
    return true;
}

static bool read_row(char *line, RoleTable *table, Error *error)
{
    if (table->rows == TEAM_MAX)
        return error_set(error, "too many rows; a team has at most %d bots", TEAM_MAX);
    int count = 0;
    for (char *word; (word = text_next_word(&line)); count++) {
        int64_t role;
        if (!text_to_int(word, ROLE_DEFENDER, ROLE_RUNNER, &role))
            return error_set(error,
                             "'%.40s' is not a role; write 0 (defender), 1 (attacker), "
                             "2 (roamer) or 3 (runner)",
                             word);
        if (count < table->columns)
            table->roles[table->rows][count] = (uint8_t)role;
    }
    if (count != table->columns)
        return error_set(error, "the row has %d roles; give %d, one for each column of the header",
                         count, table->columns);
    table->rows++;
    return true;
}

static bool read_setting(char *line, TableFile *table, Error *error)
{
    static const char *const known[] = {"defender_time"};
    char *value = strchr(line, '=');
    *value++ = '\0';
    line = text_trim(line);
    if (!text_same(line, known[0]))
        return keyfile_unknown(error, "key", line, known, ARRAY_LEN(known));
    if (table->defender_time != NEVER)
        return error_set(error, "defender_time is given twice; keep one");
    return keys_read_defender_time(text_trim(value), &table->defender_time, error);
}

static bool read_line(char *line, TableFile *table, Error *error)
{
    line[strcspn(line, ";#")] = '\0';
    line = text_trim(line);
    if (!*line)
        return true;
    if (strchr(line, '='))
        return read_setting(line, table, error);
    return table->roles.columns ? read_row(line, &table->roles, error)
                                : read_header(line, &table->roles, error);
}

bool role_table_read(TextFile *file, TableFile *table, Error *error)
{
    memset(table, 0, sizeof *table);
    table->defender_time = NEVER;
    for (char *line; (line = textfile_next(file));)
        if (!read_line(line, table, error))
            return textfile_fail(file, error, "%s", error->text);
    if (table->defender_time == NEVER)
        table->defender_time = 0;
    if (!table->roles.columns)
        return textfile_fail(file, error, "the table is empty; " HEADER_EXAMPLE);
    if (!table->roles.rows)
        return textfile_fail(file, error,
                             "the table has no rows; give a row of roles for each bot");
    return true;
}
