libbanneret_a_SOURCES += src/tui/bindings.c src/tui/bindings.h src/tui/camera.c \
	src/tui/camera.h src/tui/canvas.c src/tui/canvas.h src/tui/cast.c src/tui/cast.h \
	src/tui/chatlog.c src/tui/chatlog.h src/tui/columns.c src/tui/columns.h \
	src/tui/commands.c src/tui/commands.h src/tui/completion.c src/tui/completion.h \
	src/tui/console.c src/tui/console.h src/tui/controls.c src/tui/controls.h \
	src/tui/display.c src/tui/display.h src/tui/hints.c src/tui/hints.h src/tui/history.c \
	src/tui/history.h src/tui/keyboard.c src/tui/keyboard.h src/tui/keymap.c \
	src/tui/keymap.h src/tui/keys.c src/tui/keys.h src/tui/layout.c src/tui/layout.h \
	src/tui/mouse.c src/tui/pen.c src/tui/pen.h src/tui/plain.c src/tui/plain.h \
	src/tui/preferences.c src/tui/preferences.h src/tui/printer.c src/tui/printer.h \
	src/tui/prompt.c src/tui/prompt.h src/tui/rescue.c src/tui/rescue.h src/tui/signals.c \
	src/tui/signals.h src/tui/terminal.c src/tui/terminal.h src/tui/theme.c src/tui/theme.h \
	src/tui/tui.c src/tui/tui.h src/tui/panes/chat.c src/tui/panes/chat_line.c \
	src/tui/panes/field.c src/tui/panes/help.c src/tui/panes/hint_row.c \
	src/tui/panes/inspector.c src/tui/panes/overlay.c src/tui/panes/page.c \
	src/tui/panes/panes.h src/tui/panes/pieces.c src/tui/panes/prompt_row.c \
	src/tui/panes/roster.c src/tui/panes/screen.c src/tui/panes/sheet.c \
	src/tui/panes/status.c src/tui/panes/summary.c src/tui/panes/symbols.c \
	src/tui/panes/symbols.h src/tui/panes/timeline.c

banneret_SOURCES += src/cli/cmd_play.c

check_PROGRAMS += tests/tui/input tests/tui/panes tests/tui/typing
EXTRA_DIST += tests/tui/rig.h tests/tui/rig_test.h tests/tui/still_feed.h
fuzz_targets += tests/fuzz/keyboard.c tests/fuzz/preferences.c
dist_check_SCRIPTS += tests/tui/playing.py tests/tui/terminal.py
EXTRA_DIST += tests/bench/screen.py
dist_man_MANS += man/banneret-screen.7 man/banneret-settings.5
EXTRA_DIST += tests/fuzz/seeds/keyboard tests/fuzz/seeds/preferences
