libbanneret_a_SOURCES += src/match/record/recorder.h src/match/record/summary.h
