/* libssh's headers, without its obsolete names, one of which is also ours: buffer_free. */
#ifndef NET_SSH_LIBRARY_H
#define NET_SSH_LIBRARY_H

#define LIBSSH_LEGACY_0_4
#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <libssh/server.h>

#endif
