#include "study/stage.h"

#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "lang/phrasebook.h"
#include "match/script.h"
#include "study/fingerprint.h"
#include "study/keys.h"
#include "study/stage_files.h"

typedef struct {
    Stage *stage;
    const Study *study;
    const Condition *condition;
    int people;
} Builder;

static const char *const lock_names[] = {"speed",  "settings", "verbosity", "hints",
                                         "rewind", "wire",     "history",   "all", "none"};
enum {
    ALL_LOCKS = LOCK_SPEED | LOCK_SETTINGS | LOCK_VERBOSITY | LOCK_HINTS | LOCK_REWIND | LOCK_WIRE |
                LOCK_HISTORY
};

static bool read_locks(char *value, unsigned *locks, Error *error)
{
    static const unsigned bits[ARRAY_LEN(lock_names)] = {
        LOCK_SPEED, LOCK_SETTINGS, LOCK_VERBOSITY, LOCK_HINTS, LOCK_REWIND,
        LOCK_WIRE,  LOCK_HISTORY,  ALL_LOCKS,      0};
    *locks = 0;
    int index;
    for (char *item; (item = keys_next_item(&value)); *locks |= bits[index])
        if (!keys_read_word("a lock", item, lock_names, ARRAY_LEN(lock_names), &index, error))
            return false;
    return true;
}

static bool set_lock(Builder *builder, char *value, Error *error)
{
    return read_locks(value, &builder->stage->locks, error);
}

static bool set_unlock(Builder *builder, char *value, Error *error)
{
    unsigned lifted;
    bool ok = read_locks(value, &lifted, error);
    builder->stage->locks &= ~lifted;
    return ok;
}

/* A list with a word for each person; one that is too short repeats. */
static bool read_for_each(const Builder *builder, const char *key, char *value,
                          const char *const *words, int word_count, int *out, Error *error)
{
    int count = 0, people = builder->study->people;
    for (char *item; (item = keys_next_item(&value)); count++) {
        if (count == people)
            return error_set(error, "there are more %ss than people; set people in [study]", key);
        if (!keys_read_word(key, item, words, word_count, &out[count], error))
            return false;
    }
    for (int i = count; count && i < people; i++)
        out[i] = out[i - count];
    return count || error_set(error, "no %s is given; write %s = %s", key, key, words[1]);
}

static bool set_seat(Builder *builder, char *value, Error *error)
{
    int seats[STUDY_MAX_PEOPLE] = {0};
    bool ok = read_for_each(builder, "seat", value, seat_names, SEAT_COUNT, seats, error);
    for (int i = 0; ok && i < STUDY_MAX_PEOPLE; i++)
        builder->stage->seats[i] = (SeatKind)seats[i];
    return ok;
}

static bool set_side(Builder *builder, char *value, Error *error)
{
    static const char *const names[SIDE_COUNT] = {"red", "blue"};
    int sides[STUDY_MAX_PEOPLE] = {0};
    bool ok = read_for_each(builder, "side", value, names, SIDE_COUNT, sides, error);
    for (int i = 0; ok && i < builder->people; i++) {
        builder->stage->sides[i] = (Side)sides[i];
        builder->stage->contested |= sides[i] != sides[0];
    }
    return ok;
}

static bool set_verbosity(Builder *builder, char *value, Error *error)
{
    int index;
    bool ok = keys_read_word("verbosity", value, verbosity_names, VERBOSITY_COUNT, &index, error);
    builder->stage->verbosity = (Verbosity)index;
    return ok;
}

static bool set_input(Builder *builder, char *value, Error *error)
{
    static const char *const names[] = {"free", "commands"};
    int index;
    bool ok = keys_read_word("input", value, names, ARRAY_LEN(names), &index, error);
    builder->stage->fixed_commands = index == 1;
    return ok;
}

static bool set_speed(Builder *builder, char *value, Error *error)
{
    int64_t speed;
    if (!text_to_milli(value, &speed) || speed < 100 || speed > 100000)
        return error_set(error, "speed cannot be '%.60s'; give 0.1 to 100", value);
    builder->stage->speed = (int)speed;
    return true;
}

/* Conditions mostly share their map and phrasebook, which can be large. */
static bool set_map(Builder *builder, char *value, Error *error)
{
    Stage *stage = builder->stage;
    stage->map_path = xstrdup(value);
    for (int i = 0; i < builder->study->condition_count; i++) {
        const Stage *other = builder->study->conditions[i].stage;
        if (other && strcmp(other->map_path, value) == 0) {
            stage->map = other->map;
            stage->arena = other->arena;
            return stage->borrows_map = true;
        }
    }
    stage->map = map_load(value, error);
    stage->arena = stage->map ? arena_new(stage->map) : NULL;
    return stage->map;
}

static bool set_phrasebook(Builder *builder, char *value, Error *error)
{
    Stage *stage = builder->stage;
    stage->phrasebook_path = xstrdup(value);
    for (int i = 0; i < builder->study->condition_count; i++) {
        const Stage *other = builder->study->conditions[i].stage;
        if (other && strcmp(other->phrasebook_path, value) == 0) {
            stage->phrasebook = other->phrasebook;
            return stage->borrows_phrasebook = true;
        }
    }
    stage->phrasebook = phrasebook_load(value, error);
    return stage->phrasebook;
}

static bool set_script(Builder *builder, char *value, Error *error)
{
    builder->stage->script = script_load(value, error);
    return builder->stage->script;
}

static const struct {
    const char *name, *fallback;
    bool (*set)(Builder *builder, char *value, Error *error);
} stage_keys[] = {
    {"seat", "commander", set_seat},
    {"side", "red", set_side},
    {"verbosity", "normal", set_verbosity},
    {"input", "free", set_input},
    {"speed", "1", set_speed},
    {"lock", "all", set_lock},
    {"unlock", NULL, set_unlock},
    {"map", SETTINGS_DEFAULT_MAP, set_map},
    {"phrasebook", "english", set_phrasebook},
    {"script", NULL, set_script},
};

static const Pair *find_in(const Condition *layer, const char *key)
{
    for (const Pair *pair = layer->pairs; pair < layer->pairs + layer->pair_count; pair++)
        if (text_same(pair->key, key))
            return pair;
    return NULL;
}

static const Pair *find_pair(const Builder *builder, const char *key)
{
    const Pair *own = find_in(builder->condition, key);
    return own ? own : find_in(&builder->study->shared, key);
}

/* Puts the place before the cause: the pair's line, or else the condition's. */
static bool blame(const Builder *builder, const Pair *pair, Error *error)
{
    return error_at(error, builder->study->path,
                    pair ? pair->line : builder->condition->section.line, "%s", error->text);
}

static bool set_stage_keys(Builder *builder, Error *error)
{
    for (int i = 0; i < ARRAY_LEN(stage_keys); i++) {
        const Pair *pair = find_pair(builder, stage_keys[i].name);
        const char *given = pair ? pair->value : stage_keys[i].fallback;
        if (!given)
            continue;
        char *value = stage_resolve(builder->stage, builder->study, stage_keys[i].name, given);
        bool ok = stage_keys[i].set(builder, value, error);
        free(value);
        if (!ok)
            return blame(builder, pair, error);
    }
    return true;
}

static bool is_one_sided(const char *key)
{
    return text_starts(key, "red.") || text_starts(key, "blue.");
}

/* Says whether the key is a match or team setting; one that is nothing at all is an error. */
static bool classify_key(const char *key, bool *is_setting, Error *error)
{
    *is_setting = is_one_sided(key) || settings_key_named(key);
    Nearest nearest = {.word = key};
    for (int i = 0; i < ARRAY_LEN(stage_keys); i++)
        nearest_offer(&nearest, stage_keys[i].name);
    for (int i = 0; settings_key(i); i++)
        nearest_offer(&nearest, settings_key(i)->name);
    nearest_offer(&nearest, "red");
    nearest_offer(&nearest, "blue");
    nearest_offer(&nearest, "text");
    return *is_setting || text_same(nearest.best, key) ||
           error_set(error, "unknown key '%.60s'; the nearest is '%s'", key, nearest.best);
}

static bool set_setting(Builder *builder, const char *key, const char *given, Error *error)
{
    char *value = stage_resolve(builder->stage, builder->study, key, given);
    char *setting = xasprintf("%s=%s", key, value);
    bool ok = settings_set(builder->stage->settings, setting, true, error);
    free(setting);
    free(value);
    return ok;
}

static bool set_team_file(Builder *builder, const Pair *team, Error *error)
{
    char *name = xstrndup(team->value, strcspn(team->value, ":"));
    bool ok = set_setting(builder, team->key, text_trim(name), error);
    free(name);
    return ok || blame(builder, team, error);
}

/* The keys after a team's name. */
static bool set_team_keys(Builder *builder, const Pair *team, Error *error)
{
    char *copy = xstrdup(team->value), *rest = copy;
    strsep(&rest, ":");
    bool ok = true;
    while (ok && rest) {
        char *value = strsep(&rest, ",");
        char *key = xasprintf("%s.%s", team->key, text_trim(strsep(&value, "=")));
        ok = set_setting(builder, key, value ? text_trim(value) : "", error);
        free(key);
    }
    free(copy);
    return ok || blame(builder, team, error);
}

static bool set_pairs(Builder *builder, const Condition *layer, bool one_sided, Error *error)
{
    for (const Pair *pair = layer->pairs; pair < layer->pairs + layer->pair_count; pair++) {
        bool is_setting;
        if (!classify_key(pair->key, &is_setting, error) ||
            (is_setting && is_one_sided(pair->key) == one_sided &&
             !set_setting(builder, pair->key, pair->value, error)))
            return blame(builder, pair, error);
    }
    return true;
}

/* Within a section the narrower setting wins, as on a command line. */
static bool set_layer(Builder *builder, const Condition *layer, Error *error)
{
    if (!set_pairs(builder, layer, false, error))
        return false;
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        const Pair *team = find_in(layer, side_name(side));
        if (team && team == find_pair(builder, team->key) && !set_team_keys(builder, team, error))
            return false;
    }
    return set_pairs(builder, layer, true, error);
}

static bool set_settings(Builder *builder, Error *error)
{
    builder->stage->settings = settings_new(error);
    if (!builder->stage->settings)
        return false;
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        const Pair *team = find_pair(builder, side_name(side));
        if (team && !set_team_file(builder, team, error))
            return false;
    }
    return set_layer(builder, &builder->study->shared, error) &&
           set_layer(builder, builder->condition, error);
}

static bool check_seats(const Builder *builder, Error *error)
{
    const Stage *stage = builder->stage;
    int players[SIDE_COUNT] = {0};
    for (int i = 0; i < builder->people; i++) {
        Side side = stage->sides[i];
        players[side] += stage->seats[i] == SEAT_PLAYER;
        if (stage->contested && stage->seats[i] == SEAT_DIRECTOR)
            error_set(error, "a director sees all, so cannot oppose people; use commander");
        else if (players[side] > settings_setup(stage->settings)->teams[side].size)
            error_set(error, "%s has more players than bots to replace; raise its size",
                      side_name(side));
        else
            continue;
        return blame(builder, find_pair(builder, "seat"), error);
    }
    return true;
}

Stage *stage_new(const Study *study, const Condition *condition, Error *error)
{
    Stage *stage = xmalloc(sizeof *stage);
    *stage = (Stage){.fingerprint = FINGERPRINT_START};
    Builder builder = {stage, study, condition, condition == &study->practice ? 1 : study->people};
    if (!set_settings(&builder, error) || !set_stage_keys(&builder, error) ||
        !check_seats(&builder, error)) {
        stage_free(stage);
        return NULL;
    }
    stage_fingerprint_settings(stage, study);
    return stage;
}

void stage_free(Stage *stage)
{
    if (!stage)
        return;
    if (stage->map && !stage->borrows_map) {
        arena_free(stage->arena);
        map_free(stage->map);
    }
    if (stage->phrasebook && !stage->borrows_phrasebook)
        phrasebook_free(stage->phrasebook);
    if (stage->script)
        script_free(stage->script);
    settings_free(stage->settings);
    free(stage->map_path);
    free(stage->phrasebook_path);
    free(stage);
}
