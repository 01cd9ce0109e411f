libbanneret_a_SOURCES += \
	src/net/agent_message.c \
	src/net/agent_message.h \
	src/net/agent_process.c \
	src/net/agent_process.h \
	src/net/agent_reply.c \
	src/net/agent_reply.h \
	src/net/agents.c \
	src/net/agents.h

agentsdir = $(pkgdatadir)/agents
dist_agents_SCRIPTS = data/agents/courier.py

dist_man_MANS += man/banneret-agent.7
check_PROGRAMS += tests/net/agent_reply
fuzz_targets += tests/fuzz/agent_reply.c
EXTRA_DIST += tests/fuzz/seeds/agent_reply
dist_check_SCRIPTS += tests/net/agents.py
