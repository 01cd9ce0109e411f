/*
 * A study, offered to visitors. Each gets a Feed that leads through consent, rounds and questions;
 * an operator gets the experimenter's console.
 */
#ifndef STUDY_SERVICE_H
#define STUDY_SERVICE_H

#include "proto/feed.h"

typedef enum {
    STUDY_SERVED, /* by invitation code: the visitor's user name, or asked for on a page */
    STUDY_LOCAL,  /* one participant at this terminal, who needs no code */
    STUDY_PILOT,  /* scripted participants, whose data is marked as such */
} StudyMode;

/*
 * `study` is a NAME or FILE. `state` is the --state folder, or NULL for the user's own. Close every
 * feed before the service, and call its advance after each admit, send, screen or close.
 */
Service *study_service_open(const char *study, const char *state, StudyMode mode, Error *error);

#endif
