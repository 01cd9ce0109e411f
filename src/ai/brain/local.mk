libbanneret_a_SOURCES += src/ai/brain/brain.h
