/* Every order survives being printed as wire text and read back. */
#include "base/rng.h"
#include "proto/commands.h"
#include "support/unit.h"

static Area draw_area(Rng *rng)
{
    Cell from = cell_at(rng_below(rng, 2000), rng_below(rng, 2000));
    Cell to = cell_at(from.x + rng_below(rng, 3), from.y + rng_below(rng, 3));
    return rng_below(rng, 2) ? (Area){from, to} : NO_AREA;
}

static Order draw_order(Rng *rng)
{
    Order order = {.step_count = (uint8_t)(1 + rng_below(rng, ORDER_MAX_STEPS)),
                   .trigger = (uint8_t)rng_below(rng, TRIGGER_COUNT)};
    for (int i = 0; i < order.step_count; i++) {
        OrderStep *step = &order.steps[i];
        step->place = draw_area(rng);
        step->via = draw_area(rng);
        step->duration = rng_below(rng, 2) * rng_below(rng, 6000);
        step->intent = (uint8_t)rng_below(rng, INTENT_SQUAD + 1);
        step->want = (uint8_t)rng_below(rng, WANT_COUNT);
        step->target = (BodyId)(rng_below(rng, BODY_MAX + 3) + TARGET_THEIR_CARRIER);
    }
    return order;
}

static void assert_same_step(const OrderStep *a, const OrderStep *b)
{
    assert_memory_equal(&a->place, &b->place, sizeof a->place);
    assert_memory_equal(&a->via, &b->via, sizeof a->via);
    assert_int_equal(a->duration, b->duration);
    assert_int_equal(a->intent, b->intent);
    assert_int_equal(a->want, b->want);
    assert_int_equal(a->target, b->target);
}

TEST(an_order_reads_back_as_itself)
{
    static TcNames names;
    for (int body = 0; body < BODY_MAX; body++)
        tc_intern(&names, bot_names[body]);
    Rng rng = rng_stream(1, 0);
    for (int round = 0; round < 2000; round++) {
        Order order = draw_order(&rng), read;
        TcCommand command = tc_pack(COMMAND_ORDER, 0, &order, sizeof order);
        char wire[TC_WIRE_SIZE];
        tc_print(&names, &game_commands, NULL, 1, &command, wire, sizeof wire);
        TcLine line;
        assert_int_equal(tc_parse(&names, &game_commands, wire, &line, NULL), TC_OK);
        tc_unpack(&line.command, &read, sizeof read);
        assert_int_equal(read.trigger, order.trigger);
        assert_int_equal(read.step_count, order.step_count);
        for (int i = 0; i < order.step_count; i++)
            assert_same_step(&read.steps[i], &order.steps[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_order_reads_back_as_itself)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
