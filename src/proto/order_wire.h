/*
 * The wire text of an Order: TRIGGER, then INTENT%PLACE%VIA%TARGET%WANT%SECONDS for each step. A
 * place is "x,y" or "x,y x,y", "-" leaves a field unset, and the last step may stop short.
 */
#ifndef PROTO_ORDER_WIRE_H
#define PROTO_ORDER_WIRE_H

#include "comm/teamcomm.h"

extern const TcCommandType order_command_type;

#endif
