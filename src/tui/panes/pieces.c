/* What lies and moves on the map. Later things are drawn over earlier ones. */
#include "tui/panes/panes.h"

/* Of an enemy that nobody has seen for this long, a mark would only mislead. */
enum { FORGOTTEN_TICKS = 30 * TICKS_PER_SECOND };

static bool is_on_map(const Console *console, int id)
{
    const ViewBody *body = console_body(console, id);
    return body && body->alive && body->known != KNOWN_NOT && body->age < FORGOTTEN_TICKS;
}

static bool is_taken(const Console *console, Cell cell)
{
    for (int id = 0; id < BODY_MAX; id++)
        if (is_on_map(console, id) && cell_same(console->view.bodies[id].cell, cell))
            return true;
    return false;
}

/* An overlay's names would be unreadable with digits in them, and a shrunken map is too crowded. */
static void draw_items(const Console *console, Canvas *canvas)
{
    const Map *map = console->map;
    if (console->preferences.overlay != OVERLAY_NONE || camera_is_shrunk(&console->camera))
        return;
    for (int i = 0; i < map->item_count; i++) {
        const MapItem *item = &map->items[i];
        if (!console->view.item_gone[i])
            field_put(console, canvas, item->cell, symbol_item_style(item->kind),
                      symbol_text(canvas, (Symbol)(SYMBOL_HEALTH + item->kind)));
    }
}

static int part_way(int from, int to, int thirds)
{
    return (3 * from + (to - from) * thirds + 1) / 3;
}

/* Two sparks show who fires at whom, for a fraction of the bytes that a whole line would cost. */
static void draw_shots(const Console *console, Canvas *canvas)
{
    for (int i = 0; i < console->view.shot_count; i++) {
        const ViewShot *shot = &console->view.shots[i];
        for (int thirds = 1; thirds <= 2; thirds++) {
            Cell cell = cell_at(part_way(shot->from.x, shot->to.x, thirds),
                                part_way(shot->from.y, shot->to.y, thirds));
            if (map_holds(console->map, cell) &&
                console->map->tiles[map_index(console->map, cell)] != TILE_WALL)
                field_put(console, canvas, cell, side_ink(shot->side),
                          symbol_text(canvas, SYMBOL_SHOT));
        }
    }
}

static void draw_body(const Console *console, Canvas *canvas, int id)
{
    const View *view = &console->view;
    int x, y;
    if (!is_on_map(console, id) || !camera_spot(&console->camera, view->bodies[id].cell, &x, &y))
        return;
    Style style = news_style(body_side(id), view->bodies[id].known, view->bodies[id].age);
    if (id == console->selected && style & STYLE_REVERSE)
        style = (style & ~STYLE_INK) | INK_ACCENT;
    canvas_put(canvas, x, y, style, body_letter(view, id).text);
    if (console->camera.cell_width == 2)
        canvas_put(canvas, x + 1, y, style & ~STYLE_UNDERLINE,
                   view->bodies[id].known == KNOWN_HEARD ? "?" : " ");
}

/* A flag flies beside whoever stands on its cell, so that neither hides the other. */
static Cell flying_cell(const Console *console, Cell cell)
{
    static const Direction tries[] = {DIR_NONE, DIR_E, DIR_W, DIR_N, DIR_S, DIR_NE, DIR_NW};
    for (int i = 0; i < ARRAY_LEN(tries); i++) {
        Cell beside = cell_step(cell, tries[i]);
        if (map_holds(console->map, beside) && !is_taken(console, beside))
            return beside;
    }
    return cell;
}

/* By the newer news, of the flag or of its carrier. NO_CELL if all that is known is that it left.
 */
static Cell flag_cell(const Console *console, Side side)
{
    const ViewFlag *flag = &console->view.flags[side];
    if (flag->known == KNOWN_NOT)
        return NO_CELL;
    if (flag->state != FLAG_CARRIED)
        return flag->cell;
    if (is_on_map(console, flag->carrier) && console->view.bodies[flag->carrier].age <= flag->age)
        return console->view.bodies[flag->carrier].cell;
    return cell_same(flag->cell, console->map->flags[side]) ? NO_CELL : flag->cell;
}

static void draw_flag(const Console *console, Canvas *canvas, Side side)
{
    const ViewFlag *flag = &console->view.flags[side];
    const char *text = symbol_text(canvas, symbol_of_flag(side));
    Style style = news_style(side, flag->known, flag->age);
    Cell cell = flag_cell(console, side);
    int x, y;
    if (!cell_is_set(cell) || !camera_spot(&console->camera, cell, &x, &y))
        return;
    if (camera_is_shrunk(&console->camera) ||
        (console->camera.cell_width == 2 && is_taken(console, cell)))
        canvas_put(canvas, min_int(x + 1, console->camera.box.x + console->camera.box.width - 1), y,
                   style, text);
    else
        field_put(console, canvas, flying_cell(console, cell), style, text);
}

void pieces_draw(const Console *console, Canvas *canvas)
{
    const View *view = &console->view;
    draw_items(console, canvas);
    draw_shots(console, canvas);
    for (Side side = SIDE_RED; side < SIDE_COUNT; side++)
        if (view->flags[side].state != FLAG_HOME || view->flags[side].known == KNOWN_NOT)
            field_put(console, canvas, console->map->flags[side], side_ink(side),
                      symbol_text(canvas, SYMBOL_STAND));
    for (int id = 0; id < BODY_MAX; id++)
        draw_body(console, canvas, id);
    const BodyId foremost[] = {view->flags[SIDE_RED].carrier, view->flags[SIDE_BLUE].carrier,
                               console->selected, view->body};
    for (int i = 0; i < ARRAY_LEN(foremost); i++)
        draw_body(console, canvas, foremost[i]);
    draw_flag(console, canvas, SIDE_RED);
    draw_flag(console, canvas, SIDE_BLUE);
}
