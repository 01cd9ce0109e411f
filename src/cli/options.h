/* Reads a subcommand's long options from a table, and answers --help and --version for all. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"

enum { OPTION_LIST_MAX = 256 };

typedef struct {
    const char *items[OPTION_LIST_MAX];
    int count;
} OptionList;

/* Set exactly one destination; it keeps its value when the option is not given. */
typedef struct {
    const char *name; /* without the dashes; NULL ends the table */
    bool *flag;
    const char **text;
    OptionList *list; /* repeatable */
    int64_t *number;
    int64_t least, most;
} Option;

typedef struct {
    char **items;
    int count;
} Operands;

/*
 * Options and operands may come in any order; `operands` is NULL for a command that takes none.
 * Exits after --help, --version or wrong usage, so call it before acquiring anything.
 */
void options_parse(const Command *command, const Option *options, int argc, char **argv,
                   Operands *operands);

#endif
