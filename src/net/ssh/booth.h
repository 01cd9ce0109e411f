/*
 * The process that draws one SSH visitor's screen, on a pseudo-terminal of its own. It is this
 * program started afresh, so it holds nothing of the server's memory: no match and no host key.
 */
#ifndef NET_SSH_BOOTH_H
#define NET_SSH_BOOTH_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

enum { BOOTH_LINK_FD = 3, BOOTH_MAX_COLUMNS = 500, BOOTH_MAX_ROWS = 200, BOOTH_TERM_SIZE = 48 };

#define BOOTH_NEEDS_TERMINAL "Banneret needs a terminal; connect with 'ssh -t' and no command."

/* All that a visitor's client has a say in. */
typedef struct {
    char term[BOOTH_TERM_SIZE];
    int columns, rows;
    bool ascii, no_colour;
} BoothWishes;

/* Each keeps only what is safe: a TERM that is a plain name, and a size within the limits. */
void booth_wish_term(BoothWishes *wishes, const char *term);
void booth_wish_size(BoothWishes *wishes, int columns, int rows);

typedef struct {
    pid_t pid;    /* 0 when there is no process, not even one to be reaped */
    int terminal; /* the master side, which does not block; the caller closes it */
} Booth;

/* The process gets a copy of `link_fd`. */
bool booth_start(Booth *booth, const BoothWishes *wishes, int link_fd, Error *error);
void booth_resize(const Booth *booth, const BoothWishes *wishes);
void booth_kill(const Booth *booth);

/* True, once, when the process has ended. `status` is as a shell would give it. */
bool booth_reap(Booth *booth, int *status);

#endif
