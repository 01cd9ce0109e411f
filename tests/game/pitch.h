/* A game between two named teams, for the tests of this folder. */
#ifndef TESTS_GAME_PITCH_H
#define TESTS_GAME_PITCH_H

#include "match/settings.h"
#include "support/unit.h"

typedef struct {
    Map *map;
    Arena *arena;
    Settings *settings;
    GameSetup setup;
    Game *game;
    const World *world;
} Pitch;

static inline Pitch pitch_open(const char *map, const char *red, const char *blue, const char *pair)
{
    Error error;
    Pitch pitch = {.map = map_load(map, &error)};
    pitch.settings = pitch.map ? settings_from(red, blue, &pair, pair != NULL, &error) : NULL;
    if (!pitch.settings)
        fail_msg("%s", error.text);
    pitch.arena = arena_new(pitch.map);
    pitch.setup = *settings_setup(pitch.settings);
    pitch.game = game_new(pitch.arena, &pitch.setup);
    pitch.world = game_world(pitch.game);
    return pitch;
}

static inline void pitch_close(Pitch *pitch)
{
    game_free(pitch->game);
    arena_free(pitch->arena);
    settings_free(pitch->settings);
    map_free(pitch->map);
}

static inline void pitch_start(Pitch *pitch, uint64_t seed)
{
    pitch->setup.seed = seed;
    game_restart(pitch->game, &pitch->setup);
}

static inline void pitch_tick(Pitch *pitch, Tick ticks)
{
    while (ticks-- > 0)
        game_tick(pitch->game, NULL);
}

static inline uint64_t pitch_hash(Pitch *pitch, uint64_t seed)
{
    pitch_start(pitch, seed);
    game_play_out(pitch->game);
    return pitch->world->hash;
}

#endif
