/* The experimenter's console: progress, invitations, and an unseen seat at anybody's round. */
#ifndef STUDY_DESK_H
#define STUDY_DESK_H

#include "study/host.h"

Feed *desk_open(Host *host);

/* Brings every desk's page up to date. */
void desk_refresh(Host *host);

/* Gives up the seats at that round, which is about to be freed. */
void desk_round_ends(Host *host, const Round *round);

#endif
