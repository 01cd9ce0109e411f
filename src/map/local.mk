libbanneret_a_SOURCES += src/map/beacons.c src/map/beacons.h src/map/check.c src/map/check.h \
	src/map/flood.c src/map/flood.h src/map/grid.c src/map/grid.h src/map/heap.h src/map/map.c \
	src/map/map.h src/map/mapfile.c src/map/mapfile.h src/map/navigator.c src/map/navigator.h \
	src/map/places.c src/map/places.h src/map/routes.c src/map/routes.h src/map/sight.c \
	src/map/sight.h src/map/survey.c src/map/survey.h

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = maps/crossing.map maps/duel.map
