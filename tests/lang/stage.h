/* The scene that the language tests share: red's director on `crossing`. */
#ifndef TESTS_LANG_STAGE_H
#define TESTS_LANG_STAGE_H

#include "lang/scene.h"
#include "support/unit.h"

static Map *stage_map;
static Phrasebook *stage_book;

static inline int stage_open(void **state __attribute__((unused)))
{
    Error error;
    stage_map = map_load("crossing", &error);
    stage_book = phrasebook_load("english", &error);
    return !stage_map || !stage_book;
}

static inline int stage_close(void **state __attribute__((unused)))
{
    map_free(stage_map);
    phrasebook_free(stage_book);
    return 0;
}

static inline Scene stage_scene(void)
{
    Scene scene;
    scene_init_director(&scene, stage_book, stage_map);
    return scene;
}

#endif
