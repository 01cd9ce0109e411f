libbanneret_a_SOURCES += src/map/map.h src/map/navigator.h src/map/places.h src/map/sight.h
