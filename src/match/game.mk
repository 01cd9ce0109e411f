libbanneret_a_SOURCES += \
	src/match/game.h \
	src/match/game/arena.c \
	src/match/game/beacons.c \
	src/match/game/game.c \
	src/match/game/inspect.c \
	src/match/game/people.c \
	src/match/game/radio.c \
	src/match/game/state.h \
	src/match/game/thought.c

check_PROGRAMS += tests/game/conduct tests/game/order_wire tests/game/repeatable tests/game/strength
EXTRA_DIST += tests/game/pitch.h
