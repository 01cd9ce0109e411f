#include "tui/layout.h"

#include "base/number.h"

enum {
    ROSTER_WIDTH = 27,
    ROSTER_NARROWEST = 13,
    INSPECTOR_WIDEST = 96,
    /* With this much below the map, the inspector need not take the roster's place. */
    ROOMY_COLUMNS = 90,
    ROOMY_ROWS = 12,
};

typedef struct {
    int cell_width;
    int sidebar; /* columns for the rosters beside the map; with none they may go below it */
    bool below;
} Shape;

static int field_width(const LayoutNeeds *needs, int cell_width)
{
    return needs->gutter + needs->map_width * cell_width;
}

static int abreast_rows(const LayoutNeeds *needs)
{
    return max_int(needs->team_rows[0], needs->team_rows[1]);
}

/* Square cells if they fit, with the rosters beside the map or else below it. */
static Shape choose_shape(const LayoutNeeds *needs, int stage_rows)
{
    bool fits_below = needs->map_height + 1 + abreast_rows(needs) <= stage_rows;
    for (int cell_width = 2; cell_width >= 1; cell_width--) {
        int spare = needs->columns - field_width(needs, cell_width);
        if (spare >= ROSTER_WIDTH)
            return (Shape){cell_width, spare, false};
        if (spare >= 0 && fits_below)
            return (Shape){cell_width, 0, true};
    }
    int spare = needs->columns - field_width(needs, 1);
    if (spare >= ROSTER_NARROWEST)
        return (Shape){1, spare, false};
    return (Shape){1, needs->columns >= 70 ? ROSTER_WIDTH : 0, false};
}

static Box take_last_row(Box *rest, bool wanted)
{
    int rows = wanted && rest->height > 0;
    rest->height -= rows;
    return (Box){rest->x, rest->y + rest->height, rest->width, rows};
}

/* Cuts columns from the right of `rest`. */
static Box take_columns(Box *rest, int columns)
{
    rest->width -= columns;
    return (Box){rest->x + rest->width, rest->y, columns, rest->height};
}

static void plan_stage(const LayoutNeeds *needs, Layout *layout, Box *rest)
{
    int fixed = needs->banner_rows + needs->heading + needs->timeline;
    int free_rows = rest->height - fixed;
    int least_chat = free_rows < 19 ? min_int(3, free_rows / 2) : free_rows / 4 - needs->timeline;
    int most = needs->tall_chat ? 0 : free_rows - least_chat;
    Shape shape = choose_shape(needs, most);
    int stacked = needs->team_rows[0] + needs->team_rows[1];
    int beside = !shape.sidebar ? 0 : stacked - 2 <= most ? stacked : abreast_rows(needs);
    int wanted = max_int(needs->map_height + 1, beside);
    layout->cell_width = shape.cell_width;
    layout->stage = layout->field = box_take_rows(rest, min_int(wanted, most));
    layout->roster = take_columns(&layout->field, shape.sidebar);
    if (shape.below && (!needs->inspector || rest->height - abreast_rows(needs) > ROOMY_ROWS)) {
        layout->roster = box_take_rows(rest, abreast_rows(needs));
        layout->stage.height += layout->roster.height;
    }
}

static void plan_inspector(Layout *layout, Box *rest)
{
    bool roomy = rest->width >= ROOMY_COLUMNS && rest->height >= ROOMY_ROWS;
    if (roomy || layout->roster.x == 0 || layout->roster.width < ROSTER_WIDTH) {
        layout->inspector = take_columns(rest, min_int(rest->width / 2, INSPECTOR_WIDEST));
        return;
    }
    layout->inspector = layout->roster;
    if (layout->banner.height == 0 && layout->timeline.height == 0)
        layout->inspector.height += take_columns(rest, layout->roster.width).height;
    layout->roster = (Box){0};
}

Layout layout_plan(const LayoutNeeds *needs)
{
    Layout layout = {0};
    Box rest = {0, 0, needs->columns, needs->rows};
    layout.prompt = take_last_row(&rest, true);
    layout.status = box_take_rows(&rest, 1);
    plan_stage(needs, &layout, &rest);
    layout.timeline = box_take_rows(&rest, needs->timeline);
    layout.banner = box_take_rows(&rest, min_int(needs->banner_rows, rest.height - 1));
    /* The hint borrows a row of the chat, so that the map stays still while a person types. */
    layout.hint = take_last_row(&rest, needs->hint && rest.height > 2);
    if (needs->inspector && !needs->tall_chat)
        plan_inspector(&layout, &rest);
    layout.heading = box_take_rows(&rest, needs->heading && rest.height > 1);
    layout.chat = rest;
    return layout;
}
