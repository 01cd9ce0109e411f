/* Bounded text and numbers that do not depend on the locale. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "internal.h"

void tci_write(TciWriter *writer, const char *format, ...)
{
    size_t room = writer->length < writer->size ? writer->size - writer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(room ? writer->out + writer->length : NULL, room, format, arguments);
    va_end(arguments);
    if (length > 0)
        writer->length += (size_t)length;
}

bool tci_fail(TcError *error, const char *format, ...)
{
    if (!error)
        return false;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    /* Errors quote what was typed, and end up on terminals. */
    for (char *c = error->text; *c; c++)
        if (tci_is_control(*c))
            *c = '?';
    return false;
}

bool tci_is_control(char c)
{
    return (unsigned char)c < ' ' || c == 0x7F;
}

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool tci_same(const char *a, const char *b)
{
    for (; *a && lower(*a) == lower(*b); a++)
        b++;
    return !*a && !*b;
}

bool tci_starts(const char *text, const char *prefix)
{
    for (; *prefix && lower(*prefix) == lower(*text); prefix++)
        text++;
    return !*prefix;
}

void tci_copy(char *out, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size)
        length = size - 1;
    memmove(out, text, length);
    out[length] = '\0';
}

char *tci_trim(char *text)
{
    static const char blanks[] = " \t\r\n";
    text += strspn(text, blanks);
    size_t length = strlen(text);
    while (length && strchr(blanks, text[length - 1]))
        length--;
    text[length] = '\0';
    return text;
}

int tci_split(char *text, char separator, char **parts, int capacity)
{
    int count = 0;
    for (; text; count++) {
        char *end = strchr(text, separator);
        if (end)
            *end++ = '\0';
        if (count < capacity)
            parts[count] = tci_trim(text);
        text = end;
    }
    return count;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool append_digit(uint64_t *value, char digit)
{
    if (*value > UINT64_MAX / 10 - 1)
        return false;
    *value = *value * 10 + (uint64_t)(digit - '0');
    return true;
}

bool tci_read_fixed(const char *text, int places, int64_t *out)
{
    bool negative = *text == '-';
    if (negative || *text == '+')
        text++;
    if (!is_digit(text[*text == '.']))
        return false;

    uint64_t size = 0;
    while (is_digit(*text))
        if (!append_digit(&size, *text++))
            return false;
    if (places && *text == '.')
        text++;
    for (int place = 0; place < places; place++)
        if (!append_digit(&size, is_digit(*text) ? *text++ : '0'))
            return false;
    size += is_digit(*text) && *text >= '5';
    while (is_digit(*text))
        text++;

    if (*text || size > (uint64_t)INT64_MAX + negative)
        return false;
    *out = negative && size ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}
