/* Assertions about a Stage. */
#ifndef TESTS_MATCH_CHECKS_H
#define TESTS_MATCH_CHECKS_H

#include "match/stage.h"
#include "support/unit.h"

#define assert_lacks(text, part)                                                                   \
    do {                                                                                           \
        const char *whole = (text);                                                                \
        if (strstr(whole, part))                                                                   \
            fail_msg("\"%s\" holds \"%s\"", whole, part);                                          \
    } while (0)

/* Enters the line, and expects `part` in what follows from it. */
#define assert_reply(seat, line, part)                                                             \
    do {                                                                                           \
        const char *reply = stage_say(seat, line);                                                 \
        assert_contains(reply, part);                                                              \
    } while (0)

#define assert_order(stage, bot, wanted_state, wanted_reason)                                      \
    do {                                                                                           \
        assert_int_equal(stage_order(stage, bot).state, wanted_state);                             \
        assert_string_equal(reason_names[stage_order(stage, bot).reason], wanted_reason);          \
    } while (0)

/* Plays until the condition holds, which it must within so many seconds. */
#define assert_soon(stage, seconds, condition)                                                     \
    for (Tick left = (seconds)*SECOND; !(condition); left--) {                                     \
        if (left == 0)                                                                             \
            fail_msg("not within %d s: %s", seconds, #condition);                                  \
        stage_play(stage, 1);                                                                      \
    }

/* Every test ends here, so each also shows that its orders were answered once and ended once. */
static inline void stage_close(Stage *stage)
{
    if (stage_stop(stage))
        fail_msg("%s", stage->fault);
    stage_free(stage);
}

#endif
