/* How bots carry themselves when left to their own plans. */
#include "game/pitch.h"

enum { ADA = 0, BEN = 1, FINN = 5, UMA = TEAM_MAX, VIC };

static Role role_of(const Pitch *pitch, BodyId body)
{
    return game_bot_status(pitch->game, body).role;
}

TEST(a_bot_about_to_touch_a_flag_is_not_drawn_off)
{
    Pitch pitch = pitch_open("crossing", "silent", "silent", NULL);
    Cell flag = pitch.map->flags[SIDE_BLUE];
    game_place(pitch.game, FINN, cell_at(flag.x + 2, flag.y));
    game_place(pitch.game, UMA, cell_at(flag.x + 3, flag.y));
    pitch_tick(&pitch, 8);
    assert_int_equal(pitch.world->flags[SIDE_BLUE].carrier, FINN);
    pitch_close(&pitch);
}

TEST(an_unready_bot_collects_and_says_so)
{
    Pitch pitch = pitch_open("crossing", "silent", "silent", NULL);
    pitch_tick(&pitch, 1);
    char why[200];
    game_explain(pitch.game, FINN, why, sizeof why);
    assert_int_equal(game_bot_status(pitch.game, FINN).activity, ACTIVITY_COLLECT);
    assert_contains(why, "because I am not ready");
    pitch_close(&pitch);
}

TEST(an_idle_defender_attacks_until_our_flag_moves)
{
    Pitch pitch = pitch_open("crossing", "silent:defender_time=2", "silent", "weapons=off");
    pitch_tick(&pitch, 15);
    assert_int_equal(role_of(&pitch, ADA), ROLE_DEFENDER);
    pitch_tick(&pitch, 15);
    assert_int_equal(role_of(&pitch, ADA), ROLE_ATTACKER);
    game_place(pitch.game, UMA, pitch.map->flags[SIDE_RED]);
    pitch_tick(&pitch, 2);
    assert_int_equal(role_of(&pitch, ADA), ROLE_DEFENDER);
    pitch_close(&pitch);
}

static Role third_role_after_scoring(const char *team)
{
    Pitch pitch = pitch_open("crossing", team, "silent", "weapons=off");
    game_place(pitch.game, FINN, pitch.map->flags[SIDE_BLUE]);
    pitch_tick(&pitch, 1);
    game_place(pitch.game, FINN, pitch.map->flags[SIDE_RED]);
    pitch_tick(&pitch, 2);
    assert_int_equal(pitch.world->score[SIDE_RED], 1);
    Role role = role_of(&pitch, 2);
    pitch_close(&pitch);
    return role;
}

TEST(roles_follow_the_score_unless_fixed)
{
    assert_int_equal(third_role_after_scoring("silent"), ROLE_DEFENDER);
    assert_int_equal(third_role_after_scoring("silent:dynamic_roles=off"), ROLE_ATTACKER);
}

static Sighting adas_news_of_uma(const char *team)
{
    Pitch pitch = pitch_open("crossing", team, "silent", "weapons=off");
    Cell middle = pitch.map->middle;
    game_place(pitch.game, FINN, middle);
    game_place(pitch.game, UMA, middle);
    pitch_tick(&pitch, 7);
    const Beliefs *beliefs = game_bot_beliefs(pitch.game, ADA);
    assert_int_equal(beliefs->bodies[VIC].source, SOURCE_NONE);
    Sighting news = beliefs->bodies[UMA];
    assert_true(news.source == SOURCE_NONE || cell_same(news.cell, middle));
    pitch_close(&pitch);
    return news;
}

TEST(a_bot_knows_only_what_it_saw_or_was_told)
{
    assert_int_equal(adas_news_of_uma("silent").source, SOURCE_NONE);
    assert_int_equal(adas_news_of_uma("sharing").source, SOURCE_TEAMMATE);
    assert_int_equal(adas_news_of_uma("sharing").when, 0);
}

TEST(bots_make_up_for_where_a_person_plays)
{
    Pitch pitch = pitch_open("crossing", "silent:table=balanced", "silent", "weapons=off");
    game_take_body(pitch.game, ADA, "Pat", NULL);
    game_place(pitch.game, ADA, pitch.map->middle);
    pitch_tick(&pitch, 12);
    int defenders = 0;
    for (int body = BEN; body <= FINN; body++)
        defenders += role_of(&pitch, (BodyId)body) == ROLE_DEFENDER;
    assert_int_equal(defenders, 3);
    pitch_close(&pitch);
}

TEST(an_errand_leaves_a_coordinated_bots_role_alone)
{
    Pitch pitch = pitch_open("crossing", "coordinated", "silent", NULL);
    pitch_tick(&pitch, 20);
    assert_int_equal(role_of(&pitch, ADA), ROLE_ATTACKER);
    Order hold = order_of(INTENT_HOLD);
    game_order(pitch.game, &(Speaker){"Pat", SIDE_RED, NOBODY}, ADA, &hold, NULL);
    pitch_tick(&pitch, 10);
    assert_int_equal(role_of(&pitch, ADA), ROLE_ATTACKER);
    pitch_close(&pitch);
}

/* Stepping there, back, and there again. */
static int count_dithers(Pitch *pitch)
{
    Cell trail[TEAM_MAX][3] = {0};
    int dithers = 0;
    while (!pitch->world->over) {
        pitch_tick(pitch, 1);
        for (int body = 0; body <= FINN; body++) {
            Cell cell = pitch->world->bodies[body].cell, *last = trail[body];
            if (cell_same(cell, last[0]))
                continue;
            dithers += cell_same(cell, last[1]) && cell_same(last[0], last[2]);
            memmove(last + 1, last, 2 * sizeof *last);
            last[0] = cell;
        }
    }
    return dithers;
}

TEST(a_bot_dithers_less_than_once_a_minute)
{
    const char *const teams[] = {"silent:table=roaming", "sharing", "followers", "coordinated"};
    for (int i = 0; i < ARRAY_LEN(teams); i++) {
        Pitch pitch = pitch_open("crossing", teams[i], "coordinated", "score_limit=0");
        assert_in_range(count_dithers(&pitch), 0, 6 * 10);
        pitch_close(&pitch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_about_to_touch_a_flag_is_not_drawn_off),
        cmocka_unit_test(an_unready_bot_collects_and_says_so),
        cmocka_unit_test(an_idle_defender_attacks_until_our_flag_moves),
        cmocka_unit_test(roles_follow_the_score_unless_fixed),
        cmocka_unit_test(a_bot_knows_only_what_it_saw_or_was_told),
        cmocka_unit_test(bots_make_up_for_where_a_person_plays),
        cmocka_unit_test(an_errand_leaves_a_coordinated_bots_role_alone),
        cmocka_unit_test(a_bot_dithers_less_than_once_a_minute),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
