libbanneret_a_SOURCES += src/tui/bindings.c src/tui/bindings.h src/tui/canvas.c \
	src/tui/canvas.h src/tui/cast.h src/tui/columns.c src/tui/columns.h src/tui/display.c \
	src/tui/display.h src/tui/keys.c src/tui/keys.h src/tui/pen.c src/tui/pen.h \
	src/tui/preferences.c src/tui/preferences.h src/tui/rescue.c src/tui/rescue.h \
	src/tui/signals.c src/tui/signals.h src/tui/terminal.c src/tui/terminal.h src/tui/theme.c \
	src/tui/theme.h src/tui/tui.h
