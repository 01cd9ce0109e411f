#include "net/ssh/session.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/gate.h"
#include "net/link.h"

enum {
    INPUT_BYTES_PER_SECOND = 256 << 10,
    OUTPUT_BYTES_PER_SECOND = 512 << 10,
    RELAY_SIZE = 16384,
    MIN_LOGGING_IN = 64,
    BOOTH_EXIT_MS = 5000, /* a screen that has lost its link has so long to end by itself */
    EXIT_REFUSED = 1,
};

/* Leaves the alternate screen, the mouse and bracketed paste, for a booth that could not. */
#define TERMINAL_RESET "\033[?1000l\033[?1006l\033[?2004l\033[?1049l\033[m\033[?25h\r\n"

static void close_terminal(Session *session)
{
    if (!session->terminal.readable)
        return;
    watch_stop(&session->terminal);
    close(session->booth.terminal);
}

/* Frees the session, unless its process has yet to be reaped. */
static void hang_up(Session *session)
{
    Server *server = session->door->server;
    if (session->link)
        link_free(session->link, ENDING_DROPPED);
    booth_kill(&session->booth);
    close_terminal(session);
    watch_stop(&session->connection);
    if (session->poller) {
        ssh_event_remove_session(session->poller, session->ssh);
        ssh_event_free(session->poller);
    }
    ssh_free(session->ssh);
    session->poller = NULL;
    session->ssh = NULL;
    if (session->booth.pid)
        return;
    TAILQ_REMOVE(&server->sessions, session, entry);
    buffer_free(&session->keys);
    free(session);
    server_wake(server);
}

static void part(Session *session, int status, const char *words)
{
    session->phase = SESSION_PARTING;
    session->deadline_ms = clock_steady_ms() + LINK_PARTING_MS;
    if (words) {
        char *line = xasprintf("%s%s", words, session->has_terminal ? "\r\n" : "\n");
        ssh_channel_write(session->channel, line, (uint32_t)strlen(line));
        free(line);
    }
    ssh_channel_request_send_exit_status(session->channel, status);
    ssh_channel_close(session->channel);
}

static bool has_unsent(const Session *session)
{
    return ssh_get_status(session->ssh) & SSH_WRITE_PENDING;
}

/* How much of the screen's output the client can be sent now without any being queued. */
static size_t room_to_send(const Session *session)
{
    uint32_t window = has_unsent(session) ? 0 : ssh_channel_window_size(session->channel);
    return window < RELAY_SIZE ? window : RELAY_SIZE;
}

static void relay_keys(Session *session)
{
    if (session->resized)
        booth_resize(&session->booth, &session->wishes);
    session->resized = false;
    if (session->keys.length == 0)
        return;
    ssize_t count = write(session->booth.terminal, session->keys.data, session->keys.length);
    if (count >= 0)
        packet_discard(&session->keys, (size_t)count);
    else if (errno != EAGAIN)
        buffer_clear(&session->keys);
}

static void relay_screen(Session *session)
{
    char bytes[RELAY_SIZE];
    size_t room = room_to_send(session);
    if (room == 0)
        return;
    ssize_t count = read(session->booth.terminal, bytes, room);
    if (count > 0) {
        watch_charge(&session->terminal, (size_t)count, OUTPUT_BYTES_PER_SECOND);
        session->hung_up |= ssh_channel_write(session->channel, bytes, (uint32_t)count) < 0;
    } else if (count == 0 || errno != EAGAIN) {
        close_terminal(session);
        session->phase = SESSION_ENDING;
    }
}

static void settle(Session *session);

static void on_terminal_ready(void *context)
{
    relay_screen(context);
    settle(context);
}

static bool start_booth(Session *session, Error *error)
{
    Server *server = session->door->server;
    int ends[2];
    if (!session->has_terminal)
        return error_set(error, BOOTH_NEEDS_TERMINAL);
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return error_set(error, "The server cannot take you now: %s.", strerror(errno));
    session->link = link_new(server, ends[0], &session->peer, &session->link);
    bool ok = link_admit(session->link, session->others, error) &&
              booth_start(&session->booth, &session->wishes, ends[1], error);
    close(ends[1]);
    if (!ok) {
        link_free(session->link, ENDING_DROPPED);
        return false;
    }
    watch_start(&session->terminal, server->base, session->booth.terminal, on_terminal_ready,
                session);
    session->phase = SESSION_RELAYING;
    session->deadline_ms = 0;
    return true;
}

static void report_ending(Session *session)
{
    bool crashed = session->status > EXIT_REFUSED;
    if (crashed)
        gate_log(session->door->server, "crashed", &session->peer, "status=%d", session->status);
    part(session, session->status,
         crashed ? TERMINAL_RESET "Your screen has crashed; connect again to go on." : NULL);
}

/* Acts on the callbacks' notes, and chooses what to wait for. It may free the session. */
static void settle(Session *session)
{
    Error error;
    if (session->phase == SESSION_LOGGING_IN && session->wants_screen && !session->hung_up &&
        !start_booth(session, &error))
        part(session, EXIT_REFUSED, error.text);
    if (session->phase == SESSION_ENDING && !session->booth.pid)
        report_ending(session);
    if (session->hung_up || ssh_get_status(session->ssh) & (SSH_CLOSED | SSH_CLOSED_ERROR)) {
        hang_up(session);
        return;
    }
    if (session->phase == SESSION_RELAYING) {
        bool behind = room_to_send(session) == 0;
        relay_keys(session);
        watch_want(&session->terminal, !behind, session->keys.length > 0);
        if (session->link)
            link_hold(session->link, behind);
    }
    watch_charge(&session->connection, session->traffic.in_bytes, INPUT_BYTES_PER_SECOND);
    session->traffic.in_bytes = 0;
    /* A client that takes no answers gets to ask nothing, so answers cannot pile up. */
    watch_want(&session->connection, !has_unsent(session), has_unsent(session));
}

static void on_connection_ready(void *context)
{
    Session *session = context;
    session->hung_up |= ssh_event_dopoll(session->poller, 0) == SSH_ERROR;
    settle(session);
}

/* The oldest gives way, so that connections which say nothing cannot keep anyone out. */
static void limit_logging_in(Server *server)
{
    int count = 0;
    Session *session, *oldest = NULL;
    TAILQ_FOREACH (session, &server->sessions, entry)
        if (session->ssh && !session->booth.pid && count++ == 0)
            oldest = session;
    if (count >= MIN_LOGGING_IN && count >= server->config->limits.visitors)
        hang_up(oldest);
}

static bool begin_handshake(Session *session, int fd)
{
    ssh_session ssh = session->ssh;
    if (ssh_bind_accept_fd(session->door->bind, ssh, fd) != SSH_OK) {
        if (ssh_get_fd(ssh) != fd)
            close(fd);
        return false;
    }
    ssh_set_blocking(ssh, 0);
    ssh_set_counters(ssh, &session->traffic, NULL);
    ssh_options_set(ssh, SSH_OPTIONS_COMPRESSION, "no");
    session_set_callbacks(session);
    if (ssh_handle_key_exchange(ssh) == SSH_ERROR)
        return false;
    session->poller = ssh_event_new();
    return ssh_event_add_session(session->poller, ssh) == SSH_OK;
}

void session_start(SshDoor *door, int fd, const Peer *peer, int others)
{
    Server *server = door->server;
    limit_logging_in(server);
    Session *session = xcalloc(1, sizeof *session);
    session->door = door;
    session->peer = *peer;
    session->others = others;
    session->deadline_ms = clock_steady_ms() + server->config->limits.login_time * 1000;
    session->ssh = ssh_new();
    TAILQ_INSERT_TAIL(&server->sessions, session, entry);
    if (!begin_handshake(session, fd)) {
        hang_up(session);
        return;
    }
    watch_start(&session->connection, server->base, fd, on_connection_ready, session);
    settle(session);
}

static void sweep(Session *session, int64_t now_ms)
{
    Server *server = session->door->server;
    bool logging_in = session->phase == SESSION_LOGGING_IN;
    bool reaped = booth_reap(&session->booth, &session->status);
    if (!session->link && !session->deadline_ms)
        session->deadline_ms = now_ms + (server->service ? BOOTH_EXIT_MS : LINK_PARTING_MS);
    bool overdue = session->deadline_ms && now_ms >= session->deadline_ms;
    if (overdue && logging_in)
        gate_log(server, "refused", &session->peer, "reason=\"no login in time\"");
    if (!session->ssh || overdue || (logging_in && !server->service))
        hang_up(session);
    else if (reaped)
        settle(session);
}

void sessions_sweep(Server *server, int64_t now_ms)
{
    for (Session *session = TAILQ_FIRST(&server->sessions), *next; session; session = next) {
        next = TAILQ_NEXT(session, entry);
        sweep(session, now_ms);
    }
}
