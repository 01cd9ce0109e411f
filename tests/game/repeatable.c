/* What must never change a match: the compiler, a watcher, wire text, lost talk, or a copy. */
#include <inttypes.h>
#include <stdio.h>

#include "game/pitch.h"

static const char *const teams[] = {"freelance", "silent", "sharing", "followers", "coordinated"};
static const char *const short_match = "time_limit=120";

/* CI runs this at more than one optimisation level. A change to rules or bots updates it. */
static const struct {
    const char *map, *red, *blue;
    uint64_t seed, hash;
} catalogue[] = {
    {"crossing", "coordinated", "coordinated", 1, 0x8104d3a00c6367b5u},
    {"ravine", "sharing:channel.loss=0.2,channel.delay=0.3", "silent:table=roaming", 2,
     0xb7a6ed34d7b8765au},
    {"foundry", "followers:size=9", "freelance", 3, 0x8d7059cc6581c945u},
    {"duel", "sharing:brain=fsm,size=2", "coordinated:brain=bt,size=3", 4, 0x76f6aa7d0f44aa22u},
};

TEST(the_catalogue_of_seeds_plays_as_it_did)
{
    int changed = 0;
    for (int i = 0; i < ARRAY_LEN(catalogue); i++) {
        Pitch pitch =
            pitch_open(catalogue[i].map, catalogue[i].red, catalogue[i].blue, short_match);
        uint64_t hash = pitch_hash(&pitch, catalogue[i].seed);
        if (hash != catalogue[i].hash)
            printf("seed %" PRIu64 " now plays to 0x%016" PRIx64 "\n", catalogue[i].seed, hash);
        changed += hash != catalogue[i].hash;
        pitch_close(&pitch);
    }
    assert_int_equal(changed, 0);
}

static void count_event(void *context, const GameEvent *event)
{
    ((int *)context)[event->kind]++;
}

static uint64_t watched_hash(Pitch *pitch, uint64_t seed, int counts[GAME_ROLE + 1])
{
    ViewInspection inspection;
    pitch_start(pitch, seed);
    while (!pitch->world->over) {
        game_tick(pitch->game, &(GameWatcher){count_event, counts});
        if (pitch->world->tick % 7 == 0)
            game_inspect(pitch->game, (BodyId)(pitch->world->tick % 6), &inspection);
    }
    return pitch->world->hash;
}

TEST(watching_changes_nothing_and_quiet_teams_send_nothing)
{
    for (int i = 0; i < ARRAY_LEN(teams); i++) {
        Pitch pitch = pitch_open("crossing", teams[i], teams[i], short_match);
        int counts[GAME_ROLE + 1] = {0};
        assert_int_equal(pitch_hash(&pitch, 5), watched_hash(&pitch, 5, counts));
        assert_int_equal(counts[GAME_MESSAGE] > 0, plan_talks(&pitch.setup.teams[SIDE_RED]));
        assert_int_equal(counts[GAME_MESSAGE], game_messages_sent(pitch.game, SIDE_RED) +
                                                   game_messages_sent(pitch.game, SIDE_BLUE));
        pitch_close(&pitch);
    }
}

TEST(a_match_through_wire_text_plays_the_same)
{
    Pitch pitch = pitch_open("crossing", "coordinated", "followers", short_match);
    uint64_t typed = pitch_hash(&pitch, 6);
    pitch.setup.through_wire = true;
    assert_int_equal(pitch_hash(&pitch, 6), typed);
    pitch_close(&pitch);
}

TEST(sharing_that_loses_every_message_is_silent)
{
    Pitch silent = pitch_open("crossing", "silent", "sharing", short_match);
    Pitch deaf = pitch_open("crossing", "sharing:channel.loss=1", "sharing", short_match);
    Pitch hearing = pitch_open("crossing", "sharing", "sharing", short_match);
    int swayed = 0;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        assert_int_equal(pitch_hash(&deaf, seed), pitch_hash(&silent, seed));
        swayed += pitch_hash(&hearing, seed) != silent.world->hash;
        assert_true(game_messages_sent(deaf.game, SIDE_RED) > 0);
    }
    assert_true(swayed > 0);
    pitch_close(&silent);
    pitch_close(&deaf);
    pitch_close(&hearing);
}

TEST(a_copy_of_a_game_plays_on_the_same)
{
    Pitch pitch = pitch_open("keep", "coordinated:channel.delay=1", "followers", short_match);
    pitch_tick(&pitch, 400);
    void *saved = xmalloc(game_size());
    memcpy(saved, pitch.game, game_size());
    game_play_out(pitch.game);
    uint64_t first = pitch.world->hash;
    pitch_hash(&pitch, 99);
    memcpy(pitch.game, saved, game_size());
    game_play_out(pitch.game);
    assert_int_equal(pitch.world->hash, first);
    free(saved);
    pitch_close(&pitch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_of_seeds_plays_as_it_did),
        cmocka_unit_test(watching_changes_nothing_and_quiet_teams_send_nothing),
        cmocka_unit_test(a_match_through_wire_text_plays_the_same),
        cmocka_unit_test(sharing_that_loses_every_message_is_silent),
        cmocka_unit_test(a_copy_of_a_game_plays_on_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
