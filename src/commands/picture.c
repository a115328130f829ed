#include "picture.h"

#include "output.h"
#include "scene/assets.h"
#include "scene/heat_map.h"
#include "scene/pool.h"
#include "sources.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

/* In the picture's pixels. */
enum { LARGEST_CELL = 32, LONGEST_SIDE = 4200, KEY_HEIGHT = 48, KEY_LEAST_WIDTH = 480 };

static void draw_picture(DrawList *list, const Maze *maze, bool graph, const PlaytestResult *heat) {
    Box bounds = pool_bounds(maze);
    int longest = (int)(bounds.width > bounds.height ? bounds.width : bounds.height);
    int cell = int_min(LARGEST_CELL, LONGEST_SIDE * CELL_SIZE / longest);
    PixelBox pool = {0, 0, (int)bounds.width * cell / CELL_SIZE,
                     (int)bounds.height * cell / CELL_SIZE};
    if (heat)
        pool.width = int_max(pool.width, KEY_LEAST_WIDTH);
    draw_list_begin(list, pool.width, pool.height + (heat ? KEY_HEIGHT : 0),
                    pool_rock_colour(maze, false));
    View whole = list->view;
    list->view = pool_fit(maze, pool);
    pool_draw(list, maze, false);
    if (!heat)
        pool_draw_items(list, maze, NULL);
    pool_draw_starts(list, maze);
    if (graph)
        pool_draw_graph(list, maze);
    if (heat) {
        heat_map_draw(list, maze, heat);
        list->view = whole;
        Box key = {0, (float)pool.height, (float)pool.width, KEY_HEIGHT};
        draw_box(list, key, 0, COLOUR_PANEL);
        heat_map_draw_key(list, heat, key);
    }
}

static Art *open_art(void) {
    char *folder = data_folder_require();
    if (!folder)
        return NULL;
    Buffer error = {0};
    Art *art = art_open(folder, SPRITE_NAMES, &error);
    if (!art)
        fprintf(stderr, "skitterpool: %s\n", error.bytes);
    buffer_free(&error);
    free(folder);
    return art;
}

int picture_save(const Request *request, const Maze *maze, const PlaytestResult *heat) {
    Art *art = open_art();
    if (!art)
        return STATUS_BAD_INPUT;
    DrawList list = {0};
    draw_picture(&list, maze, request->has[OPT_GRAPH], heat);
    Image image = art_render(art, &list);
    draw_list_free(&list);
    art_close(art);
    int code = image_save_png(&image, request->output, output_mode(request));
    image_free(&image);
    return output_status(request->output, code);
}

int picture_check(const Request *request) {
    const char *extension = strrchr(request->output, '.');
    if (!extension || !text_is(text_of(extension), ".png"))
        return usage_error(request->command, "the picture is a PNG, so -o takes a name that ends "
                                             "in .png");
    return output_check(request, request->output) ? STATUS_FINE : STATUS_BAD_INPUT;
}
