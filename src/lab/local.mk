libbanneret_a_SOURCES += \
	src/lab/experiment.c \
	src/lab/experiment.h \
	src/lab/experiment_file.c \
	src/lab/fingerprint.c \
	src/lab/ledger.c \
	src/lab/ledger.h \
	src/lab/pitch.c \
	src/lab/pitch.h \
	src/lab/pool.c \
	src/lab/pool.h \
	src/lab/progress.c \
	src/lab/progress.h \
	src/lab/schedule.c \
	src/lab/schedule.h \
	src/lab/tournament.c \
	src/lab/tournament.h
