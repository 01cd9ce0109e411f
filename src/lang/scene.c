#include "lang/scene.h"

#include <string.h>

#include "base/text.h"

enum { DEFAULT_TEAM_SIZE = 6 };

static void start_scene(Scene *scene, const Phrasebook *book, const Map *map)
{
    *scene = (Scene){.book = book,
                     .map = map,
                     .side = SIDE_RED,
                     .body = NOBODY,
                     .carrier = NOBODY,
                     .here = NO_CELL,
                     .flags = {NO_CELL, NO_CELL}};
    for (int body = 0; body < BODY_MAX; body++)
        scene->bodies[body] = (SceneBody){.role = ROLE_COUNT, .cell = NO_CELL};
}

static void copy_body(Scene *scene, int body, const ViewBody *seen)
{
    SceneBody *copy = &scene->bodies[body];
    int role = text_index(seen->role, role_names, ROLE_COUNT);
    text_copy(copy->name, sizeof copy->name, seen->name);
    text_copy(copy->squad, sizeof copy->squad, seen->squad);
    copy->role = (uint8_t)(role < 0 ? ROLE_COUNT : role);
    copy->cell = seen->known == KNOWN_NOT ? NO_CELL : seen->cell;
    *(seen->is_person ? &scene->people : &scene->bots) |= body_bit(body);
}

static bool is_body(int body)
{
    return body >= 0 && body < BODY_MAX;
}

void scene_init(Scene *scene, const Phrasebook *book, const Map *map, const View *view)
{
    start_scene(scene, book, map);
    scene->side = view->side == SIDE_BLUE ? SIDE_BLUE : SIDE_RED;
    scene->body = is_body(view->body) ? view->body : NOBODY;
    scene->directs_both = view->seat == SEAT_DIRECTOR;
    text_copy(scene->nick, sizeof scene->nick, view->nick);
    for (int body = 0; body < BODY_MAX; body++)
        if (view->bodies[body].present)
            copy_body(scene, body, &view->bodies[body]);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (view->flags[side].known != KNOWN_NOT)
            scene->flags[side] = view->flags[side].cell;
    const ViewFlag *prize = &view->flags[side_other(scene->side)];
    if (prize->state == FLAG_CARRIED && is_body(prize->carrier))
        scene->carrier = prize->carrier;
    int centre = scene->body != NOBODY ? scene->body : view->inspection.body;
    if (is_body(centre))
        scene->here = scene->bodies[centre].cell;
    scene->place_count = clamp_int(view->place_count, 0, VIEW_MAX_PLACES);
    memcpy(scene->places, view->places, sizeof scene->places);
}

void scene_init_director(Scene *scene, const Phrasebook *book, const Map *map)
{
    start_scene(scene, book, map);
    scene->directs_both = true;
    text_copy(scene->nick, sizeof scene->nick, "Director");
    for (int body = 0; body < BODY_MAX; body++)
        if (body_slot(body) < DEFAULT_TEAM_SIZE) {
            text_copy(scene->bodies[body].name, NAME_SIZE, bot_names[body]);
            scene->bots |= body_bit(body);
        }
}
