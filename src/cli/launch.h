/*
 * From the MATCH options to running matches, for `run`, `play` and `serve`. A Launch holds what its
 * matches share (map, settings, phrasebook, script), and runs one at a time with its recording and
 * its outside agents.
 */
#ifndef CLI_LAUNCH_H
#define CLI_LAUNCH_H

#include <stdbool.h>

#include "base/error.h"
#include "cli/match_options.h"
#include "match/match.h"

typedef struct Launch Launch;

/* Reads every file that the options name. `options` must outlive the result. */
Launch *launch_new(const MatchOptions *options, Error *error);

/* The arena, settings, phrasebook and script, for a caller that makes its own matches. */
MatchConfig launch_config(const Launch *launch);

/* For the matches that start from now on. */
void launch_set_seed(Launch *launch, uint64_t seed);

/*
 * Starts a match from a config that began as launch_config's, with the options' agents. The first
 * is recorded where --record says; otherwise, with `record_by_default` in the user's state folder.
 */
Match *launch_start(Launch *launch, const MatchConfig *config, bool record_by_default,
                    Error *error);

/* Where that match is being recorded; or NULL, with the cause if that is a failure, else "". */
const char *launch_recording(const Launch *launch, Error *why_not);

/* Frees that match, ends its agents and closes its recording. False if the recording failed. */
bool launch_finish(Launch *launch, Error *error);
void launch_free(Launch *launch);

#endif
