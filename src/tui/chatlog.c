#include "tui/chatlog.h"

#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

static const char *keep(char **room, const char *text)
{
    size_t size = strlen(text) + 1;
    const char *kept = memcpy(*room, text, size);
    *room += size;
    return kept;
}

/* One block, with the strings behind the entry. */
static ChatEntry *entry_new(const ChatLine *line, uint64_t serial)
{
    ChatEntry *entry = xmalloc(sizeof *entry + strlen(line->from) + strlen(line->to) +
                               strlen(line->text) + strlen(line->wire) + 4);
    char *room = (char *)(entry + 1);
    *entry = (ChatEntry){.serial = serial,
                         .id = line->id,
                         .tick = line->tick,
                         .kind = line->kind,
                         .side = line->side,
                         .to_everyone = line->to_everyone};
    entry->from = keep(&room, line->from);
    entry->to = keep(&room, line->to);
    entry->text = keep(&room, line->text);
    entry->wire = keep(&room, line->wire);
    return entry;
}

static void forget_oldest(ChatLog *log, bool routine)
{
    int index = 0;
    while ((log->entries[index]->kind == CHAT_ROUTINE) != routine)
        index++;
    free(log->entries[index]);
    log->count--;
    log->routine_count -= routine;
    memmove(&log->entries[index], &log->entries[index + 1],
            (size_t)(log->count - index) * sizeof(ChatEntry *));
}

void chatlog_add(ChatLog *log, const ChatLine *line)
{
    bool routine = line->kind == CHAT_ROUTINE;
    log->entries[log->count++] = entry_new(line, ++log->last_serial);
    log->routine_count += routine;
    log->routine_total += routine;
    if (log->routine_count > CHATLOG_MAX_ROUTINE ||
        log->count - log->routine_count > CHATLOG_MAX_SPOKEN)
        forget_oldest(log, routine);
}

void chatlog_clear(ChatLog *log)
{
    while (log->count > 0)
        free(log->entries[--log->count]);
    log->routine_count = 0;
    log->routine_total = 0;
}

int chatlog_find(const ChatLog *log, uint64_t serial)
{
    int index = log->count;
    while (index > 0 && log->entries[index - 1]->serial >= serial)
        index--;
    return index;
}
