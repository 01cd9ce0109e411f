/* Doing the job that the captain of a coordinated team has given. */
#ifndef AI_JOBS_H
#define AI_JOBS_H

#include "ai/mind.h"

bool jobs_has_one(const Mind *mind);
bool act_job(Mind *mind);

#endif
