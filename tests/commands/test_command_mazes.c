/* The commands for making mazes: check, generate, import, render and playtest. */
#include "platform/folders.h"
#include "shell.h"

#include <SDL_image.h>
#include <stdlib.h>

TEST(check_goes_through_every_file) {
    Shell shell = shell_open();
    shell_write(&shell, "good.txt", "pearls: drawn\nM*O\n");
    shell_write(&shell, "bad.txt", "# one\nM*?*\n");
    shell_run(&shell, 0, "skitterpool check good.txt");
    assert_string_equal(shell.out.bytes,
                        "good.txt: ok, 3x1, 1 pearl, 1 conch, 0 hunters, 2 nodes, 1 edge\n");
    shell_run(&shell, 1,
              "mkdir empty; skitterpool check bad.txt missing.txt empty /dev/zero pool.txt");
    assert_has(&shell.err, "bad.txt:2:3: error: unknown character `?`");
    assert_has(&shell.err, "\nM*?*\n  ^\n");
    assert_has(&shell.err, "missing.txt: error: No such file");
    assert_has(&shell.err, "empty: error: there is no maze in this folder");
    assert_has(&shell.err, "/dev/zero: error: the file is larger than 1 MiB");
    assert_has(&shell.out, "pool.txt: ok, 19x13");

    shell_run(&shell, 1, "skitterpool check --json good.txt bad.txt missing.txt pool.txt");
    assert_int_equal(shell.err.size, 0);
    assert_int_equal(count_of_part(&shell.out, "}\n"), 4);
    assert_has(
        &shell.out,
        "{\"file\":\"good.txt\",\"ok\":true,\"name\":\"\",\"width\":3,\"height\":1,"
        "\"hunters\":0,\"pearls\":1,\"conches\":[[2,0]],\"nodes\":["
        "{\"cell\":[0,0],\"pos\":[0,0],\"type\":\"default\",\"adjacent\":[[2,0]]},"
        "{\"cell\":[2,0],\"pos\":[32,0],\"type\":\"default\",\"adjacent\":[[0,0]]}],"
        "\"rules\":null,\"wild_because\":null,\"theme\":\"sand\",\"dark\":false,\"species\":[],"
        "\"oysters\":[],\"nests\":[],\"goals\":[{\"kind\":\"gather\"}],\"par\":null,\"feat\":null,"
        "\"hints\":0}\n"
        "{\"file\":\"bad.txt\",\"ok\":false,\"errors\":[{\"line\":2,\"column\":3,"
        "\"message\":\"unknown character");
    assert_has(&shell.out, "\"errors\":[{\"line\":0,\"column\":0,\"message\":\"No such file");
    assert_has(&shell.out, "\"type\":\"den\"");
    assert_has(&shell.out, "\"type\":\"tunnel\"");
    shell_close(&shell);
}

TEST(generate_follows_its_seed_and_size) {
    Shell shell = shell_open();
    shell_run(&shell, 0, "skitterpool generate --seed 7 --size 32x21 -o a.txt");
    assert_int_equal(shell.out.size, 0);
    shell_run(&shell, 0, "skitterpool check a.txt");
    assert_has(&shell.out, "ok, 32x21");
    shell_run(&shell, 0, "skitterpool generate --seed 7 --size 32x21 | cmp - a.txt");
    shell_run(&shell, 1, "skitterpool generate --seed 8 --size 32x21 | cmp - a.txt");
    shell_run(&shell, 1, "skitterpool generate -o b.txt; skitterpool generate | cmp - b.txt");
    shell_close(&shell);
}

TEST(import_keeps_its_notes_out_of_the_maze) {
    Shell shell = shell_open();
    shell_write(&shell, "board.lay", "%%%%%%%\n%P...o%\n%.%%%.%\n%....G%\n%%%%%%%\n");
    shell_run(&shell, 0, "skitterpool import board.lay >board.txt");
    assert_has(&shell.err, "board.lay: note: ");
    shell_run(&shell, 0, "skitterpool check board.txt");
    assert_has(&shell.out, "9 pearls, 1 conch, 1 hunter,");
    shell_write(&shell, "odd.lay", "%%%%%\n%P.Z%\n%%%%%\n");
    shell_run(&shell, 1, "skitterpool import odd.lay -o board.txt --force");
    assert_has(&shell.err, "odd.lay:2:4: error: ");
    shell_run(&shell, 0, "skitterpool check board.txt");
    shell_close(&shell);
}

TEST(import_is_told_what_is_rock) {
    Shell shell = shell_open();
    shell_write(&shell, "tiles.csv", "40,41,41,42\n17,17,17,17\n17,-1,-1,17\n17,17,17,17\n");
    shell_run(&shell, 1, "skitterpool import tiles.csv");
    assert_has(&shell.err, "--rock LIST");
    shell_run(&shell, 0, "skitterpool import tiles.csv --rock -1,40-42 -o tiles.txt");
    shell_run(&shell, 0, "skitterpool check tiles.txt");
    assert_has(&shell.out, "4x3, 8 pearls");
    shell_close(&shell);
}

static SDL_Surface *load_picture(const Shell *shell, const char *name) {
    char *path = path_join(shell->folder, name);
    SDL_Surface *loaded = IMG_Load(path);
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    free(path);
    return picture;
}

/* How much redder than blue the middle of a cell is, at 32 pixels to a cell. */
static int warmth_of_cell(const Shell *shell, const char *name, int column, int row) {
    SDL_Surface *picture = load_picture(shell, name);
    uint32_t pixel =
        ((const uint32_t *)picture->pixels)[(48 + 32 * row) * picture->w + 48 + 32 * column];
    SDL_FreeSurface(picture);
    return (int)(pixel >> 16 & 0xff) - (int)(pixel & 0xff);
}

TEST(render_draws_the_pool_and_its_graph) {
    Shell shell = shell_open();
    shell_write(&shell, "bend.txt", "pearls: drawn\nM*---\n....-\n....-\n....*\n");
    shell_run(&shell, 0, "skitterpool render bend.txt -o plain.png");
    shell_run(&shell, 0, "skitterpool render bend.txt -o graph.png --graph");
    assert_int_equal(shell.err.size, 0);
    SDL_Surface *picture = load_picture(&shell, "plain.png");
    assert_int_equal(picture->w, 224);
    assert_int_equal(picture->h, 192);
    SDL_FreeSurface(picture);
    assert_true(warmth_of_cell(&shell, "plain.png", 0, 0) > 50);  /* the crab */
    assert_true(warmth_of_cell(&shell, "plain.png", 4, 0) < -50); /* water */
    assert_true(warmth_of_cell(&shell, "graph.png", 4, 0) > 50);  /* a node */
    shell_close(&shell);
}

TEST(playtest_reports_and_draws_where_the_crab_is_caught) {
    Shell shell = shell_open();
    shell_write(&shell, "safe.txt", "pearls: drawn\nM***\n");
    shell_run(&shell, 0, "skitterpool playtest safe.txt --games 2");
    assert_has(&shell.out, "casual       cleared 2 of 2 (100%), in ");
    assert_has(&shell.out, "dead ends    2, at [0,0] [3,0]\n  most caught  nowhere\n");
    assert_int_equal(count_of_part(&shell.err, "\r"), 0);

    shell_write(&shell, "trap.txt", "pearls: drawn\nM-1-------------------*\n");
    shell_run(&shell, 0, "skitterpool playtest trap.txt --games 2 --json -o heat.png");
    assert_has(&shell.out, "{\"file\":\"trap.txt\",\"casual\":{\"games\":2,");
    assert_has(&shell.out, "\"dead_ends\":[[0,0],[22,0]],\"catches\":[");
    SDL_FreeSurface(load_picture(&shell, "heat.png"));
    shell_close(&shell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_goes_through_every_file),
        cmocka_unit_test(generate_follows_its_seed_and_size),
        cmocka_unit_test(import_keeps_its_notes_out_of_the_maze),
        cmocka_unit_test(import_is_told_what_is_rock),
        cmocka_unit_test(render_draws_the_pool_and_its_graph),
        cmocka_unit_test(playtest_reports_and_draws_where_the_crab_is_caught),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
