/* The two things that the screen parses: a terminal's bytes, and the settings file. */
#include "support/unit.h"
#include "tui/preferences.h"

static Key read_whole(const char *bytes)
{
    KeyReader reader = {0};
    Key key;
    assert_int_equal(keys_read(&reader, bytes, strlen(bytes), false, &key), strlen(bytes));
    return key;
}

TEST(each_terminals_spelling_of_a_key_is_read)
{
    static const struct {
        const char *bytes;
        int32_t code;
    } cases[] = {{"\033OP", PRESS_F1},
                 {"\033[11~", PRESS_F1},
                 {"\033[[A", PRESS_F1},
                 {"\033[24~", PRESS_F12},
                 {"\033[1~", PRESS_HOME},
                 {"\033OA", PRESS_UP},
                 {"\033[1;2C", PRESS_RIGHT | PRESS_SHIFT},
                 {"\033f", 'f' | PRESS_ALT},
                 {"\033[<64;1;1M", PRESS_WHEEL_UP},
                 {"\033[?62;4c", PRESS_UNKNOWN},
                 {"漢", 0x6F22},
                 {"\xFF", '?'}};
    for (int i = 0; i < ARRAY_LEN(cases); i++)
        assert_int_equal(read_whole(cases[i].bytes).code, cases[i].code);
    assert_int_equal(read_whole("\033[<0;300;7M").x, 299);
    assert_int_equal(read_whole("\033[M +'").y, 6);
}

TEST(a_key_that_arrives_in_pieces_is_waited_for)
{
    static const char *const wholes[] = {"\033[1;5C", "\033[<0;12;7M", "漢"};
    KeyReader reader = {0};
    Key key;
    for (int i = 0; i < ARRAY_LEN(wholes); i++)
        for (size_t length = 1; length < strlen(wholes[i]); length++)
            assert_int_equal(keys_read(&reader, wholes[i], length, false, &key), 0);
    assert_int_equal(keys_read(&reader, "\033", 1, true, &key), 1);
    assert_int_equal(key.code, PRESS_ESCAPE);
}

static bool read_settings(const char *text, Preferences *preferences, Error *error)
{
    TextFile file;
    assert_true(textfile_from_bytes(&file, "settings.ini", text, strlen(text), error));
    bool ok = preferences_read(preferences, &file, NULL, error);
    textfile_close(&file);
    return ok;
}

TEST(settings_read_the_same_from_notepad)
{
    Preferences read;
    Error error;
    assert_true(read_settings("\xEF\xBB\xBF[Colours]\r\n\tRED\t= 208 \r\n\r\n[SCREEN]\r\n"
                              "Theme = Colour-Blind\r\nmouse=OFF\r\n[keys]\r\nwire = f5, ctrl-o",
                              &read, &error));
    assert_int_equal(read.theme.rich[INK_RED], 208);
    assert_int_equal(read.theme.rich[INK_BLUE],
                     theme_named("colour-blind", &error)->rich[INK_BLUE]);
    assert_false(read.mouse);
    assert_string_equal(bindings_names(&read.bindings, ACTION_WIRE, 4).text, "F5 Ctrl-O");
    assert_string_equal(bindings_names(&read.bindings, ACTION_PAUSE, 4).text, "Space");
}

TEST(a_mistake_in_the_settings_is_located_and_explained)
{
    static const char *const cases[][2] = {
        {"[screen]\nthem = dark", "settings.ini:2: unknown key 'them'; the nearest is 'theme'"},
        {"\n[scren]", "settings.ini:2: unknown section 'scren'; the nearest is 'screen'"},
        {"mouse = off", "settings.ini:1: a setting outside any section"},
        {"[colours]\nred = 300", "a number from 0 to 255"},
        {"[keys]\npause = Ctrl-C", "'Ctrl-C' is not a key that can be bound"},
        {"[keys]\npaus = p", "the nearest is 'pause'"},
    };
    Preferences read;
    Error error;
    for (int i = 0; i < ARRAY_LEN(cases); i++) {
        assert_false(read_settings(cases[i][0], &read, &error));
        assert_contains(error.text, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_terminals_spelling_of_a_key_is_read),
        cmocka_unit_test(a_key_that_arrives_in_pieces_is_waited_for),
        cmocka_unit_test(settings_read_the_same_from_notepad),
        cmocka_unit_test(a_mistake_in_the_settings_is_located_and_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
