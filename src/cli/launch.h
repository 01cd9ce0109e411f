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

/*
 * Starts a match from a config that began as launch_config's, with the options' agents. It is
 * recorded where --record says, or else with `record_by_default` in the user's state folder.
 */
Match *launch_start(Launch *launch, const MatchConfig *config, bool record_by_default,
                    Error *error);

/* Frees that match, ends its agents and closes its recording. False if the recording failed. */
bool launch_finish(Launch *launch, Error *error);
void launch_free(Launch *launch);

#endif
