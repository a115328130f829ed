/* Shares the window between the pool and its two panels, and fills those with gauges. The panels
 * stand at the sides of a wide window, unless the pool would be much larger between rows. */
#include "panels.h"

/* The panels are designed in a space of at least this size. */
enum { SPACE_WIDTH = 448, SPACE_HEIGHT = 540, GAP = 6, PADDING = 3 };
enum { LEAST_COLUMN = GAUGE_WIDTH + 2 * PADDING + 8, WIDEST_COLUMN = 176, WIDEST_ROW = 720 };
enum { CAPTION_HEIGHT = 34 };

static float row_height(const Group *group) {
    return group->count ? group->gauges[0].height : 0;
}

static float rows_height(const Group *pair) {
    return row_height(&pair[0]) + row_height(&pair[1]) + PADDING;
}

/* A line that had a row to itself needs a gauge's room in a column. */
static float height_in_column(const Gauge *gauge) {
    return fmaxf(gauge->height, GAUGE_HEIGHT) + PADDING;
}

static float column_height(const Group *pair) {
    float height = 4 * PADDING;
    for (const Group *group = pair; group < pair + 2; group++)
        for (int i = 0; i < group->count; i++)
            height += height_in_column(&group->gauges[i]);
    return height;
}

static void aim(Layout *layout, const Scene *scene, Box middle) {
    layout->middle = middle;
    layout->pool = view_of_players(scene, view_box_to_pixels(layout->panels, middle),
                                   layout->panels.scale, &layout->scrolls);
}

static Point pool_size(const Layout *layout, const Scene *scene) {
    Box bounds = pool_bounds(scene->maze);
    float zoom = layout->pool.scale / layout->panels.scale;
    return layout->scrolls ? (Point){layout->middle.width, layout->middle.height}
                           : (Point){bounds.width * zoom, bounds.height * zoom};
}

static Box between_rows(const Layout *layout, Box window) {
    box_take_top(&window, rows_height(&layout->groups[GROUP_SCORES]) + GAP);
    box_take_bottom(&window, rows_height(&layout->groups[GROUP_POOL]) + GAP);
    return window;
}

static Box between_columns(Box window) {
    return box_centred(window, window.width - 2 * (LEAST_COLUMN + GAP), window.height);
}

/* They keep close to a pool that does not fill the window. */
static void place_rows(Layout *layout, const Scene *scene, Box window) {
    aim(layout, scene, between_rows(layout, window));
    bool has_caption = scene->options->expects_advice && !layout->scrolls;
    if (has_caption) {
        box_take_bottom(&window, CAPTION_HEIGHT);
        aim(layout, scene, between_rows(layout, window));
    }
    Point pool = pool_size(layout, scene);
    Box middle = box_centred(layout->middle, fmaxf(pool.x, SPACE_WIDTH),
                             fminf(fmaxf(pool.y + 2 * GAP, 300), layout->middle.height));
    Box row = box_centred(middle, fminf(middle.width, WIDEST_ROW) - 2 * GAP, 0);
    float above = rows_height(&layout->groups[GROUP_SCORES]);
    layout->middle = middle;
    layout->first = (Box){row.x, middle.y - above, row.width, above};
    layout->second =
        (Box){row.x, middle.y + middle.height, row.width, rows_height(&layout->groups[GROUP_POOL])};
    if (has_caption)
        layout->caption = (Box){row.x, layout->second.y + layout->second.height + GAP / 2.0F,
                                row.width, CAPTION_HEIGHT};
}

static void place_columns(Layout *layout, const Scene *scene, Box window) {
    aim(layout, scene, between_columns(window));
    if (scene->options->expects_advice && !layout->scrolls) {
        layout->caption = between_columns(box_take_bottom(&window, CAPTION_HEIGHT));
        aim(layout, scene, between_columns(window));
    }
    Group *seats = &layout->groups[GROUP_SEATS];
    if (layout->scrolls)
        seats->gauges[seats->count++] = (Gauge){minimap_draw, 0, MAP_HEIGHT};
    Box middle = box_centred(window, fmaxf(pool_size(layout, scene).x, SPACE_WIDTH), window.height);
    float width = fminf(middle.x - GAP, WIDEST_COLUMN);
    float left = column_height(&layout->groups[GROUP_SCORES]);
    float right = column_height(&layout->groups[GROUP_POOL]);
    float zoom = fminf(width / LEAST_COLUMN, (window.height - 2 * GAP) / fmaxf(left, right));
    float margin = fminf((middle.x - width) / 2 - GAP / 2.0F, 4 * GAP);
    float top = (window.height - fmaxf(left, right) * zoom) / 2;
    layout->middle = middle;
    layout->zoom = zoom;
    layout->first = (Box){middle.x - width - margin, top, width, left * zoom};
    layout->second = (Box){middle.x + middle.width + margin, top, width, right * zoom};
}

Layout layout_make(const DrawList *list, const Scene *scene) {
    const float worth_rows = 1.15F;
    float unit =
        view_fit((PixelBox){0, 0, list->width, list->height}, SPACE_WIDTH, SPACE_HEIGHT).scale;
    Box window = {0, 0, (float)list->width / unit, (float)list->height / unit};
    Layout layout = {.panels = {.scale = unit}, .window = window, .zoom = 1};
    gauges_choose(layout.groups, scene);
    if (between_columns(window).width >= SPACE_WIDTH) {
        aim(&layout, scene, between_rows(&layout, window));
        float in_rows = layout.scrolls ? 0 : layout.pool.scale;
        aim(&layout, scene, between_columns(window));
        layout.has_columns = (layout.scrolls ? 0 : layout.pool.scale * worth_rows) >= in_rows;
    }
    (layout.has_columns ? place_columns : place_rows)(&layout, scene, window);
    Point pool = pool_size(&layout, scene);
    layout.shore = layout.has_columns
                       ? box_centred(layout.middle, pool.x, pool.y)
                       : (Box){layout.middle.x, layout.first.y, layout.middle.width,
                               layout.first.height + layout.middle.height + layout.second.height};
    return layout;
}

static void fill_row(DrawList *list, const Scene *scene, const Group *group, Box *room) {
    Box row = box_take_top(room, row_height(group));
    float width = row.width / (float)int_max(group->count, 1);
    for (const Gauge *gauge = group->gauges; gauge < group->gauges + group->count; gauge++)
        gauge->draw(list, scene, box_take_left(&row, width), gauge->player);
}

static void fill_column(DrawList *list, const Scene *scene, const Group *group, Box *room) {
    for (const Gauge *gauge = group->gauges; gauge < group->gauges + group->count; gauge++)
        gauge->draw(list, scene,
                    box_centred(box_take_top(room, height_in_column(gauge)), room->width,
                                height_in_column(gauge) - PADDING),
                    gauge->player);
}

/* A pool that scrolls is cut off by its panels, so they fill their sides of the window. */
static Box out_to_the_edges(const Layout *layout, Box panel) {
    Box window = layout->window;
    Box middle = layout->middle;
    if (panel.x + panel.width <= middle.x + 1)
        return box_take_left(&window, middle.x);
    if (panel.y + panel.height <= middle.y + 1)
        return box_take_top(&window, middle.y);
    if (layout->has_columns)
        box_take_left(&window, middle.x + middle.width);
    else
        box_take_top(&window, middle.y + middle.height);
    return window;
}

static void draw_panel(DrawList *list, const Scene *scene, const Layout *layout, Box box,
                       const Group *pair) {
    list->view = layout->panels;
    if (layout->scrolls)
        draw_box(list, out_to_the_edges(layout, box), 0, COLOUR_PANEL);
    else
        draw_box(list, box, 14, COLOUR_PANEL);
    list->view = (View){layout->panels.scale * layout->zoom,
                        view_to_pixels(layout->panels, (Point){box.x, box.y})};
    Box room = {PADDING, layout->has_columns ? 2 * PADDING : 1,
                box.width / layout->zoom - 2 * PADDING, box.height};
    for (const Group *group = pair; group < pair + 2; group++)
        (layout->has_columns ? fill_column : fill_row)(list, scene, group, &room);
}

void panels_draw(DrawList *list, const Scene *scene, const Layout *layout) {
    draw_panel(list, scene, layout, layout->first, &layout->groups[GROUP_SCORES]);
    draw_panel(list, scene, layout, layout->second, &layout->groups[GROUP_POOL]);
    list->view = layout->panels;
}
