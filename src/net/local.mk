# Outside agents write to the log too, so it is built without the server.
libbanneret_a_SOURCES += src/net/log.c src/net/log.h

if WITH_SSH
libbanneret_a_SOURCES += \
	src/net/address.c \
	src/net/address.h \
	src/net/admin.c \
	src/net/admin.h \
	src/net/allowance.h \
	src/net/bans.c \
	src/net/bans.h \
	src/net/client.c \
	src/net/client.h \
	src/net/config.c \
	src/net/config.h \
	src/net/gate.c \
	src/net/gate.h \
	src/net/gauges.h \
	src/net/link.c \
	src/net/link.h \
	src/net/link_input.c \
	src/net/link_output.c \
	src/net/lobby/atlas.c \
	src/net/lobby/atlas.h \
	src/net/lobby/commands.c \
	src/net/lobby/commands.h \
	src/net/lobby/lobby.c \
	src/net/lobby/lobby.h \
	src/net/lobby/member.c \
	src/net/lobby/member.h \
	src/net/lobby/page.c \
	src/net/lobby/page.h \
	src/net/lobby/room.c \
	src/net/lobby/room.h \
	src/net/lobby/seating.c \
	src/net/lobby/seating.h \
	src/net/lobby/start.c \
	src/net/lobby/start.h \
	src/net/lobby/state.h \
	src/net/local_socket.c \
	src/net/local_socket.h \
	src/net/nickname.c \
	src/net/nickname.h \
	src/net/offer.h \
	src/net/protocol.c \
	src/net/protocol.h \
	src/net/server.c \
	src/net/server.h \
	src/net/server_state.h \
	src/net/ssh/booth.c \
	src/net/ssh/booth.h \
	src/net/ssh/door.c \
	src/net/ssh/door.h \
	src/net/ssh/keys.c \
	src/net/ssh/keys.h \
	src/net/ssh/library.h \
	src/net/ssh/requests.c \
	src/net/ssh/session.c \
	src/net/ssh/session.h \
	src/net/view_delta.c \
	src/net/view_delta.h \
	src/net/watch.c \
	src/net/watch.h

banneret_SOURCES += src/cli/cmd_admin.c src/cli/cmd_join.c src/cli/cmd_serve.c
dist_man_MANS += man/banneret-serve.6
dist_doc_DATA += docs/banneret.service docs/hosting.md docs/serve.conf

check_PROGRAMS += tests/net/lobby tests/net/parts
dist_check_SCRIPTS += tests/net/hosting.py tests/net/visitors.py
endif

fuzz_targets += tests/fuzz/server.c tests/fuzz/server_config.c
EXTRA_DIST += tests/bench/server.py tests/fuzz/seeds/server tests/fuzz/seeds/server_config \
	tests/net/serving.py
