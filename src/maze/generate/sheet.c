/* Draws a plan, and its mirror image. */
#include "sheet.h"

#include "core/memory.h"
#include "maze/generate.h"
#include "plan.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void sheet_put(Sheet sheet, int column, int row, char symbol) {
    *sheet_at(sheet, sheet.width - 1 - column, row) = (char)(symbol == '<'   ? '>'
                                                             : symbol == '>' ? '<'
                                                                             : symbol);
    *sheet_at(sheet, column, row) = symbol;
}

/* Both ends are included. */
static void draw_channel(Sheet sheet, int left, int top, int right, int bottom, char symbol) {
    for (int row = top; row <= bottom; row++)
        for (int column = left; column <= right; column++)
            sheet_put(sheet, column, row, symbol);
}

static void draw_centred(Sheet sheet, int row, const char *odd, const char *even) {
    Text symbols = text_of(sheet.width % 2 ? odd : even);
    memcpy(sheet_at(sheet, (sheet.width - (int)symbols.size) / 2, row), symbols.start,
           symbols.size);
}

static void draw_lattice(Sheet sheet, const Plan *plan) {
    const int *columns = plan->columns.at, *rows = plan->rows.at;
    for (int j = 0; j < plan->rows.count; j++) {
        for (int i = 0; i < plan->columns.count; i++) {
            const Mesh *mesh = plan_mesh(plan, (Cell){(int16_t)i, (int16_t)j});
            int right = i + 1 < plan->columns.count ? columns[i + 1] : sheet.width / 2;
            if (mesh->ways & way_of(DIR_RIGHT))
                draw_channel(sheet, columns[i], rows[j], right, rows[j],
                             mesh->is_mouth ? '-' : '*');
            if (mesh->ways & way_of(DIR_DOWN))
                draw_channel(sheet, columns[i], rows[j], columns[i], rows[j + 1], '*');
            if (mesh->is_mouth)
                sheet_put(sheet, 0, rows[j], 'T');
        }
    }
}

static void draw_den(Sheet sheet, const Plan *plan) {
    int top = plan->rows.at[plan->den_row], bottom = plan->rows.at[plan->den_row + 1];
    int middle = (top + bottom) / 2, outward = plan->door_faces_down ? 1 : -1;
    draw_centred(sheet, middle - 2 * outward, "F", "-F");
    draw_centred(sheet, middle, "3GPG4", "3GPGG4");
    draw_centred(sheet, middle + outward, "-", "--");
    draw_centred(sheet, middle + 2 * outward, "1-X-2", "1-XX-2");
}

/* In place of any pearl in the outer quarter of the width, within these rows. */
static void draw_conches(Sheet sheet, int top, int bottom, Random *random) {
    int column, row;
    do {
        column = random_below(random, sheet.width / 4);
        row = random_between(random, top, bottom);
    } while (*sheet_at(sheet, column, row) != '*');
    sheet_put(sheet, column, row, 'O');
}

Sheet sheet_draw(Random *random, int width, int height) {
    assert(maze_can_generate(width, height));
    Plan plan = plan_make(random, width, height);
    Sheet sheet = {width, height, memory_allocate(width, height)};
    memset(sheet.symbols, '.', width * height);
    draw_lattice(sheet, &plan);
    draw_den(sheet, &plan);
    draw_centred(sheet, plan.rows.at[plan.crab_row], "M", "-M");
    draw_conches(sheet, 0, height / 4, random);
    draw_conches(sheet, height - 1 - height / 4, height - 1, random);
    free(plan.meshes);
    return sheet;
}

void sheet_finish(Sheet sheet, Buffer *out) {
    buffer_printf(out, "pearls: drawn\n\n");
    for (int row = 0; row < sheet.height; row++)
        buffer_printf(out, "%.*s\n", sheet.width, sheet_at(sheet, 0, row));
    free(sheet.symbols);
}
