/* What trees and machines do, decision by decision, and how they show it. */
#include "brain/puppet.h"

static Brain *brain;
static BrainState mind;
static Puppet puppet;
static Tick now;
static BrainStatus status;

static void load(const char *text)
{
    Error error;
    brain_free(brain);
    brain = puppet_brain(text, &error);
    if (!brain)
        fail_msg("%s", error.text);
}

/* One decision, a second after the last. */
static const char *think(const char *facts)
{
    puppet = (Puppet){.facts = facts};
    status = brain_think(brain, &mind, &puppet, now += TICKS_PER_SECOND);
    return puppet.deeds;
}

#define given(facts, deeds) assert_string_equal(think(facts), deeds)

static const char *why(void)
{
    static char text[200];
    brain_explain(&puppet_words, brain, &puppet.reasons, text, sizeof text);
    return text;
}

static const char *outline(int capacity)
{
    static char text[1000];
    ViewBrainRow rows[32];
    int count = brain_rows(brain, &mind, rows, capacity);
    text[0] = '\0';
    for (int i = 0; i < count; i++)
        text_append(text, sizeof text, "%*s%s%s\n", rows[i].depth, "", rows[i].running ? "*" : "",
                    rows[i].text);
    return text;
}

TEST(selectors_stop_at_success_and_sequences_at_failure)
{
    load("tree\n sequence\n do p\n do q\n end\n do r\nend");
    given("", "p");
    assert_int_equal(status, BRAIN_RUNNING);
    given("pq", "pq");
    assert_int_equal(status, BRAIN_SUCCESS);
    given("pQ", "pqr");
    given("PR", "pr");
    assert_int_equal(status, BRAIN_FAILURE);
}

TEST(resuming_goes_on_at_the_running_leaf_unless_a_guard_broke_in)
{
    load("tree\n when is a then do x\n sequence resume\n if is b\n do p\n do q\n end\nend");
    given("bp", "pq");
    given("", "q");
    assert_string_equal(why(), "it is b (or so it was when I began)");
    given("a", "x");
    given("b", "p");
    load("tree resume\n do x\n sequence\n do p\n do q\n end\nend");
    given("Xp", "xpq");
    given("q", "q");
    given("", "x");
}

TEST(and_binds_tighter_than_or_and_the_reason_is_the_clause_that_held)
{
    load("tree\n when is a and not is b or is c\n when not health-below 30 then do x\n end\nend");
    given("ab", "");
    given("a", "x");
    assert_string_equal(why(), "it is a, it is not b and my health is at least 30");
    given("abc", "x");
    assert_string_equal(why(), "it is c and my health is at least 30");
    load("tree then do y");
    assert_string_equal(why(), "my health is at least 30");
}

TEST(a_branch_that_failed_is_no_reason)
{
    load("tree\n sequence\n if is a\n do p\n end\n when is b then do q\nend");
    given("abP", "pq");
    assert_string_equal(why(), "it is b");
}

TEST(decorators_change_the_outcome)
{
    load("tree\n sequence\n invert then do p\n succeed then do q\n repeat 2 then do r\n end\nend");
    given("p", "p");
    given("P", "pq");
    given("PQr", "pqr");
    assert_int_equal(status, BRAIN_RUNNING);
    given("PQr", "pqr");
    assert_int_equal(status, BRAIN_SUCCESS);
}

TEST(timers_count_match_time)
{
    load("tree\n cooldown 2 then timeout 2 then do p\n do q\nend");
    const char *expected = "ppqqppq";
    for (; *expected; expected++)
        assert_int_equal(think("")[0], *expected);
    load("tree\n when after 3 then do z\n sequence\n wait 1.5s\n do p\n end\nend");
    given("", "");
    given("", "");
    given("", "p");
    given("", "z");
    assert_string_equal(why(), "3 s have passed");
}

TEST(the_blackboard_outlasts_an_interruption_but_not_a_new_brain)
{
    const char *text = "variable n 5\ntree\n when n>=7 then do z\n add n 1\nend";
    load(text);
    given("", "");
    given("", "");
    brain_interrupt(brain, &mind, &puppet, now);
    load(text);
    given("", "z");
    assert_string_equal(why(), "n is not below 7");
    load("variable n\ntree\n when n != 0 then do z\n set n -1\nend");
    given("", "");
    given("", "z");
}

static const char nested[] = "machine\n"
                             " state outer\n enter do (\n exit do )\n go other when is o\n"
                             "  state first\n enter do [\n update do f\n exit do ]\n"
                             "   go second when done\n end\n"
                             "  state second\n update do s\n go first when after 2\n end\n"
                             " end\n"
                             " state other\n update do x\n go second when failed\n end\n"
                             "end";

TEST(nested_states_are_entered_outside_in_and_left_inside_out)
{
    load(nested);
    given("", "([f");
    given("", "f");
    given("f", "f]s");
    assert_string_equal(brain_doing(brain, &mind), "second");
    given("", "s");
    given("", "[f");
    given("o", "])x");
    assert_string_equal(why(), "it is o");
    given("", "x");
    assert_string_equal(why(), "it is o (or so it was when I began)");
    given("X", "x(s");
    brain_interrupt(brain, &mind, &puppet, now);
    assert_string_equal(puppet.deeds, "x(s)");
    given("", "([f");
}

TEST(the_first_go_that_holds_decides_even_when_it_means_staying)
{
    load("machine\n go a when is a\n go b\n state b\n enter do <\n update do q\n end\n"
         " state a\n update do p\n end\nend");
    given("a", "p");
    given("a", "p");
    assert_string_equal(why(), "it is a");
    given("", "<q");
    given("", "q");
}

TEST(states_that_chase_each_other_cannot_hold_up_a_decision)
{
    load("machine\n state a\n enter do a\n go b when is x\n end\n"
         " state b\n enter do b\n go a when is x\n end\nend");
    given("x", "ababababa");
}

TEST(the_outline_lights_the_running_branch_and_folds_the_rest_to_fit)
{
    load("behaviour flee\n do f\n do g\nend\n"
         "tree\n when is a then use flee\n sequence as work # why not\n do p\n do q\n end\nend");
    think("p");
    assert_string_equal(outline(32), "*tree\n when is a then use flee\n  do f\n  do g\n"
                                     " *sequence as work\n  do p\n  *do q\n");
    assert_string_equal(outline(5), "*tree\n when is a then use flee ...\n"
                                    " *sequence as work\n  do p\n  *do q\n");
    assert_string_equal(outline(3), "*tree\n *sequence as work\n  *do q\n");
    assert_string_equal(brain_doing(brain, &mind), "work");
    think("af");
    assert_string_equal(brain_doing(brain, &mind), "flee");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(selectors_stop_at_success_and_sequences_at_failure),
        cmocka_unit_test(resuming_goes_on_at_the_running_leaf_unless_a_guard_broke_in),
        cmocka_unit_test(and_binds_tighter_than_or_and_the_reason_is_the_clause_that_held),
        cmocka_unit_test(a_branch_that_failed_is_no_reason),
        cmocka_unit_test(decorators_change_the_outcome),
        cmocka_unit_test(timers_count_match_time),
        cmocka_unit_test(the_blackboard_outlasts_an_interruption_but_not_a_new_brain),
        cmocka_unit_test(nested_states_are_entered_outside_in_and_left_inside_out),
        cmocka_unit_test(the_first_go_that_holds_decides_even_when_it_means_staying),
        cmocka_unit_test(states_that_chase_each_other_cannot_hold_up_a_decision),
        cmocka_unit_test(the_outline_lights_the_running_branch_and_folds_the_rest_to_fit),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    brain_free(brain);
    return failed;
}
