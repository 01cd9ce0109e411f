/* The ten built-in commands, declared just as a program declares its own. */
#include <string.h>

#include "internal.h"

#define WORDS(list) .words = (list), .word_count = TCI_LENGTH(list)
#define FIELDS(list) .fields = (list), .field_count = TCI_LENGTH(list)

static const char *const teams[] = {"red", "blue"};
static const char *const super_types[] = {"FLAG_UPDATE", "FOLLOW_ME",
                                          "GO_TO_NEAREST_VISIBLE_NAVPOINT", "SEND_INFO"};

static const TcField goto_fields[] = {
    {"targetLocation", TC_FIELD_LOCATION, TC_AT(TcGotoCommand, target)},
};

static const TcField follow_fields[] = {
    {"leaderId", TC_FIELD_ID, TC_AT(TcFollowCommand, leader)},
    {"leaderMember", TC_FIELD_ID, TC_AT(TcFollowCommand, leader_member)},
    {"leaderLocation", TC_FIELD_LOCATION, TC_AT(TcFollowCommand, location)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcFollowCommand, time)},
};

static const TcField ally_fields[] = {
    {"location", TC_FIELD_LOCATION, TC_AT(TcAllyInfoUpdate, location)},
    {"roleClass", TC_FIELD_ID, TC_AT(TcAllyInfoUpdate, role)},
    {"memberId", TC_FIELD_ID, TC_AT(TcAllyInfoUpdate, member)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcAllyInfoUpdate, time)},
};

static const TcField enemy_fields[] = {
    {"location", TC_FIELD_LOCATION, TC_AT(TcEnemyLocationUpdate, location)},
    {"playerId", TC_FIELD_ID, TC_AT(TcEnemyLocationUpdate, player)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcEnemyLocationUpdate, time)},
};

static const TcField flag_fields[] = {
    {"location", TC_FIELD_LOCATION, TC_AT(TcFlagInfoUpdate, location)},
    {"holderId", TC_FIELD_ID, TC_AT(TcFlagInfoUpdate, holder)},
    {"flagTeam", TC_FIELD_WORD, TC_AT(TcFlagInfoUpdate, team), WORDS(teams)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcFlagInfoUpdate, time)},
};

static const TcField leader_fields[] = {
    {"leaderId", TC_FIELD_ID, TC_AT(TcLeaderCommand, leader)},
    {"leaderMember", TC_FIELD_ID, TC_AT(TcLeaderCommand, leader_member)},
    {"squadId", TC_FIELD_ID, TC_AT(TcLeaderCommand, squad)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcLeaderCommand, time)},
};

static const TcField squad_fields[] = {
    {"location", TC_FIELD_LOCATION, TC_AT(TcSquadOperation, location)},
    {"memberId", TC_FIELD_ID, TC_AT(TcSquadOperation, member)},
    {"squadId", TC_FIELD_ID, TC_AT(TcSquadOperation, squad)},
    {"updateTime", TC_FIELD_TIME, TC_AT(TcSquadOperation, time)},
};

static const TcField super_fields[] = {
    {"commandType", TC_FIELD_WORD, TC_AT(TcSuperCommand, type), WORDS(super_types)},
};

const TcCommandType tci_built_in[TCI_BUILT_IN_COUNT] = {
    {TC_GOTO, "goto", FIELDS(goto_fields)},
    {TC_FOLLOW, "follow", FIELDS(follow_fields)},
    {TC_INFO, "info", .field_count = 0},
    {TC_ALLY, "ally", FIELDS(ally_fields)},
    {TC_ENEMY, "enemy", FIELDS(enemy_fields)},
    {TC_FLAG, "flag", FIELDS(flag_fields)},
    {TC_LEADER, "leader", FIELDS(leader_fields)},
    {TC_ACCEPT, "accept", FIELDS(ally_fields)},
    {TC_SQUAD, "squad", FIELDS(squad_fields)},
    {TC_SUPER, "super", FIELDS(super_fields), .no_sender = true},
};

TcCommand tc_pack(int type, TcId sender, const void *payload, size_t size)
{
    TcCommand command = {.type = (uint16_t)type, .sender = sender};
    if (size)
        memcpy(command.payload, payload, size < TC_PAYLOAD_SIZE ? size : TC_PAYLOAD_SIZE);
    return command;
}

void tc_unpack(const TcCommand *command, void *payload, size_t size)
{
    memcpy(payload, command->payload, size < TC_PAYLOAD_SIZE ? size : TC_PAYLOAD_SIZE);
}
