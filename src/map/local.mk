libbanneret_a_SOURCES += src/map/beacons.c src/map/beacons.h src/map/check.c src/map/check.h \
	src/map/exact.c src/map/exact.h src/map/flood.c src/map/flood.h src/map/foreign.c \
	src/map/foreign.h src/map/furnish.c src/map/furnish.h src/map/generate.c src/map/generate.h \
	src/map/grid.c src/map/grid.h src/map/heap.h src/map/import.c src/map/import.h \
	src/map/landmarks.c src/map/landmarks.h src/map/map.c src/map/map.h src/map/mapfile.c \
	src/map/mapfile.h src/map/navigator.c src/map/navigator.h src/map/places.c src/map/places.h \
	src/map/routes.c src/map/routes.h src/map/scenario.c src/map/scenario.h src/map/show.c \
	src/map/show.h src/map/sight.c src/map/sight.h src/map/siting.c src/map/siting.h \
	src/map/survey.c src/map/survey.h src/map/terrain.c src/map/terrain.h
banneret_SOURCES += src/cli/cmd_map.c src/cli/playtest.c src/cli/playtest.h
dist_man_MANS += man/banneret-map.5

mapsdir = $(pkgdatadir)/maps
dist_maps_DATA = maps/crossing.map maps/duel.map maps/foundry.map maps/keep.map \
	maps/maze.map maps/ravine.map

check_PROGRAMS += tests/map/making tests/map/walks
dist_check_SCRIPTS += tests/map/command.py
fuzz_targets += tests/fuzz/map.c tests/fuzz/map_import.c tests/fuzz/scenario.c
EXTRA_DIST += tests/fuzz/seeds/map tests/fuzz/seeds/map_import tests/fuzz/seeds/scenario \
	tests/map/fixtures.h
