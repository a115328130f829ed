#include "maze/fixtures.h"
#include "scene/heat_map.h"
#include "support/test.h"

/* The topmost ring or disc that is centred on a cell of the first row, or NULL. */
static const DrawItem *mark_at(const DrawList *list, int column) {
    const DrawItem *found = NULL;
    for (const DrawItem *item = list->items; item < list->items + list->count; item++)
        if (item->kind == DRAW_RING && (int)item->ring.centre.x == column * CELL_SIZE)
            found = item;
    return found;
}

TEST(more_catches_make_a_larger_redder_disc) {
    Maze maze = fixture_parse("pearls: drawn\nM****\n", NULL);
    PlaytestResult result = {.width = 5,
                             .height = 1,
                             .catches = (int[]){0, 1, 0, 40, 0},
                             .most_catches = 40,
                             .dead_end_count = 1,
                             .dead_ends = &(Cell){4, 0}};
    DrawList list = {0};
    draw_list_begin(&list, 100, 100, 0);
    heat_map_draw(&list, &maze, &result);
    assert_null(mark_at(&list, 2));
    const DrawItem *few = mark_at(&list, 1), *many = mark_at(&list, 3), *end = mark_at(&list, 4);
    assert_true(few && many && many->ring.radius > 2 * few->ring.radius &&
                (many->colour & 0xff00) < (few->colour & 0xff00));
    assert_true(end && end->ring.thickness < end->ring.radius / 2);

    /* The maze has been resized since its test. */
    result.width = 4;
    draw_list_begin(&list, 100, 100, 0);
    heat_map_draw(&list, &maze, &result);
    assert_int_equal(list.count, 0);
    draw_list_free(&list);
    maze_free(&maze);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(more_catches_make_a_larger_redder_disc)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
