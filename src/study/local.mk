if WITH_STUDIES
libbanneret_a_SOURCES += src/study/service.h
endif
