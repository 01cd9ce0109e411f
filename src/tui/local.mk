libbanneret_a_SOURCES += src/tui/canvas.h src/tui/cast.h src/tui/keys.h src/tui/terminal.h src/tui/tui.h
