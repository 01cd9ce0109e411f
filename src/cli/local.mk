banneret_SOURCES += src/cli/main.c src/cli/command.c src/cli/command.h src/cli/options.c \
	src/cli/options.h
EXTRA_DIST += tests/support/harness.py tests/support/unit.h
