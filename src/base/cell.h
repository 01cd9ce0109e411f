/* Cells, rectangles and the eight directions. Lengths are in thousandths of a cell. */
#ifndef BASE_CELL_H
#define BASE_CELL_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/number.h"

typedef struct {
    int16_t x, y;
} Cell;

/* Both corners are inside; `from` is the top left. */
typedef struct {
    Cell from, to;
} Area;

#define NO_CELL ((Cell){-1, -1})
#define NO_AREA ((Area){{-1, -1}, {-1, -1}})

/* Clockwise from north, so odd directions are diagonal. */
typedef enum { DIR_N, DIR_NE, DIR_E, DIR_SE, DIR_S, DIR_SW, DIR_W, DIR_NW, DIR_NONE } Direction;
enum { DIR_COUNT = DIR_NONE, LENGTH_STRAIGHT = 1000, LENGTH_DIAGONAL = 1414 };

static inline Cell cell_at(int x, int y)
{
    return (Cell){(int16_t)x, (int16_t)y};
}

static inline bool cell_is_set(Cell cell)
{
    return cell.x >= 0;
}

static inline bool cell_same(Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Cell cell_step(Cell cell, Direction direction)
{
    static const int8_t dx[] = {0, 1, 1, 1, 0, -1, -1, -1, 0};
    static const int8_t dy[] = {-1, -1, 0, 1, 1, 1, 0, -1, 0};
    return cell_at(cell.x + dx[direction], cell.y + dy[direction]);
}

static inline int direction_length(Direction direction)
{
    return direction & 1 ? LENGTH_DIAGONAL : LENGTH_STRAIGHT;
}

/* The square of the straight-line distance, in whole cells. */
static inline int cell_distance2(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline bool cell_within(Cell a, Cell b, int cells)
{
    return cell_distance2(a, b) <= cells * cells;
}

/* The length of the walk if nothing were in the way. */
static inline int cell_open_length(Cell a, Cell b)
{
    int dx = abs(a.x - b.x), dy = abs(a.y - b.y);
    return max_int(dx, dy) * LENGTH_STRAIGHT +
           min_int(dx, dy) * (LENGTH_DIAGONAL - LENGTH_STRAIGHT);
}

static inline Area area_of(Cell cell)
{
    return (Area){cell, cell};
}

static inline bool area_is_set(Area area)
{
    return cell_is_set(area.from);
}

static inline bool area_holds(Area area, Cell cell)
{
    return cell.x >= area.from.x && cell.x <= area.to.x && cell.y >= area.from.y &&
           cell.y <= area.to.y;
}

static inline Cell area_centre(Area area)
{
    return cell_at((area.from.x + area.to.x) / 2, (area.from.y + area.to.y) / 2);
}

#endif
