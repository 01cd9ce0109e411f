/* A match's result in words and as JSON, the same for `run` and `replay`. */
#ifndef MATCH_RECORD_SUMMARY_H
#define MATCH_RECORD_SUMMARY_H

#include <jansson.h>

#include "proto/event.h"

/* One line of JSON, or two of text, with no newline at the end; for the caller to free. */
char *summary_to_json(const Summary *summary);
char *summary_to_text(const Summary *summary);

void summary_put(json_t *object, const Summary *summary);
Summary summary_get(const json_t *object);

#endif
