#include "tui/forage_screen.h"

enum { PANEL_WIDTH = 28, BRAIN_WIDTH = 38 };

typedef struct {
    Canvas *canvas;
    const ForageScene *scene;
    Box box;
    Cell origin; /* the cell at the box's top left */
    int scale;   /* columns for a cell */
} MazePane;

static void draw_cell(const MazePane *pane, Cell cell, Style style, const char *text, int width)
{
    int x = pane->box.x + (cell.x - pane->origin.x) * pane->scale;
    int y = pane->box.y + cell.y - pane->origin.y;
    if (cell_is_set(cell) && box_holds(pane->box, x, y))
        canvas_fill(pane->canvas, (Box){x, y, width, 1}, style, text);
}

static void draw_tile(const MazePane *pane, Cell cell)
{
    static const char *const tiles[] = {"#", "~", " ", "^", ">", "v", "<"};
    const ForageScene *scene = pane->scene;
    Tile tile = scene->map->tiles[map_index(scene->map, cell)];
    if (tile == TILE_WALL)
        draw_cell(pane, cell, INK_WALL, pane->canvas->unicode ? "▒" : "#", pane->scale);
    else if (tile != TILE_FLOOR)
        draw_cell(pane, cell, INK_CHASM, tiles[tile], pane->scale);
    else if (cell_within(cell, scene->agents[scene->selected].cell, scene->notice_radius))
        draw_cell(pane, cell, INK_FLOOR, ".", 1);
}

static const char *agent_mark(int agent, char mark[2])
{
    mark[0] = (char)(agent < 26 ? 'A' + agent : '@');
    mark[1] = '\0';
    return mark;
}

static void draw_maze(Canvas *canvas, const ForageScene *scene, Box box, int scale)
{
    const ForagerView *selected = &scene->agents[scene->selected];
    int columns = box.width / scale;
    Cell origin =
        cell_at(clamp_int(selected->cell.x - columns / 2, 0, scene->map->width - columns),
                clamp_int(selected->cell.y - box.height / 2, 0, scene->map->height - box.height));
    MazePane pane = {canvas, scene, box, origin, scale};
    char mark[2];
    for (int y = 0; y < box.height; y++)
        for (int x = 0; x < columns; x++)
            draw_tile(&pane, cell_at(origin.x + x, origin.y + y));
    draw_cell(&pane, selected->destination, INK_ACCENT, "+", 1);
    for (int i = 0; i < scene->agent_count; i++)
        draw_cell(&pane, scene->agents[i].cell, INK_BLUE | STYLE_BOLD, agent_mark(i, mark), 1);
    for (int i = 0; i < scene->gold_count; i++)
        draw_cell(&pane, scene->gold[i], INK_ITEM | STYLE_BOLD, "$", 1);
    draw_cell(&pane, selected->cell, INK_BLUE | STYLE_BOLD | STYLE_REVERSE,
              agent_mark(scene->selected, mark), 1);
}

static void draw_agents(Canvas *canvas, const ForageScene *scene, Box box)
{
    int rows = box.height - 1;
    int first = clamp_int(scene->selected - rows / 2, 0, max_int(0, scene->agent_count - rows));
    char mark[2];
    canvas_printf(canvas, box.x, box.y, box.width, INK_FAINT, "%-6s %-14s %5s", "agent", "state",
                  "score");
    for (int i = first; i < min_int(scene->agent_count, first + rows); i++) {
        int y = box.y + 1 + i - first;
        Style style = i == scene->selected ? STYLE_BOLD : INK_PLAIN;
        canvas_printf(canvas, box.x, y, 6, style, "%s %d", agent_mark(i, mark), i + 1);
        canvas_text(canvas, box.x + 7, y, 14, style, scene->agents[i].state);
        canvas_printf(canvas, box.x + 22, y, 5, style, "%5d", scene->agents[i].score);
    }
}

/* The rows run on into further columns; if they still do not fit, the lit ones are kept in view. */
static void draw_brain(Canvas *canvas, const ForageScene *scene, Box box)
{
    if (box.height <= 0)
        return;
    int room = max_int(1, box.width / BRAIN_WIDTH) * box.height, first = 0;
    for (int i = room; i < scene->row_count; i++)
        if (scene->rows[i].running)
            first = i + 1 - room;
    for (int i = 0; i < min_int(room, scene->row_count); i++) {
        const ViewBrainRow *row = &scene->rows[first + i];
        canvas_printf(canvas, box.x + i / box.height * BRAIN_WIDTH, box.y + i % box.height,
                      BRAIN_WIDTH - 1, row->running ? INK_ACCENT | STYLE_BOLD : INK_PLAIN,
                      "%c %*s%s", row->running ? '>' : ' ', row->depth, "", row->text);
    }
}

static void draw_bars(Canvas *canvas, const ForageScene *scene)
{
    int seconds = scene->now / TICKS_PER_SECOND;
    const char *pace = scene->over ? "  over" : scene->paused ? "  paused" : "";
    canvas_printf(canvas, 0, 0, canvas->columns, STYLE_BOLD,
                  "Forage  brain %s  gold %d  %d:%02d  %dx%s", scene->brain, scene->gathered,
                  seconds / 60, seconds % 60, scene->speed, pace);
    if (canvas->rows > 1)
        canvas_text(canvas, 0, canvas->rows - 1, canvas->columns, INK_FAINT,
                    "q quit  Space pause  . step  + - speed  Tab next agent    $ gold  + its goal");
}

void forage_screen_draw(Canvas *canvas, const ForageScene *scene)
{
    int room = max_int(0, canvas->columns - PANEL_WIDTH - 1), rows = max_int(0, canvas->rows - 2);
    int scale = scene->map->width * 2 <= room ? 2 : 1;
    Box maze = {0, 1, min_int(room, scene->map->width * scale), min_int(rows, scene->map->height)};
    int upper = max_int(maze.height, min_int(rows / 2, scene->agent_count + 1));
    draw_maze(canvas, scene, maze, scale);
    draw_agents(canvas, scene, (Box){maze.width + 1, 1, PANEL_WIDTH, upper});
    draw_brain(canvas, scene, (Box){0, 1 + upper, canvas->columns, rows - upper});
    draw_bars(canvas, scene);
}
