/* Puts the panes together. */
#include "tui/panes/panes.h"

enum { MOST_BANNER_ROWS = 4 };

static Box inset(Box box)
{
    return (Box){box.x + 1, box.y, box.width - 2, box.height};
}

static void write_banner(Console *console, Pen *pen)
{
    pen_text(pen, INK_PLAIN | STYLE_REVERSE, console->view.banner);
}

static int banner_rows(Console *console, Canvas *canvas)
{
    return min_int(sheet_rows(console, canvas, canvas->columns - 2, write_banner),
                   MOST_BANNER_ROWS);
}

static void draw_banner(Console *console, Canvas *canvas, Box box)
{
    Pen pen = pen_in(canvas, inset(box), 0);
    canvas_fill(canvas, box, INK_PLAIN | STYLE_REVERSE, " ");
    write_banner(console, &pen);
}

static void draw_sheet(Console *console, Canvas *canvas, Box box)
{
    sheet_draw(console, canvas, inset(box), &console->sheet_scroll, sheet_writer(console->sheet));
}

/* A page or a long sheet, with all the room between the status line and the prompt. */
static void draw_whole(Console *console, Canvas *canvas, bool hinting)
{
    Layout *layout = &console->layout;
    int columns = canvas->columns, last = canvas->rows - 1;
    int top = 1 + min_int(banner_rows(console, canvas), canvas->rows / 4);
    *layout = (Layout){.status = {0, 0, columns, last > 0},
                       .banner = {0, 1, columns, top - 1},
                       .stage = {0, top, columns, max_int(last - top - hinting, 0)},
                       .hint = {0, last - 1, columns, hinting && last > 1},
                       .prompt = {0, last, columns, 1}};
    draw_banner(console, canvas, layout->banner);
    if (console->sheet != SHEET_NONE)
        draw_sheet(console, canvas, layout->stage);
    else if (console->view.page.id)
        page_draw(console, canvas, inset(layout->stage));
}

static Layout plan(Console *console, Canvas *canvas, bool hinting)
{
    const ViewInspection *inspection = &console->view.inspection;
    return layout_plan(&(LayoutNeeds){
        .columns = canvas->columns,
        .rows = canvas->rows,
        .map_width = console->map->width,
        .map_height = console->map->height,
        .gutter = field_gutter(console->map),
        .team_rows = {roster_rows(console, SIDE_RED), roster_rows(console, SIDE_BLUE)},
        .banner_rows = banner_rows(console, canvas),
        .timeline = console->view.timeline.present,
        .heading = !console->view.banner[0] || chat_heading_matters(console),
        .hint = hinting,
        .inspector = inspection->open && console_body(console, inspection->body) &&
                     console->sheet == SHEET_NONE,
        .tall_chat = console->tall_chat && console->sheet == SHEET_NONE});
}

static void draw_match(Console *console, Canvas *canvas, bool hinting)
{
    const Layout *layout = &console->layout;
    console->layout = plan(console, canvas, hinting);
    if (console->sheet != SHEET_NONE) {
        draw_sheet(console, canvas, layout->stage);
    } else {
        field_draw(console, canvas, layout->field, layout->cell_width, false);
        roster_draw(console, canvas, layout->roster);
        inspector_draw(console, canvas, layout->inspector);
    }
    timeline_draw(console, canvas, layout->timeline);
    chat_draw(console, canvas, layout->chat);
    draw_banner(console, canvas, layout->banner);
    chat_draw_heading(console, canvas, layout->heading);
}

void screen_draw(Console *console, Canvas *canvas, const PromptLine *prompt)
{
    console->target_count = console->text_rows = 0;
    console->shown = (ScreenState){.columns = canvas->columns,
                                   .rows = canvas->rows,
                                   .typing = prompt && (prompt->text[0] || prompt->label[0])};
    bool hinting = prompt && hint_row_is_wanted(console, prompt);
    if (!console->map || console->view.page.id || console->sheet == SHEET_HELP ||
        console->sheet == SHEET_BRAIN)
        draw_whole(console, canvas, hinting);
    else
        draw_match(console, canvas, hinting);
    status_draw(console, canvas, console->layout.status);
    if (prompt) {
        hint_row_draw(console, canvas, console->layout.hint, prompt);
        prompt_row_draw(console, canvas, console->layout.prompt, prompt);
    }
}
