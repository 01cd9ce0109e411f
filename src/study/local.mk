if WITH_STUDIES
libbanneret_a_SOURCES += \
	src/study/design.c \
	src/study/design.h \
	src/study/desk.c \
	src/study/desk.h \
	src/study/export.c \
	src/study/export.h \
	src/study/fingerprint.h \
	src/study/host.h \
	src/study/journal.c \
	src/study/journal.h \
	src/study/keys.c \
	src/study/keys.h \
	src/study/outline.c \
	src/study/outline.h \
	src/study/page.c \
	src/study/page.h \
	src/study/pilot.c \
	src/study/pilot.h \
	src/study/presence.c \
	src/study/presence.h \
	src/study/probe.c \
	src/study/probe.h \
	src/study/probe_kind.c \
	src/study/probe_kind.h \
	src/study/question.c \
	src/study/question.h \
	src/study/roster.c \
	src/study/roster.h \
	src/study/round.c \
	src/study/round.h \
	src/study/round_probes.c \
	src/study/round_probes.h \
	src/study/schema.c \
	src/study/schema.h \
	src/study/service.c \
	src/study/service.h \
	src/study/session.c \
	src/study/session_door.c \
	src/study/session_leave.c \
	src/study/session_log.c \
	src/study/session_steps.c \
	src/study/stage.c \
	src/study/stage.h \
	src/study/stage_builder.h \
	src/study/stage_files.c \
	src/study/stage_files.h \
	src/study/stage_keys.c \
	src/study/stage_settings.c \
	src/study/status.c \
	src/study/status.h \
	src/study/store.c \
	src/study/store.h \
	src/study/study.c \
	src/study/study.h \
	src/study/study_read.c \
	src/study/tables.c \
	src/study/tables.h \
	src/study/versions.c \
	src/study/versions.h \
	src/study/waiting.c \
	src/study/withdraw.c \
	src/study/withdraw.h

banneret_SOURCES += src/cli/cmd_study.c

studiesdir = $(pkgdatadir)/studies
dist_studies_DATA = data/studies/lossy.study data/studies/talkative.study
dist_studies_SCRIPTS = data/studies/analyse.py
dist_man_MANS += man/banneret-study.5 man/banneret-study.6
dist_doc_DATA += docs/studies.md

check_PROGRAMS += tests/study/file tests/study/service
dist_check_SCRIPTS += tests/study/command.py
if WITH_SSH
dist_check_SCRIPTS += tests/study/served.py
endif
fuzz_targets += tests/fuzz/study.c
EXTRA_DIST += tests/fuzz/seeds/study tests/study/format-1.sql tests/study/participant.py
endif
