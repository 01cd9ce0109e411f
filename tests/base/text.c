/* Strings, numbers and the filters that keep people's text harmless. */
#include "base/text.h"

#include <stdlib.h>

#include "base/csv.h"
#include "base/nearest.h"
#include "base/rng.h"
#include "base/utf8.h"
#include "support/unit.h"

TEST(a_copy_never_cuts_a_character)
{
    char out[5];
    assert_false(text_copy(out, sizeof out, "abc\u00e9"));
    assert_string_equal(out, "abc");
    assert_true(text_copy(out, sizeof out, "ab\u00e9"));
}

TEST(a_number_is_the_whole_string_or_nothing)
{
    int64_t value;
    assert_true(text_to_int("16", 1, 16, &value));
    assert_int_equal(value, 16);
    const char *const wrong[] = {"", "17", "0", "3x", "1.5", "99999999999999999999"};
    for (int i = 0; i < ARRAY_LEN(wrong); i++)
        assert_false(text_to_int(wrong[i], 1, 16, &value));
    assert_true(text_to_milli("0.25", &value));
    assert_int_equal(value, 250);
    assert_true(text_to_milli("0.00001", &value));
    assert_int_equal(value, 1);
    assert_false(text_to_milli("nan", &value));
}

TEST(cleaned_text_holds_no_control_character)
{
    Rng rng = rng_stream(1, 0);
    for (int round = 0; round < 2000; round++) {
        char text[24] = "", clean[64];
        for (size_t i = 0; i + 1 < sizeof text; i++)
            text[i] = (char)(1 + rng_below(&rng, 255));
        utf8_clean(clean, sizeof clean, text);
        for (const char *at = clean; *at;) {
            int32_t code = utf8_next(&at);
            assert_true(code >= ' ' && (code < 0x7F || code >= 0xA0));
        }
    }
}

TEST(a_csv_field_never_starts_a_formula)
{
    const char *const cases[][2] = {
        {"plain", "plain"}, {"=1+1", "'=1+1"}, {"@Ada", "'@Ada"}, {"a,\"b\"", "\"a,\"\"b\"\"\""}};
    for (int i = 0; i < ARRAY_LEN(cases); i++) {
        Buffer row = {0};
        csv_add_text(&row, cases[i][0]);
        assert_string_equal(row.data, cases[i][1]);
        buffer_free(&row);
    }
    assert_string_equal(csv_unguard("'=1+1"), "=1+1");
}

TEST(the_nearest_word_forgives_case_and_a_swap)
{
    const char *const words[] = {"tower", "bridge", "tunnel"};
    assert_string_equal(nearest_word("BRIGDE", words, ARRAY_LEN(words)), "bridge");
    assert_int_equal(nearest_distance("brigde", "bridge"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_never_cuts_a_character),
        cmocka_unit_test(a_number_is_the_whole_string_or_nothing),
        cmocka_unit_test(cleaned_text_holds_no_control_character),
        cmocka_unit_test(a_csv_field_never_starts_a_formula),
        cmocka_unit_test(the_nearest_word_forgives_case_and_a_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
