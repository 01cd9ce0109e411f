/* Reads arguments and conditions. */
#include <string.h>

#include "ai/brain/reader.h"
#include "base/nearest.h"
#include "base/text.h"

int find_word(const BrainWord *words, int count, const char *name)
{
    for (int i = 0; i < count; i++)
        if (words_same(words[i].name, name))
            return i;
    return NO_INDEX;
}

int find_variable(const Brain *brain, const char *name)
{
    for (int i = 0; i < brain->variable_count; i++)
        if (words_same(brain->variables[i], name))
            return i;
    return NO_INDEX;
}

static bool refuse_argument(Reader *reader, const BrainWord *word, const char *given)
{
    char wanted[256] = "";
    if (word->argument == BRAIN_NUMBER)
        text_format(wanted, sizeof wanted, "a whole number from %d to %d", word->least, word->most);
    else if (word->argument == BRAIN_SECONDS)
        text_format(wanted, sizeof wanted, "seconds from 0 to %d", BRAIN_MAX_SECONDS);
    else if (word->argument == BRAIN_TEXT)
        text_copy(wanted, sizeof wanted, "a word or \"quoted text\"");
    for (int i = 0; i < word->choice_count; i++)
        text_append(wanted, sizeof wanted, "%s%s", i ? ", " : "one of ", word->choices[i]);
    if (!given[0])
        return reader_fail(reader, "'%s' lacks its argument; give %s", word->name, wanted);
    if (word->argument == BRAIN_CHOICE)
        return reader_fail(reader, "'%s' cannot take '%s'; the nearest is '%s' (it takes %s)",
                           word->name, given,
                           nearest_word(given, word->choices, word->choice_count), wanted);
    return reader_fail(reader, "'%s' cannot take '%s'; give %s", word->name, given, wanted);
}

/* "2", "2.5" or "2.5s", rounded up to whole ticks. */
static bool parse_seconds(const char *text, int64_t *ticks)
{
    char digits[BRAIN_WORD_SIZE];
    int64_t milliseconds;
    text_format(digits, sizeof digits, "%.*s", (int)strlen(text) - text_ends(text, "s"), text);
    if (!text_to_milli(digits, &milliseconds) || milliseconds < 0 ||
        milliseconds > BRAIN_MAX_SECONDS * 1000)
        return false;
    *ticks = (milliseconds * TICKS_PER_SECOND + 999) / 1000;
    return true;
}

static bool parse_argument(const BrainWord *word, const char *text, int64_t *number)
{
    *number = 0;
    if (word->argument == BRAIN_NUMBER)
        return text_to_int(text, word->least, word->most, number);
    if (word->argument == BRAIN_SECONDS)
        return parse_seconds(text, number);
    if (word->argument == BRAIN_TEXT)
        return text[0];
    while (*number < word->choice_count && !words_same(word->choices[*number], text))
        ++*number;
    return *number < word->choice_count;
}

static bool read_argument(Reader *reader, const BrainWord *word, BrainArgument *argument,
                          Origin *origin)
{
    const char *text = reader->at.word;
    *origin = (Origin){.line = reader->lines[reader->at.line].number};
    *argument = (BrainArgument){word->usual, origin->argument};
    if (word->argument == BRAIN_NOTHING)
        return true;
    if (!reader->at.quoted && (!text[0] || word_is_reserved(text)))
        return word->optional || refuse_argument(reader, word, "");
    int64_t number;
    if (!parse_argument(word, text, &number))
        return refuse_argument(reader, word, text);
    argument->number = (int32_t)number;
    text_copy(origin->argument, sizeof origin->argument, text);
    return reader_advance(reader);
}

bool read_call(Reader *reader, const BrainWord *word, BrainArgument *argument, Origin *origin)
{
    return reader_advance(reader) && read_argument(reader, word, argument, origin);
}

bool read_number(Reader *reader, const char *owner, int32_t *number)
{
    const BrainWord word = {owner, .argument = BRAIN_NUMBER, .least = -BRAIN_MAX_NUMBER,
                            .most = BRAIN_MAX_NUMBER};
    BrainArgument argument;
    Origin origin;
    bool ok = read_argument(reader, &word, &argument, &origin);
    *number = argument.number;
    return ok;
}

static bool read_comparison(Reader *reader, Test *test)
{
    static const struct {
        const char *sign;
        TestKind kind;
        bool negated;
    } signs[] = {{"<", TEST_BELOW, false}, {">=", TEST_BELOW, true},  {">", TEST_ABOVE, false},
                 {"<=", TEST_ABOVE, true}, {"==", TEST_EQUAL, false}, {"=", TEST_EQUAL, false},
                 {"!=", TEST_EQUAL, true}};
    const char *variable = reader->brain->variables[test->operand];
    if (!reader_advance(reader))
        return false;
    for (int i = 0; i < ARRAY_LEN(signs); i++)
        if (reader_sees(reader, signs[i].sign)) {
            test->kind = (uint8_t)signs[i].kind;
            test->negated ^= signs[i].negated;
            return reader_advance(reader) && read_number(reader, variable, &test->argument.number);
        }
    return reader_fail(reader,
                       "the variable '%s' is not compared; follow it with <, <=, =, !=, >= "
                       "or > and a number",
                       variable);
}

/* By TestKind, from TEST_AFTER. */
static const BrainWord built_in[] = {
    {.name = "after", .argument = BRAIN_SECONDS}, {.name = "done"}, {.name = "failed"}};

static bool refuse_condition(Reader *reader)
{
    const Brain *brain = reader->brain;
    const Vocabulary *vocabulary = brain->vocabulary;
    Nearest nearest = {.word = reader->at.word};
    if (!nearest.word[0] || word_is_reserved(nearest.word))
        return reader_fail(reader, "a condition is missing; banneret-brain(5) lists them");
    if (find_word(vocabulary->actions, vocabulary->action_count, nearest.word) != NO_INDEX)
        return reader_fail(reader, "'%s' is an action; a condition belongs here", nearest.word);
    for (int i = 0; i < vocabulary->condition_count; i++)
        nearest_offer(&nearest, vocabulary->conditions[i].name);
    for (int i = 0; i < brain->variable_count; i++)
        nearest_offer(&nearest, brain->variables[i]);
    for (int i = 0; i < ARRAY_LEN(built_in); i++)
        nearest_offer(&nearest, built_in[i].name);
    return reader_unknown(reader, "condition", nearest.word, nearest.best);
}

static bool read_test(Reader *reader, Test *test, Origin *origin)
{
    const Vocabulary *vocabulary = reader->brain->vocabulary;
    const char *name = reader->at.word;
    *test = (Test){.kind = TEST_WORD, .joint = JOINT_NONE};
    for (; reader_sees(reader, "not"); test->negated = !test->negated)
        if (!reader_advance(reader))
            return false;
    test->operand = find_word(vocabulary->conditions, vocabulary->condition_count, name);
    if (test->operand != NO_INDEX)
        return read_call(reader, &vocabulary->conditions[test->operand], &test->argument, origin);
    test->operand = find_variable(reader->brain, name);
    if (test->operand != NO_INDEX)
        return read_comparison(reader, test);
    int index = find_word(built_in, ARRAY_LEN(built_in), name);
    if (index == NO_INDEX)
        return refuse_condition(reader);
    test->kind = (uint8_t)(TEST_AFTER + index);
    if (test->kind != TEST_AFTER) {
        if (!reader->outcome_known)
            return reader_fail(reader, "'%s' asks about a state's update; use it in a 'go' line",
                               name);
        reader->brain->nodes[reader->brain->nodes[reader->open].parent].heeds_outcome = true;
    }
    return read_call(reader, &built_in[index], &test->argument, origin);
}

bool read_condition(Reader *reader, int16_t *condition)
{
    Brain *brain = reader->brain;
    *condition = (int16_t)brain->test_count;
    for (;;) {
        if (brain->test_count == BRAIN_MAX_TESTS)
            return reader_fail(reader, "too many conditions; a brain may ask %d", BRAIN_MAX_TESTS);
        int index = brain->test_count++;
        Test *test = &brain->tests[index];
        if (!read_test(reader, test, &brain->test_origins[index]))
            return false;
        if (!reader_sees(reader, "and") && !reader_sees(reader, "or"))
            return true;
        test->joint = reader_sees(reader, "and") ? JOINT_AND : JOINT_OR;
        if (!reader_advance(reader))
            return false;
    }
}
