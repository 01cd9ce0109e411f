/* A progress bar with the time left. Where there is no terminal, it is a line now and then. */
#ifndef LAB_PROGRESS_H
#define LAB_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    bool on_terminal, drawn;
    int64_t first, total;
    int64_t started_ms, shown_ms;
} Progress;

/* `done` of them were played by an earlier run, and do not count towards the pace. */
Progress progress_start(FILE *stream, int64_t done, int64_t total, int64_t now_ms);
void progress_update(Progress *progress, int64_t done, int64_t now_ms);

/* Clears the bar. */
void progress_end(const Progress *progress);

/* "42s", "3m07s", "2h05m". */
void progress_duration(char *out, size_t size, int64_t ms);

#endif
