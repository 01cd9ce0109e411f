#include "cli/command.h"

#include <stdarg.h>
#include <stdio.h>

int command_fail(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILED;
}

int command_misused(const Command *command, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    error_set(&error, "banneret %s: %s", command->name, error.text);
    fprintf(stderr, "%s\nTry 'banneret %s --help'.\n", error.text, command->name);
    return EXIT_USAGE;
}

void command_print_version(void)
{
    puts("banneret " PACKAGE_VERSION);
}
