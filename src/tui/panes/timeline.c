/* A replay's length as a bar, with its captures and orders marked. */
#include "tui/panes/panes.h"

enum { CLOCK_WIDTH = 7 };

static int bar_width(Box box)
{
    return max_int(box.width - 2 * CLOCK_WIDTH, 1);
}

static int column_of(const ViewTimeline *timeline, Box box, Tick at)
{
    int64_t along = (int64_t)clamp_int(at, 0, timeline->length) * (bar_width(box) - 1);
    return box.x + CLOCK_WIDTH + (int)(along / max_int(timeline->length, 1));
}

Tick timeline_tick_at(const Console *console, int x)
{
    Box box = console->layout.timeline;
    int last = max_int(bar_width(box) - 1, 1);
    int64_t along = clamp_int(x - box.x - CLOCK_WIDTH, 0, last);
    return (Tick)((along * console->view.timeline.length + last - 1) / last);
}

static void draw_marks(const ViewTimeline *timeline, Canvas *canvas, Box box, MarkKind kind)
{
    static const struct {
        Style style;
        const char *text;
    } looks[] = {[MARK_RED_CAPTURE] = {INK_RED | STYLE_BOLD, "R"},
                 [MARK_BLUE_CAPTURE] = {INK_BLUE | STYLE_BOLD, "B"},
                 [MARK_ORDER] = {INK_ACCENT, "|"},
                 [MARK_REWIND] = {INK_WARNING, "<"}};
    for (int i = 0; i < timeline->mark_count; i++)
        if (timeline->marks[i].kind == kind)
            canvas_put(canvas, column_of(timeline, box, timeline->marks[i].at), box.y,
                       looks[kind].style, looks[kind].text);
}

void timeline_draw(const Console *console, Canvas *canvas, Box box)
{
    static const MarkKind least_first[] = {MARK_ORDER, MARK_REWIND, MARK_BLUE_CAPTURE,
                                           MARK_RED_CAPTURE};
    const ViewTimeline *timeline = &console->view.timeline;
    if (box.height == 0)
        return;
    int start = box.x + CLOCK_WIDTH, head = column_of(timeline, box, timeline->position);
    canvas_printf(canvas, box.x, box.y, CLOCK_WIDTH, INK_PLAIN, "%6s",
                  clock_text(timeline->position).text);
    canvas_fill(canvas, (Box){start, box.y, bar_width(box), 1}, INK_FAINT,
                symbol_text(canvas, SYMBOL_RULE));
    canvas_fill(canvas, (Box){start, box.y, head - start, 1}, INK_PLAIN,
                symbol_text(canvas, SYMBOL_PLAYED));
    canvas_put(canvas, head, box.y, STYLE_BOLD, symbol_text(canvas, SYMBOL_HEAD));
    for (int i = 0; i < ARRAY_LEN(least_first); i++)
        draw_marks(timeline, canvas, box, least_first[i]);
    canvas_text(canvas, start + bar_width(box) + 1, box.y, CLOCK_WIDTH - 1, INK_FAINT,
                clock_text(timeline->length).text);
}
