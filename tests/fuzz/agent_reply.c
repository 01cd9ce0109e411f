/* An agent's answer that is accepted makes single lines only. */
#include <stdlib.h>
#include <string.h>

#include "net/agent/reply.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static AgentReply reply;
    Error error;
    if (agent_reply_read((const char *)data, size, size % 4 != 0, &reply, &error))
        for (int i = 0; i < reply.line_count; i++)
            if (strchr(reply.lines[i], '\n') || reply.wait < 0)
                abort();
    return 0;
}
