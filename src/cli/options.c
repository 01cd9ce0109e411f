#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"

enum { OPTIONS_MAX = 48, FIRST_CODE = 256 };

static void store(const Command *command, const Option *option, const char *value)
{
    if (option->flag) {
        *option->flag = true;
    } else if (option->text) {
        *option->text = value;
    } else if (option->list) {
        if (option->list->count == OPTION_LIST_MAX)
            exit(command_misused(command, "--%s can be given at most %d times", option->name,
                                 OPTION_LIST_MAX));
        option->list->items[option->list->count++] = value;
    } else if (!text_to_int(value, option->least, option->most, option->number)) {
        exit(command_misused(command,
                             "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                             option->name, option->least, option->most, value));
    }
}

static int reject_unknown(const Command *command, const struct option *table, const char *given)
{
    if (optopt > 0 && optopt < FIRST_CODE)
        return command_misused(command, "unknown option '-%c'", optopt);
    char name[64];
    text_copy(name, sizeof name, given + strspn(given, "-"));
    *strchrnul(name, '=') = '\0';
    if (optopt)
        return command_misused(command, "--%s takes no value", name);
    Nearest nearest = {.word = name};
    for (; table->name; table++)
        nearest_offer(&nearest, table->name);
    return command_misused(command, "unknown option '--%s'; the nearest is '--%s'", name,
                           nearest.best);
}

static int answer(const Command *command, int code)
{
    if (code == 'h')
        fputs(command->help, stdout);
    else
        command_print_version();
    return fflush(stdout) == 0 ? EXIT_OK : EXIT_FAILED;
}

void options_parse(const Command *command, const Option *options, int argc, char **argv,
                   Operands *operands)
{
    struct option table[OPTIONS_MAX + 3] = {{"help", no_argument, NULL, 'h'},
                                            {"version", no_argument, NULL, 'V'}};
    for (int i = 0; options && i < OPTIONS_MAX && options[i].name; i++)
        table[i + 2] =
            (struct option){options[i].name, options[i].flag ? no_argument : required_argument,
                            NULL, FIRST_CODE + i};
    optind = 0;
    for (int code; (code = getopt_long(argc, argv, ":hV", table, NULL)) != -1;) {
        if (code == 'h' || code == 'V')
            exit(answer(command, code));
        if (code == ':')
            exit(command_misused(command, "%s needs a value", argv[optind - 1]));
        if (code < FIRST_CODE)
            exit(reject_unknown(command, table, argv[optind - 1]));
        store(command, &options[code - FIRST_CODE], optarg);
    }
    if (operands)
        *operands = (Operands){argv + optind, argc - optind};
    else if (optind < argc)
        exit(command_misused(command, "unexpected argument '%s'", argv[optind]));
}
