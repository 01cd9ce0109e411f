#include "ai/jobs.h"

bool jobs_has_one(const Mind *mind)
{
    return mind->now < mind->bot->teamwork.focus_until;
}

bool act_job(Mind *mind)
{
    return jobs_has_one(mind);
}
