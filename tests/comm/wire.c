/* Wire text, names and the registry. */
#include <stdio.h>

#include "base/alloc.h"
#include "base/rng.h"
#include "base/text.h"
#include "comm/teamcomm.h"
#include "support/unit.h"

typedef struct {
    int64_t wide;
    uint8_t percent, colour;
    int16_t narrow;
    char note[20];
} Sample;

static const char *const colours[] = {"green", "amber"};
static const TcField sample_fields[] = {
    {"wide", TC_FIELD_INTEGER, TC_AT(Sample, wide)},
    {"percent", TC_FIELD_INTEGER, TC_AT(Sample, percent), .most = 200},
    {"colour", TC_FIELD_WORD, TC_AT(Sample, colour), .words = colours, .word_count = 2},
    {"narrow", TC_FIELD_INTEGER, TC_AT(Sample, narrow)},
    {"note", TC_FIELD_TEXT, TC_AT(Sample, note)},
};
static const TcCommandType sample_type = {TC_CUSTOM, "sample", .fields = sample_fields,
                                          .field_count = ARRAY_LEN(sample_fields)};

static TcNames names;
static TcRegistry registry;
static TcLine line;
static TcError error;

static int start(void **state)
{
    (void)state;
    memset(&names, 0, sizeof names);
    registry = (TcRegistry){0};
    return !tc_register(&registry, &sample_type, NULL);
}

static const char *reprinted(const char *text)
{
    static char out[TC_WIRE_SIZE];
    if (tc_parse(&names, &registry, text, &line, &error) != TC_OK)
        fail_msg("%s: %s", text, error.text);
    int length =
        tc_print(&names, &registry, line.display_name, line.to, &line.command, out, sizeof out);
    assert_int_equal(length, strlen(out));
    return out;
}

TEST(the_thesis_line_comes_back_byte_for_byte)
{
    const char *text = "CommanderBot:tcmsg#all#goto%CTF-1on1-Joust.ObservedRemoteBot1%"
                       "[1368.08; 10745.83; -3201.00]";
    assert_string_equal(reprinted(text), text);
    assert_int_equal(line.to, TC_ALL);
    assert_int_equal(line.command.type, TC_GOTO);
    assert_string_equal(tc_name(&names, line.command.sender), "CTF-1on1-Joust.ObservedRemoteBot1");
    assert_memory_equal(&line.command.go.target, (&(TcLocation){136808, 1074583, -320100}),
                        sizeof(TcLocation));
}

static TcId any_id(Rng *rng)
{
    return (TcId)(rng_below(rng, 6) - 2);
}

/* Small, huge and extreme values, of both signs. */
static int64_t any_number(Rng *rng, int bits)
{
    int64_t most = INT64_MAX >> (64 - bits);
    int64_t size =
        rng_below(rng, 10) ? (int64_t)(rng_next(rng) & most) >> rng_below(rng, bits) : most;
    return rng_below(rng, 2) ? size : -size - 1;
}

static void fill_field(Rng *rng, const TcField *field, unsigned char *at)
{
    if (field->kind == TC_FIELD_ID) {
        memcpy(at, &(TcId){any_id(rng)}, sizeof(TcId));
    } else if (field->kind == TC_FIELD_LOCATION) {
        for (size_t axis = 0; axis < 3; axis++)
            memcpy(at + axis * 4, &(int32_t){(int32_t)any_number(rng, 32)}, 4);
    } else if (field->kind == TC_FIELD_TEXT) {
        for (int length = rng_below(rng, (int)field->size); length > 0; length--)
            *at++ = rng_below(rng, 2) ? " %\\#:"[rng_below(rng, 5)] : 1 + rng_below(rng, 255);
    } else if (field->size == 1) {
        *at = (unsigned char)rng_below(rng, field->words ? field->word_count : field->most + 1);
    } else if (field->size == 2) {
        memcpy(at, &(int16_t){(int16_t)any_number(rng, 16)}, 2);
    } else {
        memcpy(at, &(int64_t){any_number(rng, 64)}, 8);
    }
}

TEST(parsing_what_was_printed_gives_the_same_command)
{
    static const char *const members[] = {"Ada", "Žofie", "two words", "a.b-c_[1]"};
    for (int i = 0; i < ARRAY_LEN(members); i++)
        assert_int_equal(tc_intern(&names, members[i]), i);
    Rng rng = rng_stream(1, 0);
    for (int trial = 0; trial < 11000; trial++) {
        const TcCommandType *type = tc_type(&registry, trial % 11 < 10 ? trial % 11 : TC_CUSTOM);
        TcCommand command =
            tc_pack(type->type, type->no_sender ? TC_NOBODY : any_id(&rng), NULL, 0);
        for (int i = 0; i < type->field_count; i++)
            fill_field(&rng, &type->fields[i], command.payload + type->fields[i].offset);
        TcId to = trial % 2 ? TC_ALL : (TcId)rng_below(&rng, 4);
        char text[TC_WIRE_SIZE];
        tc_print(&names, &registry, trial % 3 ? NULL : "A bot", to, &command, text, sizeof text);
        assert_string_equal(reprinted(text), text);
        assert_int_equal(line.to, to);
        assert_int_equal(line.command.type, command.type);
        assert_int_equal(line.command.sender, command.sender);
        assert_memory_equal(line.command.payload, command.payload, TC_PAYLOAD_SIZE);
    }
}

TEST(typed_text_is_read_leniently)
{
    assert_string_equal(reprinted(" TCMSG # ALL # Goto % Ada % [1,2.005] \r\n"),
                        "tcmsg#all#goto%Ada%[1.00; 2.01; 0.00]");
    assert_string_equal(reprinted("tcmsg#ada#super%send_info"), "tcmsg#Ada#super%SEND_INFO");
}

TEST(a_mistake_is_named_with_what_would_be_right)
{
    static const char *const cases[][2] = {
        {"tcmsg#all", "write tcmsg#RECIPIENT#HEADER"},
        {"tcmsg##info%Ada", "the recipient cannot be ''"},
        {"tcmsg#all#goto%Ada", "write goto%senderId%targetLocation"},
        {"tcmsg#all#info%Ada%more", "info has 2 fields"},
        {"tcmsg#all#goto%Ada%24,7", "such as [24.00; 7.00; 0.00]"},
        {"tcmsg#all#goto%Ada%[nan; 1; 1]", "targetLocation cannot be"},
        {"tcmsg#all#goto%Ada%[21474836.48; 1; 1]", "targetLocation cannot be"},
        {"tcmsg#all#flag%Ada%[1; 1]%-%green%1", "write red or blue"},
        {"tcmsg#all#super%4", "or SEND_INFO"},
        {"tcmsg#all#info%\033[2J", "cannot be '?[2J'"},
        {"tcmsg#all#sample%Ada%1%201%green%1%", "from 0 to 200"},
        {"tcmsg#all#sample%Ada%1%1%green%1%12345678901234567890", "at most 19 bytes"},
    };
    for (int i = 0; i < ARRAY_LEN(cases); i++) {
        assert_int_equal(tc_parse(&names, &registry, cases[i][0], &line, &error), TC_MALFORMED);
        assert_contains(error.text, cases[i][1]);
    }
    char endless[2 * TC_WIRE_SIZE];
    text_format(endless, sizeof endless, "tcmsg#all#info%%%1500s", "Ada");
    assert_int_equal(tc_parse(&names, &registry, endless, &line, NULL), TC_MALFORMED);
}

static void keep_warning(void *context, const char *text)
{
    text_copy(context, sizeof error.text, text);
}

TEST(only_an_unknown_header_after_the_prefix_warns)
{
    char warning[sizeof error.text] = "";
    registry.warn = keep_warning;
    registry.warn_context = warning;
    assert_int_equal(tc_parse(&names, &registry, "Ada: go#to%it", &line, NULL), TC_NOT_WIRE);
    assert_false(tc_is_wire("say tcmsg#all#info%Ada"));
    assert_string_equal(warning, "");
    assert_int_equal(tc_parse(&names, &registry, "tcmsg#all#dance%Ada", &line, NULL),
                     TC_UNKNOWN_HEADER);
    assert_contains(warning, "unknown header 'dance'; use one of goto, follow");
    assert_int_equal(tc_parse(&names, NULL, "tcmsg#all#sample%Ada", &line, NULL),
                     TC_UNKNOWN_HEADER);
}

TEST(printing_into_too_little_room_says_how_much_it_needs)
{
    char out[8];
    TcCommand info = {TC_INFO, .sender = TC_NOBODY};
    assert_int_equal(tc_print(&names, NULL, NULL, TC_ALL, &info, out, sizeof out), 16);
    assert_string_equal(out, "tcmsg#a");
    info.type = TC_CUSTOM;
    assert_int_equal(tc_print(&names, NULL, NULL, TC_ALL, &info, out, sizeof out), -1);
}

static int print_count(const TcNames *table, const TcCommand *command, char *out, size_t size)
{
    (void)table;
    return snprintf(out, size, "%.*s", 2 * command->payload[0] - 1, "x%x%x%x");
}

static bool parse_count(TcNames *table, const char *const *fields, int count, TcCommand *command,
                        TcError *cause)
{
    (void)table, (void)fields, (void)cause;
    command->payload[0] = (unsigned char)count;
    return count >= 1 && count <= 4;
}

TEST(a_command_may_print_and_parse_itself)
{
    static const TcCommandType tally = {TC_CUSTOM + 1, "tally", .print = print_count,
                                        .parse = parse_count};
    assert_true(tc_register(&registry, &tally, &error));
    assert_string_equal(reprinted("tcmsg#all#tally%Ada%a%b%c"), "tcmsg#all#tally%Ada%x%x%x");
    assert_int_equal(tc_parse(&names, &registry, "tcmsg#all#tally%Ada", &line, &error),
                     TC_MALFORMED);
    assert_contains(error.text, "the fields of tally");
}

TEST(the_registry_refuses_a_type_that_clashes_or_is_unsound)
{
    static const TcField outside = {"outside", TC_FIELD_TIME, .offset = 90, .size = 8};
    static const TcCommandType refused[] = {
        {TC_CUSTOM + 1, .header = "GOTO"},
        {TC_CUSTOM, .header = "other"},
        {TC_INFO, .header = "low"},
        {TC_CUSTOM + 1, .header = "a#b"},
        {TC_CUSTOM + 1, "half", .print = print_count},
        {TC_CUSTOM + 1, "big", .fields = &outside, .field_count = 1},
    };
    for (int i = 0; i < ARRAY_LEN(refused); i++)
        assert_false(tc_register(&registry, &refused[i], &error));
    assert_null(tc_type(&registry, TC_CUSTOM + 1));
}

TEST(passing_names_never_crowd_out_kept_ones_or_show_as_another)
{
    TcId ada = tc_intern(&names, "Ada"), first = tc_mention(&names, "visitor");
    for (int i = 0; i < 1000; i++) {
        char name[16];
        text_format(name, sizeof name, "visitor%d", i);
        assert_string_equal(tc_name(&names, tc_mention(&names, name)), name);
    }
    assert_string_equal(tc_name(&names, first), "?");
    assert_int_equal(tc_find(&names, "ADA"), ada);
    assert_false(tc_rename(&names, tc_intern(&names, "Ben"), "ada"));
    assert_true(tc_rename(&names, ada, "Adele"));
    tc_forget(&names, ada);
    assert_int_equal(tc_find(&names, "Adele"), TC_NOBODY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_thesis_line_comes_back_byte_for_byte, start),
        cmocka_unit_test_setup(parsing_what_was_printed_gives_the_same_command, start),
        cmocka_unit_test_setup(typed_text_is_read_leniently, start),
        cmocka_unit_test_setup(a_mistake_is_named_with_what_would_be_right, start),
        cmocka_unit_test_setup(only_an_unknown_header_after_the_prefix_warns, start),
        cmocka_unit_test_setup(printing_into_too_little_room_says_how_much_it_needs, start),
        cmocka_unit_test_setup(a_command_may_print_and_parse_itself, start),
        cmocka_unit_test_setup(the_registry_refuses_a_type_that_clashes_or_is_unsound, start),
        cmocka_unit_test_setup(passing_names_never_crowd_out_kept_ones_or_show_as_another, start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
