/* A match's settings, as MATCH options, team files and KEY=VALUE pairs give them. */
#ifndef MATCH_SETTINGS_H
#define MATCH_SETTINGS_H

#include <stdbool.h>

#include "base/error.h"
#include "match/game.h"

typedef struct Settings Settings;

/* The defaults: `crossing`, `coordinated` on both sides, seed 1. */
Settings *settings_new(Error *error);
Settings *settings_copy(const Settings *settings);
void settings_free(Settings *settings);

/* "NAME|FILE[:key=value,...]". A failure of this or of settings_set changes nothing. */
bool settings_set_team(Settings *settings, Side side, const char *team, Error *error);

/*
 * "KEY=VALUE": a match key; a team key, for both sides; or one after "red." or "blue.". Without
 * `may_open_files` (a guest is asking), a table or brain can only be a bundled name.
 */
bool settings_set(Settings *settings, const char *pair, bool may_open_files, Error *error);
void settings_set_seed(Settings *settings, uint64_t seed);

/* Reads the side's brain file again, keeping the old brain on failure. */
bool settings_reload_brain(Settings *settings, Side side, Error *error);

/* Every brain that this has ever pointed to lives as long as `settings` or any copy does. */
const GameSetup *settings_setup(const Settings *settings);

const char *settings_team_name(const Settings *settings, Side side);  /* "sharing" */
const char *settings_team_given(const Settings *settings, Side side); /* "sharing:skill=3" */

/* Calls `visit` with every key and its value as text: SIDE_NONE for the match keys, or a team's. */
typedef void SettingVisitor(void *context, const char *key, const char *value);
void settings_visit(const Settings *settings, Side side, SettingVisitor *visit, void *context);

#endif
