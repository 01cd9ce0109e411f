#include "net/agent/reply.h"

#include <jansson.h>
#include <math.h>
#include <string.h>

#include "base/nearest.h"
#include "base/text.h"
#include "map/map.h"

enum { MAX_WAIT_SECONDS = 86400 };

static bool add_line(AgentReply *reply, const char *command, const char *text)
{
    return text && !strpbrk(text, "\r\n") && reply->line_count < AGENT_MAX_LINES &&
           text_format(reply->lines[reply->line_count++], LINE_SIZE, "%s%s", command, text);
}

static bool read_protocol(const json_t *value, AgentReply *reply)
{
    (void)reply;
    return json_number_value(value) == AGENT_PROTOCOL;
}

static bool read_say(const json_t *value, AgentReply *reply)
{
    if (!json_is_array(value))
        return add_line(reply, "", json_string_value(value));
    for (size_t i = 0; i < json_array_size(value); i++)
        if (!add_line(reply, "", json_string_value(json_array_get(value, i))))
            return false;
    return true;
}

static bool is_coordinate(const json_t *value)
{
    double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number < MAP_MAX_SIDE && number == floor(number);
}

static bool read_goto(const json_t *value, AgentReply *reply)
{
    if (json_is_string(value))
        return add_line(reply, "/steer ", json_string_value(value));
    const json_t *x = json_array_get(value, 0), *y = json_array_get(value, 1);
    char cell[32];
    return json_array_size(value) == 2 && is_coordinate(x) && is_coordinate(y) &&
           text_format(cell, sizeof cell, "%d,%d", (int)json_number_value(x),
                       (int)json_number_value(y)) &&
           add_line(reply, "/steer ", cell);
}

static bool read_step(const json_t *value, AgentReply *reply)
{
    static const char *const directions[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    const char *direction = json_string_value(value);
    return direction && text_index(direction, directions, ARRAY_LEN(directions)) >= 0 &&
           add_line(reply, "/steer ", direction);
}

static bool read_stop(const json_t *value, AgentReply *reply)
{
    return json_is_false(value) || (json_is_true(value) && add_line(reply, "/steer ", "stop"));
}

static bool read_fire(const json_t *value, AgentReply *reply)
{
    if (json_is_boolean(value))
        return add_line(reply, "/fire ", json_is_true(value) ? "auto" : "off");
    return add_line(reply, "/fire ", json_string_value(value));
}

static bool read_drop(const json_t *value, AgentReply *reply)
{
    return json_is_false(value) || (json_is_true(value) && add_line(reply, "/drop", ""));
}

static bool read_wait(const json_t *value, AgentReply *reply)
{
    double seconds = json_number_value(value);
    if (!json_is_number(value) || seconds < 0 || seconds > MAX_WAIT_SECONDS)
        return false;
    reply->wait = (Tick)lround(seconds * TICKS_PER_SECOND);
    return true;
}

typedef struct {
    const char *name;
    bool needs_body;
    bool (*read)(const json_t *value, AgentReply *reply);
    const char *wanted;
} Field;

/* They act in this order, whatever the reply's. */
static const Field fields[] = {
    {"protocol", false, read_protocol, "1, the version spoken here"},
    {"stop", true, read_stop, "true or false"},
    {"goto", true, read_goto, "a cell as [x, y], or a place's name"},
    {"step", true, read_step, "one of n, ne, e, se, s, sw, w, nw"},
    {"fire", true, read_fire, "true, false or an enemy's name"},
    {"drop", true, read_drop, "true or false"},
    {"say", false, read_say, "a line of under 1024 bytes, or a list (32 at most, with the moves)"},
    {"wait", false, read_wait, "seconds from 0 to 86400"},
};

static bool check_names(json_t *object, Error *error)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        Nearest nearest = {.word = json_object_iter_key(at)};
        for (int i = 0; i < ARRAY_LEN(fields); i++)
            nearest_offer(&nearest, fields[i].name);
        if (strcmp(nearest.word, nearest.best) != 0)
            return error_set(error, "unknown field '%.40s'; the nearest is '%s'", nearest.word,
                             nearest.best);
    }
    return true;
}

static bool read_fields(const json_t *object, bool has_body, AgentReply *reply, Error *error)
{
    for (const Field *field = fields; field < fields + ARRAY_LEN(fields); field++) {
        const json_t *value = json_object_get(object, field->name);
        if (!value || json_is_null(value))
            continue;
        if (field->needs_body && !has_body)
            return error_set(error, "a commander has no body for '%s'; give orders with 'say'",
                             field->name);
        if (!field->read(value, reply))
            return error_set(error, "'%s' must be %s", field->name, field->wanted);
    }
    return true;
}

bool agent_reply_read(const char *text, size_t length, bool has_body, AgentReply *reply,
                      Error *error)
{
    json_error_t problem;
    json_t *object = json_loadb(text, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &problem);
    reply->line_count = 0;
    reply->wait = 0;
    bool ok = json_is_object(object)
                  ? check_names(object, error) && read_fields(object, has_body, reply, error)
                  : error_set(error, "not a JSON object (%s); write one on each line, such as {}",
                              object ? "another kind of value" : problem.text);
    json_decref(object);
    return ok;
}
