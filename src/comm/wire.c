/* Whole lines of wire text: printed one way, read leniently. */
#include <string.h>

#include "internal.h"

static const char prefix[] = "tcmsg";
static const TcField sender_field = {"senderId", TC_FIELD_ID, TC_AT(TcCommand, sender)};

static void print_by_hook(const TcNames *names, const TcCommandType *type, const TcCommand *command,
                          TciWriter *writer)
{
    char fields[TC_WIRE_SIZE];
    if (type->print(names, command, fields, sizeof fields) > 0)
        tci_write(writer, "%%%s", fields);
}

int tc_print(const TcNames *names, const TcRegistry *registry, const char *display_name, TcId to,
             const TcCommand *command, char *out, size_t size)
{
    if (size)
        out[0] = '\0';
    const TcCommandType *type = tc_type(registry, command->type);
    if (!type)
        return -1;

    TciWriter writer = {out, size, 0};
    if (display_name && *display_name)
        tci_write(&writer, "%s:", display_name);
    tci_write(&writer, "%s#%s#%s", prefix, tc_name(names, to), type->header);
    if (!type->no_sender)
        tci_write(&writer, "%%%s", tc_name(names, command->sender));
    for (int i = 0; i < type->field_count; i++) {
        tci_write(&writer, "%%");
        tci_field_print(names, &type->fields[i], command->payload, &writer);
    }
    if (type->print)
        print_by_hook(names, type, command, &writer);
    return (int)writer.length;
}

/* What follows "tcmsg#" at the start of the text, or NULL. */
static const char *after_prefix(const char *text)
{
    text += strspn(text, " \t");
    if (!tci_starts(text, prefix))
        return NULL;
    text += strlen(prefix);
    text += strspn(text, " \t");
    return *text == '#' ? text + 1 : NULL;
}

/* Likewise, after any display name, whose length goes to `name_length`. */
static const char *find_body(const char *text, size_t *name_length)
{
    size_t length = strcspn(text, "#%:");
    *name_length = text[length] == ':' ? length : 0;
    return after_prefix(text[length] == ':' ? text + length + 1 : text);
}

bool tc_is_wire(const char *text)
{
    size_t name_length;
    return find_body(text, &name_length);
}

static TcStatus unknown_header(const TcRegistry *registry, const char *header, TcError *error)
{
    char known[320];
    TciWriter writer = {known, sizeof known, 0};
    for (int i = 0; tci_type_at(registry, i); i++)
        tci_write(&writer, "%s%s", i ? ", " : "", tci_type_at(registry, i)->header);

    TcError warning;
    tci_fail(&warning, "unknown header '%.64s'; use one of %s", header, known);
    tci_warn(registry, warning.text);
    if (error)
        *error = warning;
    return TC_UNKNOWN_HEADER;
}

static bool wrong_count(const TcCommandType *type, int count, TcError *error)
{
    char form[320];
    TciWriter writer = {form, sizeof form, 0};
    tci_write(&writer, "%s%s", type->header, type->no_sender ? "" : "%senderId");
    for (int i = 0; i < type->field_count; i++)
        tci_write(&writer, "%%%s", type->fields[i].name);
    return tci_fail(error, "%s has %d field%s here; write %s%s", type->header, count,
                    count == 1 ? "" : "s", form, type->parse ? "%..." : "");
}

static bool parse_fields(TcNames *names, const TcCommandType *type, char **fields, int count,
                         TcCommand *command, TcError *error)
{
    int own = count - !type->no_sender;
    if (type->parse ? own < 0 || own > TC_MAX_FIELDS : own != type->field_count)
        return wrong_count(type, count, error);

    command->type = (uint16_t)type->type;
    command->sender = TC_NOBODY;
    if (!type->no_sender && !tci_field_parse(names, &sender_field, *fields++, command, error))
        return false;
    if (type->parse) {
        TcError cause;
        tci_fail(&cause, "the fields of %s cannot be read", type->header);
        return type->parse(names, (const char *const *)fields, own, command, &cause) ||
               tci_fail(error, "%s", cause.text);
    }
    for (int i = 0; i < own; i++)
        if (!tci_field_parse(names, &type->fields[i], fields[i], command->payload, error))
            return false;
    return true;
}

/* Reads what precedes the header, and returns the rest. Cuts up `text`. */
static char *parse_envelope(TcNames *names, char *text, size_t name_length, char *body,
                            TcLine *line, TcError *error)
{
    text[name_length] = '\0';
    const char *display_name = tci_trim(text);
    if (strlen(display_name) >= sizeof line->display_name) {
        tci_fail(error, "the display name is too long; use up to %d bytes", TC_NAME_SIZE - 1);
        return NULL;
    }
    tci_copy(line->display_name, sizeof line->display_name, display_name);

    char *end = body + strcspn(body, "#%");
    if (*end != '#') {
        tci_fail(error, "a recipient or header is missing; write %s#RECIPIENT#HEADER%%FIELD...",
                 prefix);
        return NULL;
    }
    *end = '\0';
    const char *recipient = tci_trim(body);
    line->to = tc_mention(names, recipient);
    if (line->to == TC_NOBODY) {
        tci_fail(error, "the recipient cannot be '%.80s'; write all, a member or a sub-team",
                 recipient);
        return NULL;
    }
    return end + 1;
}

TcStatus tc_parse(TcNames *names, const TcRegistry *registry, const char *text, TcLine *line,
                  TcError *error)
{
    memset(line, 0, sizeof *line);
    size_t name_length;
    const char *body = find_body(text, &name_length);
    if (!body) {
        tci_fail(error, "this is not wire text; begin it with %s#", prefix);
        return TC_NOT_WIRE;
    }
    if (strlen(text) >= TC_WIRE_SIZE) {
        tci_fail(error, "the line is too long; use up to %d bytes", TC_WIRE_SIZE - 1);
        return TC_MALFORMED;
    }

    char copy[TC_WIRE_SIZE];
    tci_copy(copy, sizeof copy, text);
    char *rest = parse_envelope(names, copy, name_length, copy + (body - text), line, error);
    if (!rest)
        return TC_MALFORMED;

    char *parts[TC_MAX_FIELDS + 2]; /* with the header and the sender */
    int count = tci_split(rest, '%', parts, TCI_LENGTH(parts));
    const TcCommandType *type = tci_type_by_header(registry, parts[0]);
    if (!type)
        return unknown_header(registry, parts[0], error);
    bool read = parse_fields(names, type, parts + 1, count - 1, &line->command, error);
    return read ? TC_OK : TC_MALFORMED;
}

TcStatus tc_send_text(TcState *state, const TcRegistry *registry, TcMember from, const char *text,
                      TcReceipt *receipt, TcError *error)
{
    TcLine line;
    TcReceipt sent = {0};
    TcStatus status = tc_parse(&state->names, registry, text, &line, error);
    if (status == TC_OK)
        sent = tc_send(state, from, line.to, &line.command);
    if (receipt)
        *receipt = sent;
    return status;
}
