libbanneret_a_SOURCES += \
	src/lang/phrasebook.h \
	src/lang/reading.h \
	src/lang/scene.h \
	src/lang/speech.h \
	src/lang/understand.h
