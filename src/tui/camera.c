#include "tui/camera.h"

static int divide_up(int amount, int by)
{
    return (amount + by - 1) / by;
}

/* Every move redraws the whole map, so the window jumps seldom and far. */
static int follow(int start, int span, int focus)
{
    int margin = span / 6;
    return focus < start + margin || focus >= start + span - margin ? focus - span / 2 : start;
}

void camera_frame(Camera *camera, const Map *map, Box room, int cell_width, Cell focus)
{
    int columns = max_int(room.width / cell_width, 0), rows = max_int(room.height, 0);
    camera->across = camera->whole && columns > 0 ? divide_up(map->width, columns) : 1;
    camera->down = camera->whole && rows > 0 ? divide_up(map->height, rows) : 1;
    columns = min_int(columns, divide_up(map->width, camera->across));
    rows = min_int(rows, divide_up(map->height, camera->down));
    if (cell_is_set(focus) && !camera->panned) {
        camera->left = follow(camera->left, columns, focus.x);
        camera->top = follow(camera->top, rows, focus.y);
    }
    camera->left = clamp_int(camera->left, 0, map->width - columns * camera->across);
    camera->top = clamp_int(camera->top, 0, map->height - rows * camera->down);
    camera->box = (Box){room.x, room.y, columns * cell_width, rows};
    camera->cell_width = cell_width;
}

void camera_pan(Camera *camera, int across, int down)
{
    camera->panned = true;
    camera->left += across * max_int(camera->box.width / 4, 1);
    camera->top += down * max_int(camera->box.height / 4, 1);
}

bool camera_shows_all(const Camera *camera, const Map *map)
{
    return camera->box.width * camera->across >= map->width * camera->cell_width &&
           camera->box.height * camera->down >= map->height;
}

bool camera_spot(const Camera *camera, Cell cell, int *x, int *y)
{
    if (camera->across == 0 || cell.x < camera->left || cell.y < camera->top)
        return false;
    *x = camera->box.x + (cell.x - camera->left) / camera->across * camera->cell_width;
    *y = camera->box.y + (cell.y - camera->top) / camera->down;
    return box_holds(camera->box, *x, *y);
}

Cell camera_cell(const Camera *camera, const Map *map, int x, int y)
{
    if (!box_holds(camera->box, x, y))
        return NO_CELL;
    int column = (x - camera->box.x) / camera->cell_width, row = y - camera->box.y;
    return cell_at(
        min_int(camera->left + column * camera->across + camera->across / 2, map->width - 1),
        min_int(camera->top + row * camera->down + camera->down / 2, map->height - 1));
}
