#include "lab/pitch.h"

#include "match/match.h"

static Outcome outcome_of(const Game *game)
{
    const World *world = game_world(game);
    Outcome outcome = {.duration = world->tick, .hash = world->hash};
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++) {
        outcome.score[side] = world->score[side];
        outcome.messages[side] = game_messages_sent(game, side);
    }
    return outcome;
}

static Outcome play_bare(Pitch *pitch, const Fixture *fixture)
{
    GameSetup setup = *settings_setup(fixture->lineup->settings[fixture->a_side]);
    setup.seed = fixture->seed;
    if (pitch->game)
        game_restart(pitch->game, &setup);
    else
        pitch->game = game_new(pitch->arena, &setup);
    game_play_out(pitch->game);
    return outcome_of(pitch->game);
}

static Outcome play_directed(Pitch *pitch, const Schedule *schedule, const Fixture *fixture)
{
    Settings *settings = settings_copy(fixture->lineup->settings[fixture->a_side]);
    settings_set_seed(settings, fixture->seed);
    Match *match = match_new(&(MatchConfig){.arena = pitch->arena,
                                            .settings = settings,
                                            .phrasebook = schedule->phrasebook,
                                            .script = fixture->lineup->script,
                                            .unpaced = true});
    match_play_out(match);
    Outcome outcome = outcome_of(match_game(match));
    match_free(match);
    settings_free(settings);
    return outcome;
}

Outcome pitch_play(Pitch *pitch, const Schedule *schedule, const Fixture *fixture)
{
    if (pitch->arena && arena_map(pitch->arena) != fixture->map)
        pitch_clear(pitch);
    if (!pitch->arena)
        pitch->arena = arena_new(fixture->map);
    return fixture->lineup->script ? play_directed(pitch, schedule, fixture)
                                   : play_bare(pitch, fixture);
}

void pitch_clear(Pitch *pitch)
{
    if (pitch->game)
        game_free(pitch->game);
    if (pitch->arena)
        arena_free(pitch->arena);
    *pitch = (Pitch){0};
}
