#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

int32_t utf8_next(const char **text)
{
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC2 || bytes[0] > 0xF4)
        return UTF8_INVALID;
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    int32_t code = bytes[0] & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < smallest[more] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        return UTF8_INVALID;
    *text += more;
    return code;
}

size_t utf8_encode(int32_t code, char out[UTF8_MAX_BYTES])
{
    static const unsigned char lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    size_t more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
    for (size_t i = more; i > 0; i--) {
        out[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    out[0] = (char)(lead[more] | code);
    return more + 1;
}

static bool is_line_break_or_tab(int32_t code)
{
    return code == '\t' || code == '\n' || code == '\r' || code == 0x2028 || code == 0x2029;
}

static bool steers_a_terminal(int32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x202A && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void utf8_clean(char *out, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        int32_t code = utf8_next(&text);
        if (is_line_break_or_tab(code))
            code = ' ';
        else if (steers_a_terminal(code))
            code = '?';
        char bytes[UTF8_MAX_BYTES];
        size_t length = utf8_encode(code, bytes);
        if (used + length >= size)
            break;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}
