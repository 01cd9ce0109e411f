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
    int across = max_int(room.width / cell_width, 0), down = max_int(room.height, 0);
    int stride = 1;
    if (camera->whole && across > 0 && down > 0)
        stride = max_int(divide_up(map->width, across), divide_up(map->height, down));
    across = min_int(across, divide_up(map->width, stride));
    down = min_int(down, divide_up(map->height, stride));
    if (cell_is_set(focus) && !camera->panned) {
        camera->left = follow(camera->left, across, focus.x);
        camera->top = follow(camera->top, down, focus.y);
    }
    camera->left = clamp_int(camera->left, 0, map->width - across * stride);
    camera->top = clamp_int(camera->top, 0, map->height - down * stride);
    camera->box = (Box){room.x, room.y, across * cell_width, down};
    camera->cell_width = cell_width;
    camera->stride = stride;
}

void camera_pan(Camera *camera, int across, int down)
{
    camera->panned = true;
    camera->left += across * max_int(camera->box.width / 4, 1);
    camera->top += down * max_int(camera->box.height / 4, 1);
}

bool camera_shows_all(const Camera *camera, const Map *map)
{
    return camera->box.width * camera->stride >= map->width * camera->cell_width &&
           camera->box.height * camera->stride >= map->height;
}

bool camera_spot(const Camera *camera, Cell cell, int *x, int *y)
{
    if (camera->stride == 0 || cell.x < camera->left || cell.y < camera->top)
        return false;
    *x = camera->box.x + (cell.x - camera->left) / camera->stride * camera->cell_width;
    *y = camera->box.y + (cell.y - camera->top) / camera->stride;
    return box_holds(camera->box, *x, *y);
}

Cell camera_cell(const Camera *camera, const Map *map, int x, int y)
{
    if (!box_holds(camera->box, x, y))
        return NO_CELL;
    int stride = camera->stride;
    int across = camera->left + (x - camera->box.x) / camera->cell_width * stride + stride / 2;
    int down = camera->top + (y - camera->box.y) * stride + stride / 2;
    return cell_at(min_int(across, map->width - 1), min_int(down, map->height - 1));
}
