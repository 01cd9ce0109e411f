#include "lab/progress.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/number.h"
#include "base/text.h"

enum { TERMINAL_EVERY_MS = 100, LOG_EVERY_MS = 30000, MAX_BAR = 40 };

Progress progress_start(FILE *stream, int64_t done, int64_t total, int64_t now_ms)
{
    const char *terminal = getenv("TERM");
    bool on_terminal = isatty(fileno(stream)) && !(terminal && text_same(terminal, "dumb"));
    return (Progress){stream, on_terminal, false, done, total, now_ms, now_ms};
}

void progress_duration(char *out, size_t size, int64_t ms)
{
    int64_t seconds = (ms + 999) / 1000, minutes = seconds / 60;
    if (minutes == 0)
        text_format(out, size, "%" PRId64 "s", seconds);
    else if (minutes < 60)
        text_format(out, size, "%" PRId64 "m%02" PRId64 "s", minutes, seconds % 60);
    else
        text_format(out, size, "%" PRId64 "h%02" PRId64 "m", minutes / 60, minutes % 60);
}

static void draw_bar(const Progress *progress, int64_t done, const char *figures)
{
    struct winsize window = {0};
    ioctl(fileno(progress->stream), TIOCGWINSZ, &window);
    int columns = window.ws_col ? window.ws_col - 1 : 79;
    int width = min_int(MAX_BAR, columns - (int)strlen(figures) - 3);
    char line[256] = "";
    for (int i = 0; i < width; i++)
        text_append(line, sizeof line, "%s%c%s", i == 0 ? "[" : "",
                    i < done * width / progress->total ? '#' : '.', i == width - 1 ? "] " : "");
    text_append(line, sizeof line, "%s", figures);
    fprintf(progress->stream, "\r%.*s\033[K", columns, line);
}

void progress_update(Progress *progress, int64_t done, int64_t now_ms)
{
    int every_ms = progress->on_terminal ? TERMINAL_EVERY_MS : LOG_EVERY_MS;
    if (now_ms - progress->shown_ms < every_ms || done == progress->first)
        return;
    double ms_each = (double)(now_ms - progress->started_ms) / (double)(done - progress->first);
    char left[32], figures[128];
    progress_duration(left, sizeof left, (int64_t)(ms_each * (double)(progress->total - done)));
    text_format(figures, sizeof figures, "%" PRId64 "%% %" PRId64 "/%" PRId64 ", %.1f/s, %s left",
                done * 100 / progress->total, done, progress->total, 1000 / ms_each, left);
    if (progress->on_terminal)
        draw_bar(progress, done, figures);
    else
        fprintf(progress->stream, "%s\n", figures);
    progress->drawn = progress->on_terminal;
    progress->shown_ms = now_ms;
}

void progress_end(const Progress *progress)
{
    if (progress->drawn)
        fputs("\r\033[K", progress->stream);
}
