libbanneret_a_SOURCES += src/net/agents.h
