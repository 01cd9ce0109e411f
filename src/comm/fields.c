/* How each kind of field is written and read. */
#include <inttypes.h>
#include <string.h>

#include "internal.h"

typedef union {
    TcId id;
    TcLocation location;
    TcTime time;
    int8_t i8;
    int16_t i16;
    int32_t i32;
    int64_t i64;
    char text[TC_PAYLOAD_SIZE + 1];
} Value;

/* ---- Ids ---- */

static void print_id(const TcNames *names, const TcField *field, const Value *value, TciWriter *out)
{
    (void)field;
    tci_write(out, "%s", tc_name(names, value->id));
}

static bool parse_id(TcNames *names, const TcField *field, char *text, Value *value,
                     TciWriter *hint)
{
    (void)field;
    value->id = tc_mention(names, text);
    tci_write(hint, "a name of up to %d bytes without # or :, or - for nobody", TC_NAME_SIZE - 1);
    return value->id != TC_NOBODY || !*text || tci_same(text, "-");
}

/* ---- Locations and times ---- */

static uint64_t magnitude(int64_t number)
{
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

static void print_hundredths(int64_t number, const char *after, TciWriter *out)
{
    tci_write(out, "%s%" PRIu64 ".%02" PRIu64 "%s", number < 0 ? "-" : "", magnitude(number) / 100,
              magnitude(number) % 100, after);
}

static void print_location(const TcNames *names, const TcField *field, const Value *value,
                           TciWriter *out)
{
    (void)names, (void)field;
    tci_write(out, "[");
    print_hundredths(value->location.x, "; ", out);
    print_hundredths(value->location.y, "; ", out);
    print_hundredths(value->location.z, "]", out);
}

static bool parse_location(TcNames *names, const TcField *field, char *text, Value *value,
                           TciWriter *hint)
{
    (void)names, (void)field;
    tci_write(hint, "a location such as [24.00; 7.00; 0.00]");
    size_t length = strlen(text);
    if (length < 2 || text[0] != '[' || text[length - 1] != ']')
        return false;
    text[length - 1] = '\0';

    char *parts[3];
    int count = tci_split(text + 1, strchr(text, ';') ? ';' : ',', parts, TCI_LENGTH(parts));
    if (count < 2 || count > TCI_LENGTH(parts))
        return false;
    int64_t axes[3] = {0};
    for (int i = 0; i < count; i++)
        if (!tci_read_fixed(parts[i], 2, &axes[i]) || axes[i] < INT32_MIN || axes[i] > INT32_MAX)
            return false;
    value->location = (TcLocation){(int32_t)axes[0], (int32_t)axes[1], (int32_t)axes[2]};
    return true;
}

static void print_time(const TcNames *names, const TcField *field, const Value *value,
                       TciWriter *out)
{
    (void)names, (void)field;
    uint64_t ms = magnitude(value->time);
    tci_write(out, "%s%" PRIu64 ".%02" PRIu64, value->time < 0 ? "-" : "", ms / 1000,
              ms % 1000 / 10);
    if (ms % 10)
        tci_write(out, "%" PRIu64, ms % 10);
}

static bool parse_time(TcNames *names, const TcField *field, char *text, Value *value,
                       TciWriter *hint)
{
    (void)names, (void)field;
    tci_write(hint, "seconds, such as 12.50");
    return tci_read_fixed(text, 3, &value->time);
}

/* ---- Integers and words ---- */

static int64_t signed_most(size_t size)
{
    return INT64_MAX >> (64 - 8 * size);
}

static int64_t unsigned_most(size_t size)
{
    return size == sizeof(int64_t) ? INT64_MAX : 2 * signed_most(size) + 1;
}

static bool has_bounds(const TcField *field)
{
    return field->least || field->most;
}

static int64_t load_integer(const TcField *field, const Value *value)
{
    int64_t number = field->size == 1   ? value->i8
                     : field->size == 2 ? value->i16
                     : field->size == 4 ? value->i32
                                        : value->i64;
    bool is_unsigned = field->kind == TC_FIELD_WORD || field->most > signed_most(field->size);
    return is_unsigned ? number & unsigned_most(field->size) : number;
}

static void store_integer(const TcField *field, Value *value, int64_t number)
{
    if (field->size == 1)
        value->i8 = (int8_t)number;
    else if (field->size == 2)
        value->i16 = (int16_t)number;
    else if (field->size == 4)
        value->i32 = (int32_t)number;
    else
        value->i64 = number;
}

static void print_integer(const TcNames *names, const TcField *field, const Value *value,
                          TciWriter *out)
{
    (void)names;
    int64_t number = load_integer(field, value);
    if (field->kind == TC_FIELD_WORD && number < field->word_count)
        tci_write(out, "%s", field->words[number]);
    else
        tci_write(out, "%" PRId64, number);
}

static bool parse_integer(TcNames *names, const TcField *field, char *text, Value *value,
                          TciWriter *hint)
{
    (void)names;
    int64_t most = has_bounds(field) ? field->most : signed_most(field->size);
    int64_t least = has_bounds(field) ? field->least : -most - 1, number;
    tci_write(hint, "a whole number from %" PRId64 " to %" PRId64, least, most);
    if (!tci_read_fixed(text, 0, &number) || number < least || number > most)
        return false;
    store_integer(field, value, number);
    return true;
}

static bool parse_word(TcNames *names, const TcField *field, char *text, Value *value,
                       TciWriter *hint)
{
    (void)names;
    int64_t index = -1;
    for (int i = 0; i < field->word_count; i++) {
        tci_write(hint, "%s%s",
                  !i                          ? ""
                  : i + 1 < field->word_count ? ", "
                                              : " or ",
                  field->words[i]);
        if (tci_same(field->words[i], text))
            index = i;
    }
    if (index < 0 && !tci_read_fixed(text, 0, &index))
        return false;
    store_integer(field, value, index);
    return index >= 0 && index < field->word_count;
}

/* ---- Free text ---- */

static void print_text(const TcNames *names, const TcField *field, const Value *value,
                       TciWriter *out)
{
    (void)names, (void)field;
    for (const char *c = value->text; *c; c++) {
        bool would_be_trimmed = *c == ' ' && (c == value->text || !c[1]);
        if (*c == '%' || *c == '\\' || tci_is_control(*c) || would_be_trimmed)
            tci_write(out, "\\%02X", (unsigned char)*c);
        else
            tci_write(out, "%c", *c);
    }
}

static int hex_digit(char c)
{
    if (c >= '0' && c <= '9')
        return c - '0';
    return c >= 'A' && c <= 'F' ? c - 'A' + 10 : c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static bool parse_text(TcNames *names, const TcField *field, char *text, Value *value,
                       TciWriter *hint)
{
    (void)names;
    tci_write(hint, "at most %zu bytes, with \\25 for %% and \\5C for \\", field->size - 1);
    for (size_t length = 0; *text; length++) {
        int byte = (unsigned char)*text++;
        if (byte == '\\') {
            if (hex_digit(text[0]) < 0 || hex_digit(text[1]) < 0)
                return false;
            byte = hex_digit(text[0]) * 16 + hex_digit(text[1]);
            text += 2;
        }
        if (!byte || length + 1 == field->size)
            return false;
        value->text[length] = (char)byte;
    }
    return true;
}

/* A parser may cut up `text`, and describes in `hint` what would be right. */
static const struct {
    void (*print)(const TcNames *, const TcField *, const Value *, TciWriter *);
    bool (*parse)(TcNames *, const TcField *, char *text, Value *, TciWriter *hint);
    size_t size; /* 0: it varies */
} kinds[] = {
    [TC_FIELD_ID] = {print_id, parse_id, sizeof(TcId)},
    [TC_FIELD_LOCATION] = {print_location, parse_location, sizeof(TcLocation)},
    [TC_FIELD_TIME] = {print_time, parse_time, sizeof(TcTime)},
    [TC_FIELD_INTEGER] = {print_integer, parse_integer, 0},
    [TC_FIELD_WORD] = {print_integer, parse_word, 0},
    [TC_FIELD_TEXT] = {print_text, parse_text, 0},
};

bool tci_field_is_sound(const TcField *field)
{
    size_t size = field->size;
    if (!field->name || (size_t)field->kind >= TCI_LENGTH(kinds) || !size ||
        size > TC_PAYLOAD_SIZE || field->offset > TC_PAYLOAD_SIZE - size)
        return false;
    if (field->kind != TC_FIELD_INTEGER && field->kind != TC_FIELD_WORD)
        return !kinds[field->kind].size || kinds[field->kind].size == size;
    if (size != 1 && size != 2 && size != 4 && size != 8)
        return false;
    if (field->kind == TC_FIELD_WORD)
        return field->words && field->word_count > 0 &&
               field->word_count - 1 <= unsigned_most(size);
    return field->least <= field->most && field->least >= -signed_most(size) - 1 &&
           field->most <= (field->least < 0 ? signed_most(size) : unsigned_most(size));
}

void tci_field_print(const TcNames *names, const TcField *field, const void *base,
                     TciWriter *writer)
{
    Value value = {.text = ""};
    memcpy(&value, (const char *)base + field->offset, field->size);
    kinds[field->kind].print(names, field, &value, writer);
}

bool tci_field_parse(TcNames *names, const TcField *field, const char *text, void *base,
                     TcError *error)
{
    char scratch[TC_WIRE_SIZE], right[256] = "";
    tci_copy(scratch, sizeof scratch, text);
    TciWriter hint = {right, sizeof right, 0};
    Value value = {.text = ""};
    if (!kinds[field->kind].parse(names, field, scratch, &value, &hint))
        return tci_fail(error, "%s cannot be '%.80s'; write %s", field->name, text, right);
    memcpy((char *)base + field->offset, &value, field->size);
    return true;
}
