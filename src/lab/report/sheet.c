#include "lab/report/sheet.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "base/text.h"
#include "base/textfile.h"

/* A part holds the longest line allowed, even in UTF-16. */
enum { PART_BYTES = 4 * TEXTFILE_MAX_LINE, MARK_BYTES = 2, MAX_FILE_BYTES = 1 << 30 };

typedef struct {
    struct csv_parser parser;
    bool has_separator, has_header;
    Buffer fields;       /* of the record so far, each with its terminator */
    size_t record_bytes; /* read since it began */
    bool record_ended;
    int line, record_line;
    SheetHandler *handler;
    void *context;
} Sheet;

static void on_field(void *field, size_t length, void *context)
{
    Sheet *sheet = context;
    if (length)
        buffer_add(&sheet->fields, field, length);
    buffer_add(&sheet->fields, "", 1);
}

static void on_record_end(int terminator, void *context)
{
    (void)terminator;
    ((Sheet *)context)->record_ended = true;
}

static bool hand_over(Sheet *sheet, bool unended, Error *error)
{
    SheetRecord record = {.line = sheet->record_line, .unended = unended};
    int filled = 0;
    for (size_t at = 0; at < sheet->fields.length; record.count++) {
        if (record.count == SHEET_MAX_FIELDS)
            return error_set(error, "too many columns; the limit is %d", SHEET_MAX_FIELDS);
        char *field = sheet->fields.data + at;
        at += strlen(field) + 1;
        record.fields[record.count] = text_trim(field);
        filled += *record.fields[record.count] != '\0';
    }
    sheet->has_header |= filled >= SHEET_MIN_FIELDS;
    bool ok = !filled || !sheet->has_header || sheet->handler(sheet->context, &record, error);
    buffer_clear(&sheet->fields);
    sheet->record_bytes = 0;
    sheet->record_ended = false;
    return ok;
}

/* Tabs may be mere padding beside another separator, so they come last. */
static bool find_separator(Sheet *sheet, const char *line)
{
    for (const char *separator = ",;\t"; *separator; separator++) {
        int fields = 1;
        for (const char *at = line; *at; at++)
            fields += *at == *separator;
        if (fields >= SHEET_MIN_FIELDS) {
            csv_set_delim(&sheet->parser, (unsigned char)*separator);
            return sheet->has_separator = true;
        }
    }
    return false;
}

static bool read_line(Sheet *sheet, const char *line, bool unended, Error *error)
{
    size_t length = strlen(line);
    if (sheet->record_bytes == 0) {
        sheet->record_line = sheet->line;
        if (length == 0 || (!sheet->has_separator && !find_separator(sheet, line)))
            return true;
    }
    sheet->record_bytes += length + 1;
    if (sheet->record_bytes > TEXTFILE_MAX_LINE + 1)
        return error_set(error, "a quote is opened and not closed; close it, or remove it");
    if (csv_parse(&sheet->parser, line, length, on_field, on_record_end, sheet) != length ||
        csv_parse(&sheet->parser, "\n", 1, on_field, on_record_end, sheet) != 1)
        return error_set(error, "a quote is out of place; quote the whole field, and double the "
                                "quotes inside it");
    if (unended && sheet->record_line == sheet->line)
        csv_fini(&sheet->parser, on_field, on_record_end, sheet); /* it may be cut inside quotes */
    return !sheet->record_ended || hand_over(sheet, unended, error);
}

static bool read_part(Sheet *sheet, const char *name, const char *bytes, size_t length,
                      Error *error)
{
    TextFile part;
    if (!textfile_from_part(&part, name, sheet->line, bytes, length, error))
        return false;
    bool ok = true, unended = !text_ends(part.text, "\n");
    for (const char *line; ok && (line = textfile_next(&part));) {
        sheet->line = part.line;
        ok = read_line(sheet, line, unended && !*part.next, error) ||
             error_at(error, name, sheet->record_line, "%s", error->text);
    }
    textfile_close(&part);
    return ok;
}

/* The byte order mark that tells the text reader how a later part is encoded; "" for UTF-8. */
static const char *mark_for(const char *start)
{
    if (memcmp(start, "\xFF\xFE", MARK_BYTES) == 0 || (start[0] && !start[1]))
        return "\xFF\xFE";
    return memcmp(start, "\xFE\xFF", MARK_BYTES) == 0 || (!start[0] && start[1]) ? "\xFE\xFF" : "";
}

static bool is_character(const char *at, const char *mark, char wanted)
{
    int low = *mark == '\xFE';
    return at[low] == wanted && (!*mark || !at[!low]);
}

/* Just after the last line end in a full part, never between a CR and its LF. */
static size_t find_cut(const char *bytes, const char *mark)
{
    size_t unit = *mark ? MARK_BYTES : 1;
    for (size_t cut = PART_BYTES - unit; cut > MARK_BYTES; cut -= unit)
        if (is_character(bytes + cut - unit, mark, '\n') ||
            (is_character(bytes + cut - unit, mark, '\r') &&
             !is_character(bytes + cut, mark, '\n')))
            return cut;
    return PART_BYTES;
}

static bool check_size(int64_t bytes, const char *name, Error *error)
{
    return bytes <= MAX_FILE_BYTES ||
           error_set(error, "%s: the file is too large; the limit is 1 GiB, so split it", name);
}

static bool read_parts(Sheet *sheet, FILE *stream, const char *name, char *bytes, Error *error)
{
    size_t length = fread(bytes, 1, PART_BYTES, stream);
    for (int64_t done = 0; length == PART_BYTES;) {
        const char *mark = mark_for(bytes);
        size_t cut = find_cut(bytes, mark), mark_length = *mark ? MARK_BYTES : 0;
        done += (int64_t)cut;
        if (!check_size(done, name, error) || !read_part(sheet, name, bytes, cut, error))
            return false;
        memmove(bytes + mark_length, bytes + cut, PART_BYTES - cut);
        memcpy(bytes, mark, mark_length);
        length = mark_length + PART_BYTES - cut;
        length += fread(bytes + length, 1, PART_BYTES - length, stream);
    }
    if (ferror(stream))
        return error_from_errno(error, name, "read");
    return read_part(sheet, name, bytes, length, error) &&
           (sheet->record_bytes == 0 ||
            error_at(error, name, sheet->record_line,
                     "a quote is opened and not closed; close it, or remove the line"));
}

bool sheet_read(FILE *stream, const char *name, SheetHandler *handler, void *context, Error *error)
{
    struct stat status;
    if (fstat(fileno(stream), &status) == 0 && !check_size(status.st_size, name, error))
        return false;
    Sheet sheet = {.handler = handler, .context = context};
    csv_init(&sheet.parser, CSV_STRICT);
    char *bytes = xmalloc(PART_BYTES);
    bool ok = read_parts(&sheet, stream, name, bytes, error);
    free(bytes);
    csv_free(&sheet.parser);
    buffer_free(&sheet.fields);
    return ok;
}
