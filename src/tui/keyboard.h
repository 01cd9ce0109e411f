/* Decides whom each key is for: the line being typed, a page, a bound action or the mouse. */
#ifndef TUI_KEYBOARD_H
#define TUI_KEYBOARD_H

#include "tui/completion.h"
#include "tui/console.h"
#include "tui/history.h"
#include "tui/keys.h"

/* Start from {0}. */
typedef struct {
    History history;
    Completion completion; /* what Tab last found, while it is pressed again and again */
    int tabs;
} Keyboard;

typedef enum { KEYBOARD_GO_ON, KEYBOARD_REPAINT, KEYBOARD_LEAVE } KeyboardResult;

KeyboardResult keyboard_press(Keyboard *keyboard, Console *console, const Key *key);

#endif
