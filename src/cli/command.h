/* A subcommand: each lives in its own file, which ends in one of these. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

typedef struct {
    const char *name;
    const char *summary;               /* one line of `banneret --help` */
    const char *help;                  /* starts "Usage: banneret NAME" and ends in a newline */
    int (*run)(int argc, char **argv); /* argv[0] is the subcommand's name */
} Command;

/* These print to stderr and return the exit status. */
int command_fail(const Error *error);
int command_misused(const Command *command, const char *format, ...) PRINTF_LIKE(2, 3);

void command_print_version(void);

#endif
