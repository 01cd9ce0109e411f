#include "net/agent/message.h"

#include <stdlib.h>

#include "map/places.h"
#include "match/record/event_line.h"
#include "match/record/fields.h"
#include "match/record/summary.h"
#include "net/agent/reply.h"

static const char *const known_names[] = {"not", "truth", "seen", "heard"};

static char *finish(json_t *line)
{
    char *text = fields_print(line);
    json_decref(line);
    return text;
}

static json_t *append_object(json_t *array)
{
    json_t *object = json_object();
    json_array_append_new(array, object);
    return object;
}

static json_t *cell_pair(Cell cell)
{
    return json_pack("[ii]", cell.x, cell.y);
}

static void put_terrain(json_t *rows, const Map *map)
{
    static const char symbols[] = "#~.^>v<"; /* by Tile */
    char *row = xmalloc((size_t)map->width);
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++)
            row[x] = symbols[map->tiles[map_index(map, cell_at(x, y))]];
        json_array_append_new(rows, json_stringn(row, (size_t)map->width));
    }
    free(row);
}

static void put_places(json_t *places, const Map *map)
{
    for (const Place *place = map->places; place < map->places + map->place_count; place++) {
        if (place->kind == PLACE_SECTOR)
            continue;
        json_t *object = append_object(places);
        put_text(object, "name", place->names[0]);
        json_object_set_new(object, "from", cell_pair(place->area.from));
        json_object_set_new(object, "to", cell_pair(place->area.to));
    }
}

static void put_map(json_t *object, const Map *map)
{
    put_text(object, "name", map->name);
    put_int(object, "width", map->width);
    put_int(object, "height", map->height);
    put_terrain(put_array(object, "grid"), map);
    json_t *stands = put_object(object, "flags"), *spawns = put_object(object, "spawns");
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        json_object_set_new(stands, side_name(side), cell_pair(map->flags[side]));
        json_t *cells = put_array(spawns, side_name(side));
        for (int i = 0; i < map->spawn_count[side]; i++)
            json_array_append_new(cells, cell_pair(map->spawns[side][i]));
    }
    json_t *items = put_array(object, "items");
    for (int i = 0; i < map->item_count; i++) {
        json_t *item = append_object(items);
        put_text(item, "kind", item_names[map->items[i].kind]);
        put_cell(item, map->items[i].cell);
    }
    put_places(put_array(object, "places"), map);
}

char *agent_message_hello(const View *view, const Map *map, AgentPace pace, int timeout_ms)
{
    json_t *line = fields_new_line("hello", view->tick);
    put_int(line, "protocol", AGENT_PROTOCOL);
    put_text(line, "name", view->nick);
    put_text(line, "seat", seat_names[view->seat]);
    put_text(line, "side", side_name(view->side));
    put_text(line, "pace", pace == AGENTS_LOCKSTEP ? "lockstep" : "real_time");
    json_object_set_new(line, "timeout", json_real(timeout_ms / 1000.0));
    put_seed(line, view->seed);
    put_time(line, "time_limit", view->time_limit);
    put_int(line, "score_limit", view->score_limit);
    put_map(put_object(line, "map"), map);
    return finish(line);
}

static void put_whereabouts(json_t *object, Known known, Cell cell, Tick age)
{
    if (known == KNOWN_NOT || !cell_is_set(cell))
        return;
    put_cell(object, cell);
    put_text(object, "known", known_names[known]);
    put_time(object, "age", age);
}

static void put_if_any(json_t *object, const char *key, const char *text)
{
    if (*text)
        put_text(object, key, text);
}

static void put_player(json_t *object, const ViewBody *body, Side side)
{
    put_text(object, "name", body->name);
    put_text(object, "side", side_name(side));
    put_bool(object, "alive", body->alive);
    put_whereabouts(object, body->known, body->cell, body->age);
    if (body->health >= 0)
        put_int(object, "health", body->health);
    put_if_any(object, "role", body->role);
    put_if_any(object, "activity", body->activity);
    put_if_any(object, "order", body->order);
    put_if_any(object, "squad", body->squad);
}

static void put_flag(json_t *object, const ViewFlag *flag, const View *view)
{
    put_text(object, "state", flag_state_names[flag->state]);
    put_whereabouts(object, flag->known, flag->cell, flag->age);
    if (flag->state == FLAG_CARRIED && flag->carrier != NOBODY)
        put_text(object, "carrier", view->bodies[flag->carrier].name);
}

static void put_chat(json_t *lines, Feed *seat)
{
    for (ChatLine chat; seat->ops->next_chat(seat, &chat);) {
        json_t *object = append_object(lines);
        put_time(object, "t", chat.tick);
        put_text(object, "kind", chat_kind_names[chat.kind]);
        put_text(object, "from", chat.from);
        put_text(object, "to", chat.to_everyone ? "everyone" : *chat.to ? chat.to : "team");
        put_text(object, "text", chat.text);
        put_if_any(object, "wire", chat.wire);
    }
}

char *agent_message_view(const View *view, const Map *map, Feed *seat)
{
    json_t *line = fields_new_line("view", view->tick);
    json_t *score = put_object(line, "score"), *flags = put_object(line, "flags");
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        put_int(score, side_name(side), view->teams[side].score);
        put_flag(put_object(flags, side_name(side)), &view->flags[side], view);
    }
    json_t *players = put_array(line, "players"), *gone = put_array(line, "items_gone");
    for (int body = 0; body < BODY_MAX; body++)
        if (view->bodies[body].present)
            put_player(append_object(players), &view->bodies[body], body_side(body));
    if (view->body != NOBODY)
        put_player(put_object(line, "me"), &view->bodies[view->body], view->side);
    for (int item = 0; item < map->item_count; item++)
        if (view->item_gone[item])
            json_array_append_new(gone, json_integer(item));
    put_chat(put_array(line, "chat"), seat);
    return finish(line);
}

char *agent_message_end(const Summary *summary)
{
    json_t *line = fields_new_line("end", summary->duration);
    summary_put(line, summary);
    return finish(line);
}
