libbanneret_a_SOURCES += \
	src/match/chat.c \
	src/match/chat.h \
	src/match/choose.c \
	src/match/choose.h \
	src/match/console/body.c \
	src/match/console/command.c \
	src/match/console/command.h \
	src/match/console/console.c \
	src/match/console/console.h \
	src/match/console/direct.c \
	src/match/console/look.c \
	src/match/console/orders.c \
	src/match/console/seating.c \
	src/match/console/talk.c \
	src/match/console/time.c \
	src/match/dispatch.c \
	src/match/dispatch.h \
	src/match/knowledge.c \
	src/match/knowledge.h \
	src/match/layers.c \
	src/match/layers.h \
	src/match/ledger.c \
	src/match/ledger.h \
	src/match/mailbox.c \
	src/match/mailbox.h \
	src/match/match.c \
	src/match/match.h \
	src/match/news.c \
	src/match/news.h \
	src/match/nick.c \
	src/match/nick.h \
	src/match/pace.c \
	src/match/pace.h \
	src/match/questions.c \
	src/match/questions.h \
	src/match/rewind.c \
	src/match/rewind.h \
	src/match/script.c \
	src/match/script.h \
	src/match/seat.c \
	src/match/seat.h \
	src/match/seat_feed.c \
	src/match/seat_feed.h \
	src/match/standing.c \
	src/match/standing.h \
	src/match/state.h \
	src/match/tutorial.c \
	src/match/tutorial.h \
	src/match/views.c \
	src/match/views.h \
	src/match/witness.c \
	src/match/witness.h

# With the match rather than the program, so that tests can launch one.
libbanneret_a_SOURCES += \
	src/cli/launch.c \
	src/cli/launch.h \
	src/cli/local_feed.c \
	src/cli/local_feed.h

stage_sources = tests/match/stage.c tests/match/stage.h tests/match/checks.h
check_PROGRAMS += tests/match/directing tests/match/dispatch tests/match/obedience \
	tests/match/seats tests/match/soak
tests_match_directing_SOURCES = tests/match/directing.c $(stage_sources)
tests_match_dispatch_SOURCES = tests/match/dispatch.c $(stage_sources)
tests_match_obedience_SOURCES = tests/match/obedience.c $(stage_sources)
tests_match_seats_SOURCES = tests/match/seats.c $(stage_sources)
tests_match_soak_SOURCES = tests/match/soak.c $(stage_sources)
dist_check_SCRIPTS += tests/match/run.py
fuzz_targets += tests/fuzz/console.c tests/fuzz/script.c
EXTRA_DIST += tests/fuzz/seeds/console tests/fuzz/seeds/script
dist_man_MANS += man/banneret.6
banneret_SOURCES += src/cli/cmd_run.c

scriptsdir = $(pkgdatadir)/scripts
dist_scripts_DATA = data/scripts/tunnel.script
