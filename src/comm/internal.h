/* What the library's files share. The tci_ prefix keeps it out of the shared library's exports. */
#ifndef TC_INTERNAL_H
#define TC_INTERNAL_H

#include "teamcomm.h"

#define TCI_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define TCI_PRINTF(pattern, first) __attribute__((format(printf, pattern, first)))

enum { TCI_NO_SLOT = UINT16_MAX, TCI_BUILT_IN_COUNT = TC_SUPER + 1 };

static inline TcMemberSet tci_bit(TcMember member)
{
    return (TcMemberSet)1 << member;
}

/* Removes the lowest member from a set that is not empty. */
static inline TcMember tci_next_member(TcMemberSet *set)
{
    TcMember member = __builtin_ctz(*set);
    *set &= *set - 1;
    return member;
}

static inline bool tci_is_member(const TcState *state, TcMember member)
{
    return member >= 0 && member < TC_MAX_MEMBERS && (state->present & tci_bit(member));
}

/* text.c */

/* Text that is being written. `length` counts on past `size`, as snprintf does. */
typedef struct {
    char *out;
    size_t size, length;
} TciWriter;

void tci_write(TciWriter *writer, const char *format, ...) TCI_PRINTF(2, 3);
bool tci_fail(TcError *error, const char *format, ...) TCI_PRINTF(2, 3); /* returns false */
bool tci_is_control(char c);
bool tci_same(const char *a, const char *b);
bool tci_starts(const char *text, const char *prefix);
void tci_copy(char *out, size_t size, const char *text);
char *tci_trim(char *text);

/* Cuts `text` in place into trimmed parts. Counts them all, but stores at most `capacity`. */
int tci_split(char *text, char separator, char **parts, int capacity);

/* A decimal number as a count of units of 10^-places, rounded to the nearest. */
bool tci_read_fixed(const char *text, int places, int64_t *out);

/* names.c: a pinned passing id does not lapse. Other ids are ignored. */
void tci_pin(TcNames *names, TcId id, int change);
bool tci_same_name(const TcNames *names, TcId a, TcId b);

/* commands.c */
extern const TcCommandType tci_built_in[TCI_BUILT_IN_COUNT];

/* registry.c: the types in order, built-in ones first; NULL past the last. */
const TcCommandType *tci_type_at(const TcRegistry *registry, int index);
const TcCommandType *tci_type_by_header(const TcRegistry *registry, const char *header);
void tci_warn(const TcRegistry *registry, const char *text);

/* fields.c: `base` is the struct that the field's offset counts from. */
bool tci_field_is_sound(const TcField *field);
void tci_field_print(const TcNames *names, const TcField *field, const void *base,
                     TciWriter *writer);
bool tci_field_parse(TcNames *names, const TcField *field, const char *text, void *base,
                     TcError *error);

/* channel.c: fills in who of the addressed gets the message, and when. */
void tci_channel_carry(TcState *state, TcMember from, TcReceipt *receipt);

/* post.c: drops all that waits for, or is on its way to, a member. */
void tci_drop_post(TcState *state, TcMember member);

#endif
