libbanneret_a_SOURCES += \
	src/lang/address.c \
	src/lang/address.h \
	src/lang/book.h \
	src/lang/boundary.c \
	src/lang/boundary.h \
	src/lang/chart.c \
	src/lang/chart.h \
	src/lang/clause.c \
	src/lang/clause.h \
	src/lang/compose.c \
	src/lang/compose.h \
	src/lang/composer.h \
	src/lang/describe.c \
	src/lang/describe.h \
	src/lang/doubt.c \
	src/lang/doubt.h \
	src/lang/gazetteer.c \
	src/lang/gazetteer.h \
	src/lang/grammar.c \
	src/lang/grammar.h \
	src/lang/lines.c \
	src/lang/lines.h \
	src/lang/meaning.c \
	src/lang/meaning.h \
	src/lang/mention.c \
	src/lang/mention.h \
	src/lang/merge.c \
	src/lang/merge.h \
	src/lang/mood.c \
	src/lang/mood.h \
	src/lang/noun.c \
	src/lang/noun.h \
	src/lang/orders.c \
	src/lang/phrasebook.c \
	src/lang/phrasebook.h \
	src/lang/query.c \
	src/lang/query.h \
	src/lang/reader.c \
	src/lang/reader.h \
	src/lang/reading.c \
	src/lang/reading.h \
	src/lang/referent.c \
	src/lang/referent.h \
	src/lang/saying.c \
	src/lang/saying.h \
	src/lang/scene.c \
	src/lang/scene.h \
	src/lang/sequence.c \
	src/lang/sequence.h \
	src/lang/sieve.c \
	src/lang/sieve.h \
	src/lang/source.c \
	src/lang/source.h \
	src/lang/speech.c \
	src/lang/speech.h \
	src/lang/speech_wire.c \
	src/lang/steer.c \
	src/lang/steer.h \
	src/lang/step.c \
	src/lang/step.h \
	src/lang/stranger.c \
	src/lang/stranger.h \
	src/lang/understand.c \
	src/lang/understand.h \
	src/lang/vocabulary.c \
	src/lang/vocabulary.h \
	src/lang/wording.c \
	src/lang/wording.h \
	src/lang/words.c \
	src/lang/words.h
banneret_SOURCES += src/cli/cmd_parse.c

phrasesdir = $(pkgdatadir)/phrases
dist_phrases_DATA = data/phrases/english.phrases data/phrases/english-speech.phrases

dist_man_MANS += man/banneret-chat.7 man/banneret-phrases.5

check_PROGRAMS += tests/lang/phrasebook tests/lang/speech tests/lang/understand
dist_check_SCRIPTS += tests/lang/accuracy.py tests/lang/manual.py
EXTRA_DIST += tests/lang/stage.h tests/lang/lines tests/lang/field.map
fuzz_targets += tests/fuzz/line.c tests/fuzz/phrasebook.c
EXTRA_DIST += tests/fuzz/seeds/line tests/fuzz/seeds/phrasebook
