libbanneret_a_SOURCES += src/map/beacons.c src/map/beacons.h src/map/check.c src/map/check.h \
	src/map/exact.c src/map/exact.h src/map/flood.c src/map/flood.h src/map/foreign.c \
	src/map/foreign.h src/map/furnish.c src/map/furnish.h src/map/generate.c src/map/generate.h \
	src/map/grid.c src/map/grid.h src/map/heap.h src/map/import.c src/map/import.h \
	src/map/landmarks.c src/map/landmarks.h src/map/map.c src/map/map.h src/map/mapfile.c \
	src/map/mapfile.h src/map/navigator.c src/map/navigator.h src/map/places.c src/map/places.h \
	src/map/routes.c src/map/routes.h src/map/scenario.c src/map/scenario.h src/map/show.c \
	src/map/show.h src/map/sight.c src/map/sight.h src/map/siting.c src/map/siting.h \
	src/map/survey.c src/map/survey.h src/map/terrain.c src/map/terrain.h
banneret_SOURCES += src/cli/cmd_map.c

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = maps/crossing.map maps/duel.map maps/foundry.map maps/keep.map \
	maps/maze.map maps/ravine.map
